import type { APIEmbedField } from 'discord-api-types/v10';
import { memoize } from 'es-toolkit/function';
import { paidText } from '../../../classroom/views/points.js';
import {
  button,
  buttonRow,
  MAX_OPTIONS,
  pageFooter,
  pagerRow,
  selectRow,
  type Button,
} from '../../../platform/discord/components.js';
import type { Message, Row } from '../../../platform/discord/reply.js';
import { pageOf } from '../../../platform/lists.js';
import { COLORS, firstFew, lines } from '../../../platform/text/format.js';
import { percentage, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Menu, Odds, OddsTable, Prospect } from '../odds.js';
import type { PlacedPrediction, PredictionResults } from '../predictions.js';
import type { Chance } from '../rules/war.js';
import { typeName } from '../types/creature-class.js';

/** One winner is told with their points. Of more, so many are named. */
const WINNERS_NAMED = 8;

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

export function predictButton(t: Translator): Button {
  return button(t.plain('war-button-predict'), encodeId('war.choose', { page: 1 }));
}

/** The menu itself if it holds every pick, and else the way to its pages. */
export function predictRow(t: Translator, war: number, { first, total }: Menu): Row[] {
  return total > first.length ? buttonRow(predictButton(t)) : oddsRow(t, war, first);
}

export function predictionMenuView(
  t: Translator,
  { war, choices }: OddsTable,
  number = 1,
): Message {
  const page = pageOf(choices, { number, size: MAX_OPTIONS });
  return {
    embeds: [
      {
        color: COLORS.war,
        title: t('war-predict-question'),
        description: t('war-rules-predict'),
        footer: pageFooter(t, page),
      },
    ],
    rows: [
      ...oddsRow(t, war, page.items),
      ...pagerRow(t, page, (each) => encodeId('war.choose', { page: each })),
    ],
  };
}

function oddsRow(t: Translator, war: number, picks: readonly Odds[]): Row[] {
  // A type's creatures have the same odds, so each sentence is written once.
  const oddsOf = memoize((prospect: Prospect) => t.plain.show(oddsText(prospect)));
  const nameOf = memoize((type: string) => t.plain.show(typeName(type)));
  const options = picks.map(({ creature: { id, name, type }, prospect }) => ({
    label: name,
    description: `${nameOf(type)} · ${oddsOf(prospect)}`,
    value: String(id),
  }));
  return selectRow(encodeId('war.predict', { war }), t.plain('war-predict-menu'), options);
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
  const [winner] = right;
  const names = firstFew(
    right.map(({ name, paid }) => phrase('war-predictions-winner', { name, points: paid.points })),
    WINNERS_NAMED,
  );
  const value = lines(
    !winner && t('war-predictions-nobody', { name: victimName }),
    winner &&
      (right.length === 1
        ? t('war-predictions-right', { name: winner.name, paid: paidText(winner.paid) })
        : t('war-predictions-several', { names })),
    wrong > 0 && t('war-predictions-wrong', { count: wrong }),
  );
  return [{ name: t('war-predictions-heading'), value }];
}
