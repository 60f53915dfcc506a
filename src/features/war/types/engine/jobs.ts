// What the engine's thread does for the war. The terminal calls these directly.
import { exerciseClasses } from '../../../../classroom/java/exercises.js';
import type { End, Java } from '../../../../java/index.js';
import { checkClasses } from '../../../../java/objects.js';
import type { Unit } from '../../../../java/parse/syntax.js';
import { certain, Stop, stopOf } from '../../../../java/problems.js';
import { diceFromSeed } from '../../../../platform/dice.js';
import { championsOf } from '../../rules/champion.js';
import { kindOf } from '../../rules/match-ups.js';
import { moveRecordOf, type MoveRecord } from '../../rules/move-record.js';
import type { RosterEntry } from '../../rules/roster-entry.js';
import { MAX_MOVES, War } from '../../rules/war.js';
import { idOf, PARENTS, type CreatureClass, type Parent } from '../creature-class.js';
import { makeCreature } from '../java-creature.js';
import type { Referee } from '../ruling.js';
import { firstBreach, nearMissOf, ruleOfName, type Breach, type NearMiss } from './class-rules.js';
import { JavaReferee } from './referee.js';
import { ENTRY_FIELDS, Ring } from './ring.js';
import { runTrials, trialFighter, type Trials } from './trials.js';

export type Fault = { readonly end: End } | { readonly breach: Breach };

export interface Tried {
  readonly javaClass: CreatureClass;
  readonly trials: Trials;
  readonly nearMiss?: NearMiss | undefined;
}

export type Verdict = Fault | Tried;

/** A war that nobody else sees. The creature that is tried has the id 0. */
export interface PrivateWar {
  readonly moves: readonly MoveRecord[];
  readonly size: number;
  /** Empty if it did not end in time. */
  readonly champions: readonly string[];
}

export function givenSyntax(java: Java, goblinsHunt: boolean): Unit[] {
  return exerciseClasses({ goblinsHunt })
    .filter(({ name }) => PARENTS.some((parent) => name === `${parent}.java`))
    .map((file) => java.parse(file, true));
}

/** Null if it does not parse. */
export function syntaxOf(java: Java, code: string): Unit | null {
  let unit: Unit | null = null;
  stopOf(() => (unit = java.parse({ name: 'type', text: code })));
  return unit;
}

/** A referee that parses for itself. */
export function refereeOn(java: Java): Referee {
  return new JavaReferee({
    given: (goblinsHunt) => givenSyntax(java, goblinsHunt),
    of: ({ code }) => syntaxOf(java, code),
  });
}

/** @throws Stop if it does not compile. */
function judgeClass(java: Java, code: string, isShipped: boolean): Verdict {
  const unit = java.parse({ name: 'type', text: code });
  const [declared, second] = unit.classes;
  const extra = second ?? unit.loose[0];
  if (!declared || extra) return { breach: { rule: 'one-class', line: extra?.at.line ?? 1 } };
  const { name, at } = declared;
  const misnamed = !isShipped && ruleOfName(name);
  if (misnamed) return { breach: { rule: misnamed, line: at.line } };
  const program = checkClasses([unit], givenSyntax(java, false));
  const info = certain(program.classes.get(name));
  const breach = firstBreach(info);
  if (breach) return { breach };

  const parent = info.parent?.name as Parent;
  const untried = { id: idOf(code), name, parent, isMortal: true, isShipped, code };
  const [ring, fighter] = [new Ring(program), trialFighter(untried)];
  const made: boolean[] = [];
  const end = ring.attempt(() => {
    const object = ring.construct(fighter);
    made.push(ring.inherited(object, 'alive') === true);
    made.push(...ENTRY_FIELDS.map((field) => ring.inherited(object, field) === fighter[field]));
  });
  if (end) return { end };
  if (made.includes(false))
    return { breach: { rule: 'constructor', line: info.constructors[0]?.at?.line ?? at.line } };
  const trials = runTrials(refereeOn(java), untried);
  return {
    javaClass: { ...untried, isMortal: trials.isMortal },
    trials,
    nearMiss: nearMissOf(info),
  };
}

/** The first thing that is wrong with a type, or else what it did in its trials. */
export function judge(java: Java, code: string, isShipped = false): Verdict {
  try {
    return judgeClass(java, code, isShipped);
  } catch (error) {
    if (error instanceof Stop) return { end: error.end };
    throw error;
  }
}

export function playPrivately(
  java: Java,
  javaClass: CreatureClass,
  others: readonly RosterEntry[],
  seed: number,
): PrivateWar {
  const { name } = javaClass;
  const creatures = [
    makeCreature({ ...trialFighter(javaClass), name }, javaClass),
    ...others.map((entry) => makeCreature(entry)),
  ];
  const war = War.among(creatures, diceFromSeed(seed).random, { referee: refereeOn(java) });
  const run = war.play({ gear: 'fate', maxMoves: MAX_MOVES, untilOneFalls: false });
  const moves = run.moves.map((move, index) =>
    moveRecordOf(move, index + 1, (creature) => creatures.indexOf(creature)),
  );
  const falls = moves.filter(({ rule }) => rule === 'fell');
  const field = creatures.map((creature, id) => ({
    id,
    name: creature.getName(),
    kind: kindOf(creature),
    kills: falls.filter(({ attackerId }) => attackerId === id).length,
    isAlive: creature.getAlive(),
  }));
  const standing = field.filter(({ isAlive }) => isAlive);
  const champions = war.isOver ? championsOf(standing, field[falls.at(-1)?.victimId ?? -1]) : [];
  return { moves, size: creatures.length, champions: champions.map((each) => each.name) };
}
