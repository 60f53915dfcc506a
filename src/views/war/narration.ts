import type { MoveRecord } from '../../app/war/chronicle.js';
import { itemAt } from '../../domain/lists.js';
import { count } from '../../domain/text.js';
import { decidedBy, speakerOf } from '../../domain/war/outcome.js';
import type { CreatureType } from '../../domain/war/roster.js';
import { bold, escape, linesThatFit } from '../format.js';

export const ICONS: Record<CreatureType, string> = {
  Dragon: '🐉',
  Elf: '🧝',
  Genie: '🧞',
  Goblin: '👺',
};

/** The longest run of blocked moves that is told one by one. */
const LONGEST_TOLD_RUN = 5;
const MAX_LINES = 20;
const MAX_LENGTH = 2400;

export function gearWords(item: 'wand' | 'shield', isHeld: boolean): string {
  return isHeld ? item : `no ${item}`;
}

function side(type: CreatureType, name: string, gear: string | false): string {
  return `${ICONS[type]} ${bold(name)}${gear ? ` (${gear})` : ''}`;
}

/** Who attacked whom, with what. */
export function attackLine(move: MoveRecord): string {
  const wand = move.hasWand !== null && gearWords('wand', move.hasWand);
  const shield = move.hasShield !== null && gearWords('shield', move.hasShield);
  const attacker = side(move.attackerType, move.attackerName, wand);
  return `\`${move.number}\` ${attacker} attacks ${side(move.victimType, move.victimName, shield)}.`;
}

export function moveLine(move: MoveRecord): string {
  const outcome = decidedBy(move.rule);
  if (outcome.fell) return `${attackLine(move)} 💥 **${escape(move.victimName)} falls!**`;
  const speaker = move[`${speakerOf(outcome)}Name`];
  return `${attackLine(move)} Blocked. ${escape(speaker)}: *“${outcome.words}”*`;
}

/** Tells a run of moves. Where it is too long for a phone, its end is told and the rest counted. */
export function narrate(moves: readonly MoveRecord[]): string[] {
  const passages = toPassages(moves);
  const latest = passages.slice(-MAX_LINES).map(passageLine).reverse();
  const told = linesThatFit(latest, MAX_LENGTH).reverse();
  const untold = passages.slice(0, passages.length - told.length).flat();
  if (untold.length === 0) return told;
  const falls = untold.filter(({ rule }) => rule === 'fell').length;
  const summary = `${count(untold.length, 'move')} with ${count(falls, 'fall')}`;
  return [`${span(untold)} ${summary}: see the **Record**.`, ...told];
}

/** A passage is one move, or a long run of blocked ones. */
function toPassages(moves: readonly MoveRecord[]): MoveRecord[][] {
  const passages: MoveRecord[][] = [];
  let blocked: MoveRecord[] = [];
  const closeRun = (): void => {
    if (blocked.length > LONGEST_TOLD_RUN) passages.push(blocked);
    else passages.push(...blocked.map((move) => [move]));
    blocked = [];
  };
  for (const move of moves) {
    if (move.rule === 'fell') {
      closeRun();
      passages.push([move]);
    } else blocked.push(move);
  }
  closeRun();
  return passages;
}

function passageLine(passage: readonly MoveRecord[]): string {
  if (passage.length === 1) return moveLine(itemAt(passage, 0));
  return `${span(passage)} ${count(passage.length, 'attack')} in a row are blocked.`;
}

function span(moves: readonly MoveRecord[]): string {
  return `\`${itemAt(moves, 0).number}–${itemAt(moves, -1).number}\``;
}
