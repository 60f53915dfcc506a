import type { OwnWeek } from '../../../classroom/standings.js';
import { buttonRow, joined, notice, restyled } from '../../../platform/discord/components.js';
import { refusalView } from '../../../platform/discord/refusal-views.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { moment } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { Card } from '../card.js';

function weekText(t: Translator, { points, place }: OwnWeek): string | null {
  if (place !== null) return t('today-week-place', { points, place });
  return points === 0 ? null : t('today-week', { points });
}

function teamText(t: Translator, { team, lacksTeam }: Card): string | null {
  if (!team) return lacksTeam ? t('today-no-team') : null;
  const { name, place, count } = team;
  return place === null ? t('today-team', { name }) : t('today-team-place', { name, place, count });
}

export function cardView(t: Translator, card: Card): Message {
  const { items, objection } = card;
  if (items.length === 0) {
    return notice(lines(t('today-nothing-open'), ...card.reminders.map((each) => t.show(each))));
  }
  const next = items.find(({ isDone }) => !isDone);
  const when = moment(card.endsAt);
  const done = items.filter(({ isDone }) => isDone).length;
  const description = lines(
    ...items.flatMap(({ isDone, line }) => [
      t(isDone ? 'today-item-done' : 'today-item', { line }),
      '',
    ]),
    weekText(t, card.week),
    teamText(t, card),
    ...card.reminders.map((reminder) => t.show(reminder)),
    '',
    next ? t('today-time-left', { when }) : t('today-come-back', { when }),
  );
  // Only the next thing stands out, so there is one obvious tap.
  const buttons = items.map((item) =>
    restyled(item.button(t), item === next ? 'primary' : 'plain'),
  );
  const title = next ? t('today-title', { done, count: items.length }) : t('today-title-done');
  return joined(
    {
      embeds: [{ color: next ? COLORS.classroom : COLORS.victory, title, description }],
      rows: [...buttonRow(...buttons), ...buttonRow(...items.map((item) => item.extraButton?.(t)))],
    },
    objection !== null && refusalView(t, objection),
  );
}
