import { partition } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { range } from 'es-toolkit/math';
import type { CreatureType } from '../../../exercises/war/create-creature.js';
import type { GearItem } from '../../../exercises/war/gear.js';
import { decidedBy, speakerOf, type Outcome } from '../../../exercises/war/outcome.js';
import { firstFew } from '../../../platform/text/format.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { MoveRecord } from '../history.js';
import { isOneOfFour, isShipped, SHIPPED } from '../types/creature-class.js';
import type { Scene } from '../types/ruling.js';
import { spoken } from './speech.js';

export const ICONS: Record<CreatureType, string> = {
  Dragon: '🐉',
  Elf: '🧝',
  Genie: '🧞',
  Goblin: '👺',
};

const FALLS_NAMED = 3;

export function iconOf(type: string): string {
  if (isOneOfFour(type)) return ICONS[type];
  return isShipped(type) ? SHIPPED[type].icon : '👾';
}

/** What the exercise's classes decided. Null where a new type took part. */
export function outcomeOf({ rule, attackerType, victimType }: MoveRecord): Outcome | null {
  if (rule === 'resisted' || rule === 'spared' || rule === 'stumble') return null;
  return isOneOfFour(attackerType) && isOneOfFour(victimType) ? decidedBy(rule) : null;
}

/** Only a victim's `die()` blocks. An attack that the attacker's own `kill()` refuses has failed. */
export function resultOf(move: MoveRecord): 'falls' | 'blocked' | 'failed' | 'stumbled' {
  if (move.rule === 'fell') return 'falls';
  if (move.rule === 'stumble') return 'stumbled';
  const outcome = outcomeOf(move);
  const isBlocked = outcome ? speakerOf(outcome) === 'victim' : move.rule === 'resisted';
  return isBlocked ? 'blocked' : 'failed';
}

/** A creature's icon and name. */
export function fighter(type: string, name: string): Phrase {
  return phrase('war-fighter', { icon: iconOf(type), name });
}

function withGear(creature: Phrase, item: GearItem, isHeld: boolean | null): Phrase {
  if (isHeld === null) return creature;
  return isHeld
    ? phrase(`war-with-${item}`, { creature })
    : phrase(`war-without-${item}`, { creature });
}

function attackOf(move: MoveRecord): Phrase {
  return phrase('war-attack', {
    move: String(move.number),
    attacker: withGear(fighter(move.attackerType, move.attackerName), 'wand', move.hasWand),
    victim: withGear(fighter(move.victimType, move.victimName), 'shield', move.hasShield),
  });
}

/** Who attacked whom, with what. */
export function attackLine(t: Translator, move: MoveRecord): string {
  return t.show(attackOf(move));
}

function speechIn(move: MoveRecord): Scene['speech'] {
  const outcome = outcomeOf(move);
  if (!outcome) return move.scene?.speech ?? [];
  return outcome.words === null ? [] : [{ by: speakerOf(outcome), words: outcome.words }];
}

function resultText(t: Translator, move: MoveRecord): string {
  const result = resultOf(move);
  return result === 'falls'
    ? t('war-move-falls', { victim: move.victimName })
    : t(`war-move-is-${result}`);
}

/** The attack, what was said, and what came of it. */
function partsOf(t: Translator, move: MoveRecord): string[] {
  const speech = speechIn(move).map(({ by, words }) => {
    const type = by === 'victim' ? move.victimType : move.attackerType;
    return t('war-speech', { icon: iconOf(type), words: spoken(t, type, words) });
  });
  return [attackLine(t, move), ...speech, resultText(t, move)];
}

export function moveLine(t: Translator, move: MoveRecord): string {
  return partsOf(t, move).join(' ');
}

/** What came of a run of moves, in a sentence. */
export function headline(t: Translator, moves: readonly MoveRecord[]): string | null {
  const falls = moves.filter(({ rule }) => rule === 'fell');
  const [fall, another] = falls;
  if (!fall) return moves.length > 0 ? t('war-lead-nobody') : null;
  if (!another) return t('war-lead-one', { attacker: fall.attackerName, victim: fall.victimName });
  const names = firstFew(
    falls.map(({ victimName }) => victimName),
    FALLS_NAMED,
  );
  return t('war-lead-several', { count: falls.length, names });
}

/** How much of a run of moves is told. */
export interface Telling {
  readonly told: number;
  /** How many of those have their speech. */
  readonly spoken: number;
}

/** From the fullest telling of so many moves to the shortest. Speech goes first, then moves. */
export function tellings(most: number, fewest = 1): Telling[] {
  return [
    ...range(most, -1, -1).map((count) => ({ told: most, spoken: count })),
    ...range(most - 1, fewest - 1, -1).map((told) => ({ told, spoken: 0 })),
  ];
}

/**
 * Returns what writes a telling of these moves, in their order. It prefers the latest falls, and
 * then the latest other moves. Each line is written once, however many tellings are tried.
 */
export function narrator(
  t: Translator,
  moves: readonly MoveRecord[],
): (telling: Telling) => string[] {
  const ranked = partition(moves.toReversed(), ({ rule }) => rule === 'fell').flat();
  const linesOf = memoize((move: MoveRecord) => {
    const parts = partsOf(t, move);
    return { full: parts.join(' '), brief: [parts[0], parts.at(-1)].join(' ') };
  });
  return ({ told, spoken: count }) =>
    ranked
      .slice(0, told)
      .map((move, rank) => ({
        number: move.number,
        line: linesOf(move)[rank < count ? 'full' : 'brief'],
      }))
      .sort((a, b) => a.number - b.number)
      .map(({ line }) => line);
}
