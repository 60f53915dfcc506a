import { WrongChannel } from '../app/classroom/gate.js';
import type { Refusal } from '../domain/refusal.js';
import { count } from '../domain/text.js';
import type { Message } from '../interaction/reply.js';
import { TableError } from '../tables/table.js';
import { COLORS, escape, lines, linesThatFit, timestamp } from './format.js';

export function refusalView(refusal: Refusal): Message {
  if (refusal instanceof TableError) return badFileView(refusal.problems);
  const { message, retryAt } = refusal;
  const description = lines(
    escape(message),
    refusal instanceof WrongChannel &&
      `Play in ${refusal.allowed.map((id) => `<#${id}>`).join(', ')}.`,
    retryAt !== undefined && `Try again ${timestamp(retryAt)}, at ${timestamp(retryAt, 't')}.`,
  );
  return { embeds: [{ color: COLORS.warning, description }] };
}

function badFileView(problems: readonly string[]): Message {
  const shown = linesThatFit(problems.slice(0, 12).map(escape), 3500);
  const rest = problems.length - shown.length;
  const description = lines(
    ...shown,
    rest > 0 && `…and ${count(rest, 'more line')}, all in the attached list.`,
    '',
    'Mend the file, then import it again.',
  );
  return {
    embeds: [{ color: COLORS.warning, title: 'Nothing was imported', description }],
    files: rest > 0 ? [{ name: 'problems.txt', content: `${problems.join('\n')}\n` }] : [],
  };
}

export function apologyView(): Message {
  const description =
    'Sorry, something went wrong on our side, and nothing was changed. Please try again in a moment.';
  return { embeds: [{ color: COLORS.warning, description }] };
}
