import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { FeatureContext } from '../../classroom/feature.js';
import type { HouseRules } from '../../exercises/war/gear.js';
import { Programs } from './programs/programs.js';
import { ProgramStore } from './programs/store.js';

export interface LabParts {
  readonly classroom: Classroom;
  readonly programs: Programs;
}

/** For use outside a transaction. */
export function houseRulesOf({ guildId }: Caller, { classroom }: LabParts): HouseRules {
  return { goblinsHunt: classroom.storedSettings(guildId)?.hasGoblinHunt ?? false };
}

export function openLab({ db, classroom }: FeatureContext): LabParts {
  return { classroom, programs: new Programs(new ProgramStore(db), classroom) };
}
