import type { Reminder } from '../../../classroom/hooks.js';
import type { OwnWeek } from '../../../classroom/standings.js';
import {
  buttonRow,
  buttonRows,
  notice,
  restyled,
  type Button,
} from '../../../platform/discord/components.js';
import { commandButton } from '../../../platform/discord/next-steps.js';
import { firstThatFits } from '../../../platform/discord/phone-fit.js';
import { refusalText } from '../../../platform/discord/refusal-views.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { moment } from '../../../platform/text/phrase.js';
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

/** From the roomiest card to the shortest, which a day full of news needs. */
const LAYOUTS = [
  { hasGaps: true, hasExtraButtons: true, hasExtraTask: true, hasStandings: true },
  { hasExtraButtons: true, hasExtraTask: true, hasStandings: true },
  { hasExtraTask: true, hasStandings: true },
  { hasStandings: true },
  {},
];

/** Small print, or else why the member cannot play. */
function statusLines(t: Translator, card: Card, hasStandings = false): string[] {
  if (card.objection) return [`⚠️ ${refusalText(t, card.objection)}`];
  const when = moment(card.endsAt);
  const isDone = card.items.every((item) => item.isDone);
  return [
    ...(hasStandings ? [weekText(t, card.week), teamText(t, card)] : []),
    isDone ? t('today-come-back', { when }) : t('today-time-left', { when }),
  ].flatMap((line) => (line ? `-# ${line}` : []));
}

export function cardView(t: Translator, card: Card): Message {
  const { items } = card;
  const lineOf = ({ line }: Reminder): string => t.show(line);
  const buttonOf = ({ button }: Reminder): Button => restyled(button(t), 'plain');
  if (items.length === 0) {
    return notice(
      lines(t('today-nothing-open'), ...card.reminders.map(lineOf)),
      buttonRow(commandButton(t, 'help'), ...card.reminders.map(buttonOf)),
    );
  }
  const next = items.find(({ isDone }) => !isDone);
  const done = items.filter(({ isDone }) => isDone).length;
  const title = next ? t('today-title', { done, count: items.length }) : t('today-title-done');
  const things = items.map(({ isDone, line }) =>
    t(isDone ? 'today-item-done' : 'today-item', { line }),
  );
  // Only the next thing stands out, so there is one obvious tap.
  const buttons = items.map((item) =>
    restyled(item.button(t), item === next ? 'primary' : 'plain'),
  );
  const extras = items.flatMap(({ extraButton }) => extraButton?.(t) ?? []);
  return firstThatFits(LAYOUTS, ({ hasGaps, hasExtraButtons, hasExtraTask, hasStandings }) => {
    const reminders = card.reminders.filter(({ isExtra }) => hasExtraTask === true || !isExtra);
    const description = lines(
      [...things, ...reminders.map(lineOf)].join(hasGaps ? '\n\n' : '\n'),
      '',
      ...statusLines(t, card, hasStandings),
    );
    const all = [...buttons, ...(hasExtraButtons ? extras : []), ...reminders.map(buttonOf)];
    return {
      embeds: [{ color: next ? COLORS.classroom : COLORS.victory, title, description }],
      rows: buttonRows(all, BUTTONS_A_LINE),
    };
  });
}
