// Who could kill whom. Each answer comes from running the real methods, and is then remembered.
import { LRUCache } from 'lru-cache';
import { ALL_GEAR, type GearMode } from '../../../exercises/war/attack.js';
import { createCreature, CREATURE_TYPES } from '../../../exercises/war/create-creature.js';
import type { Gear, HouseRules } from '../../../exercises/war/gear.js';
import type { MagicalCreature } from '../../../exercises/war/magical-creature.js';

/** For each way of settling gear, how many of its equally likely results let the attack kill. */
type Ways = Readonly<Record<GearMode, number>>;

/** By the victim's type, which is all that the four classes ask of a victim. */
export type MatchUps = ReadonlyMap<string, Ways>;

const MAX_REMEMBERED = 20_000;

const VICTIMS = CREATURE_TYPES.map((type) =>
  createCreature({ name: type, type, color: 'grey', age: 1 }),
);
const remembered = new LRUCache<string, MatchUps>({ max: MAX_REMEMBERED });
/** Attackers of different ages mostly fare alike, and then they share one answer. */
const distinct = new Map<string, MatchUps>();

/** A large roster needs thousands of trials, so they share their creatures, as `couldKill` may not. */
function kills(
  attacker: MagicalCreature,
  victim: MagicalCreature,
  gear: Gear,
  rules: HouseRules,
): boolean {
  attacker.equip(gear.wand === true);
  victim.equip(gear.shield === true);
  victim.setAlive(true);
  return attacker.kill(victim, rules).fell;
}

function waysOf(deadly: readonly Gear[]): Ways {
  return {
    fate: deadly.length,
    ask: deadly.length,
    always: deadly.filter(({ wand, shield }) => wand && shield).length,
    never: deadly.filter(({ wand, shield }) => !wand && !shield).length,
  };
}

function tryAll(attacker: MagicalCreature, rules: HouseRules): MatchUps {
  let results = '';
  for (const victim of VICTIMS) {
    for (const gear of ALL_GEAR) results += Number(kills(attacker, victim, gear, rules));
  }
  let matchUps = distinct.get(results);
  if (!matchUps) {
    const against = (victim: MagicalCreature): Ways =>
      waysOf(ALL_GEAR.filter((gear) => kills(attacker, victim, gear, rules)));
    matchUps = new Map(VICTIMS.map((victim) => [victim.getType(), against(victim)]));
    distinct.set(results, matchUps);
  }
  return matchUps;
}

/** How a living attacker fares against each type. */
export function matchUpsOf(attacker: MagicalCreature, rules: HouseRules): MatchUps {
  const key = `${attacker.getType()} ${attacker.getAge()} ${rules.goblinsHunt}`;
  let matchUps = remembered.get(key);
  if (!matchUps) remembered.set(key, (matchUps = tryAll(attacker.copy(), rules)));
  return matchUps;
}
