import type { MagicalCreature } from '../../../exercises/war/magical-creature.js';
import type { Scene } from '../types/ruling.js';
import type { Move } from './war.js';

export interface MoveRecord {
  readonly number: number;
  readonly attackerId: number;
  readonly attackerName: string;
  readonly attackerType: string;
  readonly victimId: number;
  readonly victimName: string;
  readonly victimType: string;
  /** Null where that gear played no part. */
  readonly hasWand: boolean | null;
  readonly hasShield: boolean | null;
  readonly rule: Move['rule'];
  /** Only an attack with a new type has one, and it goes if that type's author is erased. */
  readonly scene?: Scene | null | undefined;
}

export function moveRecordOf(
  { attacker, victim, gear, rule, scene }: Move,
  number: number,
  idOf: (creature: MagicalCreature) => number,
): MoveRecord {
  return {
    number,
    attackerId: idOf(attacker),
    attackerName: attacker.getName(),
    attackerType: attacker.getType(),
    victimId: idOf(victim),
    victimName: victim.getName(),
    victimType: victim.getType(),
    hasWand: gear.wand ?? null,
    hasShield: gear.shield ?? null,
    rule,
    scene,
  };
}
