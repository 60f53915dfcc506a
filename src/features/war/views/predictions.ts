import type { APIEmbedField } from 'discord-api-types/v10';
import { memoize } from 'es-toolkit/function';
import { paidText } from '../../../classroom/views/points.js';
import { button, buttonRow, selectRow } from '../../../platform/discord/components.js';
import type { Message, Row } from '../../../platform/discord/reply.js';
import { COLORS, lines, linesThatFit } from '../../../platform/text/format.js';
import { percentage, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Menu, Prospect } from '../odds.js';
import type { PlacedPrediction, PredictionResults } from '../predictions.js';
import type { Chance } from '../rules/war.js';
import { typeName } from '../types/creature-class.js';

/** A chance as an exact fraction, with the percentage: `1/8 (12.5%)`. */
export function chanceText({ ways, outOf }: Chance): Phrase {
  let [divisor, remainder] = [outOf, ways];
  while (remainder > 0) [divisor, remainder] = [remainder, divisor % remainder];
  return phrase('war-chance', {
    ways: String(ways / divisor),
    outOf: String(outOf / divisor),
    percent: percentage((100 * ways) / outOf),
  });
}

export function oddsText({ chance, isExact, points }: Prospect): Phrase {
  return isExact
    ? phrase('war-odds', { chance: chanceText(chance), points })
    : phrase('war-odds-unknown', { points });
}

export function predictRow(t: Translator, war: number, { first, total }: Menu): Row[] {
  const placeholder = t.plain(
    total > first.length ? 'war-predict-menu-partial' : 'war-predict-menu',
  );
  // A type's creatures have the same odds, so each sentence is written once.
  const oddsOf = memoize((prospect: Prospect) => t.plain.show(oddsText(prospect)));
  const nameOf = memoize((type: string) => t.plain.show(typeName(type)));
  const options = first.map(({ creature: { id, name, type }, prospect }) => ({
    label: name,
    description: `${nameOf(type)} · ${oddsOf(prospect)}`,
    value: String(id),
  }));
  return selectRow(encodeId('war.predict', { war }), placeholder, options);
}

export function predictionView(t: Translator, placed: PlacedPrediction): Message {
  const { name, prospect } = placed;
  const { chance, isExact, points } = prospect;
  const description = lines(
    isExact
      ? t('war-predict-placed', { name, chance: chanceText(chance) })
      : t('war-predict-placed-unknown', { name }),
    points > 0 ? t('war-predict-prize', { points }) : t('war-predict-seeded'),
    placed.replaces && t('war-predict-replaces'),
  );
  const play = encodeId('war.until', { war: placed.war, gear: 'fate' });
  return {
    embeds: [{ color: COLORS.war, title: t('war-predict-title'), description }],
    rows: buttonRow(button(t.plain('war-button-play-until'), play, 'primary')),
  };
}

export function cancelledText(
  t: Translator,
  count: number,
  cause: 'gear' | 'house-rule' | 'new-war' | 'roster',
): string {
  return t('war-predictions-cancelled', { count, cause: phrase(`war-cancelled-by-${cause}`) });
}

export function predictionResultFields(
  t: Translator,
  predictionResults: PredictionResults | null,
): APIEmbedField[] {
  if (!predictionResults) return [];
  if (predictionResults.kind === 'cancelled') {
    const value = cancelledText(t, predictionResults.count, 'gear');
    return [{ name: t('war-predictions-heading'), value }];
  }
  const { victimName, right, wrong } = predictionResults;
  const winners = right.map(({ name, paid }) =>
    t('war-predictions-right', { name, paid: paidText(paid) }),
  );
  const shown = linesThatFit(winners, 750);
  const value = lines(
    right.length === 0 && t('war-predictions-nobody', { name: victimName }),
    ...shown,
    shown.length < right.length &&
      t('war-predictions-more', { count: right.length - shown.length }),
    wrong > 0 && t('war-predictions-wrong', { count: wrong }),
  );
  return [{ name: t('war-predictions-heading'), value }];
}
