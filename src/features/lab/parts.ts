import type { Classroom } from '../../classroom/classroom.js';
import type { FeatureContext } from '../../classroom/feature.js';
import { Programs } from './programs/programs.js';
import { ProgramStore } from './programs/store.js';

export interface LabParts {
  readonly classroom: Classroom;
  readonly programs: Programs;
}

export function openLab({ db, classroom }: FeatureContext): LabParts {
  return { classroom, programs: new Programs(new ProgramStore(db), classroom) };
}
