import type { AgendaItem, PostStory } from '../../../../classroom/hooks.js';
import { daysAfter } from '../../../../classroom/calendar.js';
import { cardButton, nextButton } from '../../../../classroom/views/agenda.js';
import {
  button,
  buttonRow,
  pageLabel,
  pagerRow,
  type Button,
} from '../../../../platform/discord/components.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { calendarDate, list, phrase, type Phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../../actions.js';
import { layoutPhrase } from '../../layouts.js';
import { durationOf } from '../../views/board-parts.js';
import { unpaidSentences } from '../../views/cleared.js';
import { BONUS_WITHOUT_HINTS, type SoloGame } from '../game.js';
import { SOLO_AGENDA_NAME, type Finish, type SoloReport } from '../play.js';
import type { DayResults, OwnResult, Placed } from '../results.js';
import type { Score, SoloRecord } from '../store.js';

export const PLACES_IN_POST = 3;

function scorePhrase({ hints, stepsBack, duration }: Score): Phrase {
  return phrase('mahjong-solo-score', { hints, stepsBack, duration: durationOf(duration) });
}

/** For a list, in which each place should take one line. */
function shortScorePhrase({ hints, stepsBack, duration }: Score): Phrase {
  return phrase('mahjong-solo-score-short', { hints, stepsBack, duration: durationOf(duration) });
}

function placeLine(t: Translator, { place, name }: Placed, score: Phrase): string {
  return t('mahjong-solo-place', { place, name, score });
}

export function soloTitle(t: Translator, { deal }: SoloGame): string {
  return t('mahjong-solo-title', {
    layout: layoutPhrase(deal.layout),
    day: calendarDate(deal.day),
  });
}

export function soloButton(t: Translator): Button {
  return button(t.plain('mahjong-solo-button-open'), encodeId('solo.open', {}), 'primary');
}

function resultsButton(label: string, day: string): Button {
  return button(label, encodeId('solo.results', { day, page: 1 }));
}

function shareButton(t: Translator, own: OwnResult | null): Button | false {
  if (!own?.mayShare) return false;
  return button(t.plain('mahjong-solo-button-share'), encodeId('solo.share', { day: own.day }));
}

function ownPlaceText(t: Translator, { place, cleared }: OwnResult): string | false {
  return place !== null && t('mahjong-solo-own-place', { place, cleared });
}

export function soloClearedView(
  t: Translator,
  { game, isToday }: SoloReport,
  { result, counts, next }: Finish,
): Message {
  const { day, points, hints, isPractice } = game.record;
  const description = lines(
    t('mahjong-solo-cleared'),
    t.show(scorePhrase(result)),
    ownPlaceText(t, result),
    '',
    isPractice ? t('mahjong-solo-practice') : t('mahjong-solo-earned', { points: points ?? 0 }),
    !isPractice && hints === 0 && t('mahjong-solo-bonus', { bonus: BONUS_WITHOUT_HINTS }),
    ...unpaidSentences(t, counts),
    t(isToday ? 'mahjong-solo-tomorrow' : 'mahjong-solo-new-day'),
  );
  return {
    embeds: [{ color: COLORS.victory, title: soloTitle(t, game), description }],
    rows: buttonRow(
      isToday ? nextButton(t, next) : soloButton(t),
      resultsButton(t.plain('step-mahjong-results'), day),
      shareButton(t, result),
    ),
  };
}

export function soloResultsView(
  t: Translator,
  { day, isToday, cleared, page, own }: DayResults,
): Message {
  const description = lines(
    // A member's own place says how many cleared it.
    !own?.place && t('mahjong-solo-count', { count: cleared }),
    ...(page?.items.map((placed) => placeLine(t, placed, shortScorePhrase(placed))) ?? [
      t('mahjong-solo-no-places'),
    ]),
    '',
    own && t('mahjong-solo-own-score', { score: shortScorePhrase(own) }),
    own && ownPlaceText(t, own),
    !own && isToday && t('mahjong-solo-not-cleared'),
  );
  const footer = lines(
    t.plain('mahjong-solo-order'),
    page && page.pageCount > 1 && t.plain.show(pageLabel(page)),
  );
  return {
    embeds: [
      {
        color: COLORS.mahjong,
        title: t(isToday ? 'mahjong-solo-results-today' : 'mahjong-solo-results-yesterday'),
        description,
        footer: page?.total || own ? { text: footer } : undefined,
      },
    ],
    rows: [
      ...(page
        ? pagerRow(t, page, (number) => encodeId('solo.results', { day, page: number }))
        : []),
      ...buttonRow(
        !own && isToday && soloButton(t),
        shareButton(t, own),
        resultsButton(
          t.plain(isToday ? 'mahjong-solo-button-yesterday' : 'mahjong-solo-button-today'),
          daysAfter(day, isToday ? -1 : 1),
        ),
        cardButton(t),
      ),
    ],
  };
}

/** One line, which tells nothing of the tiles. */
export function sharedResultView(t: Translator, name: string, result: OwnResult): Message {
  const description = t('mahjong-solo-shared', {
    name,
    day: calendarDate(result.day),
    score: scorePhrase(result),
  });
  return { embeds: [{ color: COLORS.mahjong, description }], rows: buttonRow(soloButton(t)) };
}

export function soloStory({ cleared, page }: Pick<DayResults, 'cleared' | 'page'>): PostStory {
  const placed = (page?.items ?? []).map(({ place, name }) =>
    phrase('mahjong-solo-post-place', { place, name }),
  );
  return (t) => ({
    lines: [
      placed.length > 0
        ? t('mahjong-solo-post', { count: cleared, names: list(placed, 'comma') })
        : t('mahjong-solo-post-count', { count: cleared }),
    ],
  });
}

function agendaLine(record: SoloRecord | undefined): Phrase {
  if (!record) return phrase('mahjong-solo-today-open');
  if (record.duration === null)
    return phrase('mahjong-solo-today-begun', { pairs: record.moves.length });
  return phrase('mahjong-solo-today-done', { duration: durationOf(record.duration) });
}

export function soloAgendaItem(record: SoloRecord | undefined): AgendaItem {
  const isDone = record !== undefined && record.duration !== null;
  return {
    name: SOLO_AGENDA_NAME,
    part: 'board',
    order: 4,
    isDone,
    line: agendaLine(record),
    button: soloButton,
  };
}
