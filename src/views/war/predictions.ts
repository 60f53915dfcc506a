import type { APIEmbedField } from 'discord-api-types/v10';
import type { Odds, PlacedPrediction, Verdict } from '../../app/war/predictions.js';
import { count, formatNumber } from '../../domain/text.js';
import type { Chance } from '../../domain/war/war.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message, Row } from '../../interaction/reply.js';
import { button, buttonRow, MAX_OPTIONS, selectRow } from '../components.js';
import { bold, COLORS, lines, linesThatFit } from '../format.js';
import { paidText } from '../points.js';

/** A chance as an exact fraction, with the percentage: `1/8 (12.5%)`. */
export function chanceText({ ways, outOf }: Chance): string {
  let [divisor, remainder] = [outOf, ways];
  while (remainder > 0) [divisor, remainder] = [remainder, divisor % remainder];
  return `${ways / divisor}/${outOf / divisor} (${Number(((100 * ways) / outOf).toPrecision(3))}%)`;
}

export function oddsText({ chance, points }: Odds): string {
  return `${chanceText(chance)} · ${count(points, 'point')}`;
}

export function predictRow(war: number, choices: readonly Odds[]): Row[] {
  const placeholder =
    choices.length > MAX_OPTIONS ? 'Who falls next? (all in /predict)' : 'Predict who falls next';
  const options = choices.slice(0, MAX_OPTIONS).map((odds) => ({
    label: odds.creature.name,
    description: `${odds.creature.type} · ${oddsText(odds)}`,
    value: String(odds.creature.id),
  }));
  return selectRow(encodeId('war.predict', { war }), placeholder, options);
}

export function predictionView(placed: PlacedPrediction): Message {
  const description = lines(
    `You predict that ${bold(placed.creature.name)} falls next. The chance is **${chanceText(placed.chance)}**.`,
    placed.points > 0
      ? `If you are right you earn **${count(placed.points, 'point')}**. Being wrong costs nothing.`
      : 'This war has a chosen seed, so predictions in it earn no points.',
    placed.replaces && 'It takes the place of your last prediction.',
  );
  const play = encodeId('war.until', { war: placed.war, gear: 'fate' });
  return {
    embeds: [{ color: COLORS.war, title: 'Prediction made', description }],
    rows: buttonRow(button('Play until one falls', play, 'primary')),
  };
}

export function cancelledText(cancelled: number, cause: string): string {
  return `${count(cancelled, 'open prediction was', 'open predictions were')} cancelled, because ${cause}. Predict again with **/predict**.`;
}

export function verdictFields(verdict: Verdict | null): APIEmbedField[] {
  if (!verdict) return [];
  if (verdict.kind === 'cancelled') {
    const value = cancelledText(verdict.count, 'fate did not settle the gear');
    return [{ name: 'Predictions', value }];
  }
  const { victimName, right, wrong } = verdict;
  const callers = right.map(({ name, paid }) => `🎯 ${bold(name)} called it: ${paidText(paid)}`);
  const shown = linesThatFit(callers, 750);
  const value = lines(
    right.length === 0 && `Nobody picked ${bold(victimName)}.`,
    ...shown,
    shown.length < right.length && `…and so did ${formatNumber(right.length - shown.length)} more.`,
    wrong > 0 && `${count(wrong, 'prediction')} missed.`,
  );
  return [{ name: 'Predictions', value }];
}
