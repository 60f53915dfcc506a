import type { BattleReport, Ending, Fighter } from '../../app/pets/referee.js';
import type { Reward } from '../../app/pets/rewards.js';
import { MAX_TURNS, otherSide, type Blow, type Side } from '../../domain/pets/battle.js';
import type { Effect } from '../../domain/pets/element.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message, Row } from '../../interaction/reply.js';
import { button, buttonRow, disabledIf } from '../components.js';
import { bold, COLORS, escape, lines, timestamp } from '../format.js';
import { paidText } from '../points.js';
import { growthText } from './evolution.js';
import { bar, battleButton, elementText, energyText, petLine, roadButton } from './parts.js';

const BLOWS_SHOWN = 4;

export const EFFECT_TEXT: Record<Effect, string> = {
  strong: '4×',
  neutral: '1×',
  resisted: 'resisted, ¼×',
  immune: 'same element, no effect',
};

/** Tells the sides apart even when both creatures have one name. */
function nameOf({ fighters }: BattleReport, side: Side): string {
  const { name, ownerName } = fighters[side];
  if (ownerName === null) return `Wild ${escape(name)}`;
  const isShared = fighters[otherSide(side)].name === name && fighters[1].ownerName !== null;
  return isShared ? `${escape(ownerName)}’s ${escape(name)}` : escape(name);
}

function fighterText(fighter: Fighter): string {
  const owner = fighter.ownerName === null ? 'Wild' : `${escape(fighter.ownerName)}’s`;
  const element = fighter.element ? ` · ${elementText(fighter.element)}` : '';
  return `${owner} ${petLine(fighter)}${element}\n${bar(fighter.hp, fighter.maxHp)} HP`;
}

function blowText(report: BattleReport, { side, kind, damage, effect = 'neutral' }: Blow): string {
  const name = nameOf(report, side);
  if (kind === 'miss') return `💨 ${name} misses.`;
  if (kind === 'hit') return `👊 ${name} hits for **${damage}**.`;
  if (kind === 'critical') return `💥 ${name} lands a critical hit for **${damage}**!`;
  return `✴️ ${name}’s elemental attack deals **${damage}** (${EFFECT_TEXT[effect]}).`;
}

function rewardText({ growth, paid }: Reward, by: Ending['by']): string {
  if (by === 'flight') return 'No XP is gained, since nobody fainted.';
  if (!paid) return 'No XP or points this time: a day rewards three duels, and one for each pair.';
  return `${growthText(growth)} Leaderboard: ${paidText(paid)}.`;
}

function endingText(report: BattleReport, { by, winner, reward }: Ending): string {
  if (winner === null) return `🤝 After ${MAX_TURNS} turns it is a draw.`;
  const loser = `${nameOf(report, otherSide(winner))} ${by === 'flight' ? 'flees' : 'faints'}.`;
  if (!reward) return `${loser} It loses nothing, and starts its next battle at full health.`;
  return lines(`${loser} 🏆 **${nameOf(report, winner)} wins!**`, rewardText(reward, by));
}

function turnText({ fighters, state, dueAt }: BattleReport): string | null {
  if (dueAt === null) return null;
  const [mover, waiter] = [state.next, otherSide(state.next)].map((side) =>
    bold(fighters[side].ownerName ?? ''),
  );
  return lines(
    `${state.turns === 0 ? '🪙 The coin has decided. ' : ''}It is ${mover}’s turn.`,
    state.isAutomatic[otherSide(state.next)] &&
      `${waiter}’s turns are automatic until they press **Attack**.`,
    `If ${mover} stays silent, ${waiter} can press **Play for absent** ${timestamp(dueAt)}.`,
  );
}

function controls({ id: battle, state, fighters, dueAt, ending }: BattleReport): Row[] {
  if (ending)
    return buttonRow(battleButton(dueAt === null ? 'Battle again' : 'Wild battle'), roadButton());
  const key = { battle, turn: state.turns };
  const elemental = button(
    'Elemental attack',
    encodeId('battle.strike', { ...key, move: 'elemental' }),
    'primary',
  );
  return [
    ...buttonRow(
      button('Attack', encodeId('battle.strike', { ...key, move: 'regular' }), 'primary'),
      disabledIf(fighters[state.next].element === null, elemental),
    ),
    ...buttonRow(
      button('Auto-finish', encodeId('battle.auto', key)),
      button('Flee', encodeId('battle.flee', key), 'danger'),
      dueAt !== null && button('Play for absent', encodeId('battle.absent', key)),
    ),
  ];
}

export function battleView(report: BattleReport): Message {
  const { fighters, state, ending, dueAt } = report;
  const kind = dueAt === null ? 'Wild battle' : 'Duel';
  const description = lines(
    ...fighters.map(fighterText),
    '',
    ...state.lastBlows.slice(-BLOWS_SHOWN).map((blow) => blowText(report, blow)),
    '',
    ending ? endingText(report, ending) : turnText(report),
  );
  const embed = {
    color: ending?.reward ? COLORS.victory : COLORS.pets,
    title: ending ? `${kind} over` : kind,
    description,
    ...(dueAt === null && { footer: { text: energyText(report.energy) } }),
  };
  return { embeds: [embed], rows: controls(report) };
}
