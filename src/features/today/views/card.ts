import { chunk } from 'es-toolkit/array';
import type { OwnWeek } from '../../../classroom/standings.js';
import { buttonRow, notice, restyled } from '../../../platform/discord/components.js';
import { commandButton } from '../../../platform/discord/next-steps.js';
import { refusalText } from '../../../platform/discord/refusal-views.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { markup, moment } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { Card } from '../card.js';

/** A phone wraps a fifth onto a line of its own. */
const BUTTONS_A_LINE = 4;

function weekText(t: Translator, { points, place }: OwnWeek): string | null {
  if (place !== null) return t('today-week-place', { points, place });
  return points === 0 ? null : t('today-week', { points });
}

function teamText(t: Translator, { team, lacksTeam }: Card): string | null {
  if (!team) return lacksTeam ? t('today-no-team') : null;
  const { name, place, count } = team;
  return place === null ? t('today-team', { name }) : t('today-team-place', { name, place, count });
}

/** Where the member stands, in small print. An objection takes its place, so that the card fits. */
function statusLines(t: Translator, card: Card, isDone: boolean): string[] {
  if (card.objection)
    return [t('today-objection', { reason: markup(refusalText(t, card.objection)) })];
  const when = moment(card.endsAt);
  const time = isDone ? t('today-come-back', { when }) : t('today-time-left', { when });
  return [weekText(t, card.week), teamText(t, card), time].flatMap((line) =>
    line ? `-# ${line}` : [],
  );
}

export function cardView(t: Translator, card: Card): Message {
  const { items, reminders } = card;
  const reminded = reminders.map(({ line }) => t.show(line));
  const asides = [
    ...items.flatMap(({ extraButton }) => extraButton?.(t) ?? []),
    ...reminders.map(({ button }) => restyled(button(t), 'plain')),
  ];
  if (items.length === 0) {
    return notice(
      lines(t('today-nothing-open'), ...reminded),
      buttonRow(commandButton(t, 'help'), ...asides),
    );
  }
  const next = items.find(({ isDone }) => !isDone);
  const done = items.filter(({ isDone }) => isDone).length;
  const description = lines(
    ...items.map(({ isDone, line }) => t(isDone ? 'today-item-done' : 'today-item', { line })),
    ...reminded,
    '',
    ...statusLines(t, card, !next),
  );
  // Only the next thing stands out, so there is one obvious tap.
  const buttons = items.map((item) =>
    restyled(item.button(t), item === next ? 'primary' : 'plain'),
  );
  const title = next ? t('today-title', { done, count: items.length }) : t('today-title-done');
  return {
    embeds: [{ color: next ? COLORS.classroom : COLORS.victory, title, description }],
    rows: chunk([...buttons, ...asides], BUTTONS_A_LINE).flatMap((row) => buttonRow(...row)),
  };
}
