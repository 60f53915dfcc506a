import type { CreatureType } from '../../../exercises/war/create-creature.js';
import type { GearItem } from '../../../exercises/war/gear.js';
import { decidedBy, speakerOf, type Outcome } from '../../../exercises/war/outcome.js';
import { firstFew, linesThatFit } from '../../../platform/text/format.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { MoveRecord } from '../history.js';
import { isOneOfFour, isShipped, SHIPPED } from '../types/creature-class.js';

export const ICONS: Record<CreatureType, string> = {
  Dragon: '🐉',
  Elf: '🧝',
  Genie: '🧞',
  Goblin: '👺',
};

const MAX_LENGTH = 2400;
const FALLS_NAMED = 5;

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

/** An attack with a new type, in which both may speak, or neither. */
function sceneLine(t: Translator, move: MoveRecord): string {
  const speech = (move.scene?.speech ?? []).map(({ by, words }) =>
    t('war-speech', { icon: iconOf(by === 'victim' ? move.victimType : move.attackerType), words }),
  );
  const result = resultOf(move);
  const ending =
    result === 'falls'
      ? t('war-scene-falls', { victim: move.victimName })
      : t(`war-scene-is-${result}`);
  return [attackLine(t, move), ...speech, ending].join(' ');
}

export function moveLine(t: Translator, move: MoveRecord): string {
  const outcome = outcomeOf(move);
  if (!outcome) return sceneLine(t, move);
  const attack = attackOf(move);
  const words = outcome.words ?? '';
  if (outcome.fell) return t('war-move-falls', { attack, victim: move.victimName });
  return resultOf(move) === 'blocked'
    ? t('war-move-blocked', { attack, victim: move.victimName, words })
    : t('war-move-failed', { attack, attacker: move.attackerName, words });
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

/** Tells at most so many moves of a run: its latest falls, and then its latest other moves. */
export function narrate(t: Translator, moves: readonly MoveRecord[], most: number): string[] {
  const latest = moves.toReversed();
  const ranked = [
    ...latest.filter(({ rule }) => rule === 'fell'),
    ...latest.filter(({ rule }) => rule !== 'fell'),
  ];
  const all = ranked
    .slice(0, most)
    .map((move) => ({ number: move.number, line: moveLine(t, move) }));
  const told = all.slice(
    0,
    linesThatFit(
      all.map(({ line }) => line),
      MAX_LENGTH,
    ).length,
  );
  const inOrder = told.sort((a, b) => a.number - b.number).map(({ line }) => line);
  const count = moves.length - told.length;
  return count > 0 ? [...inOrder, t('war-moves-untold', { count })] : inOrder;
}
