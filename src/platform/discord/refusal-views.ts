import { TableError } from '../tables/table.js';
import { COLORS, lines, linesThatFit } from '../text/format.js';
import { moment } from '../text/phrase.js';
import type { Refusal } from '../text/refusal.js';
import type { Translator } from '../text/words.js';
import type { Message } from './reply.js';

const PROBLEMS_SHOWN = 12;

export function refusalText(t: Translator, refusal: Refusal): string {
  const { retryAt } = refusal;
  return lines(
    t.show(refusal),
    retryAt !== undefined &&
      t('try-again-at', { wait: moment(retryAt), time: moment(retryAt, 't') }),
  );
}

export function refusalView(t: Translator, refusal: Refusal): Message {
  if (refusal instanceof TableError) return badFileView(t, refusal);
  return { embeds: [{ color: COLORS.warning, description: refusalText(t, refusal) }] };
}

function badFileView(t: Translator, { problems }: TableError): Message {
  const first = problems.slice(0, PROBLEMS_SHOWN).map((problem) => t.show(problem));
  const shown = linesThatFit(first, 3500);
  const rest = problems.length - shown.length;
  const description = lines(
    ...shown,
    rest > 0 && t('file-more-problems', { count: rest }),
    '',
    t('file-try-again'),
  );
  const all = (): string => problems.map((problem) => `${t.plain.show(problem)}\n`).join('');
  return {
    embeds: [{ color: COLORS.warning, title: t('file-not-imported'), description }],
    files: rest > 0 ? [{ name: 'problems.txt', content: all() }] : [],
  };
}

export function apologyView(t: Translator): Message {
  return { embeds: [{ color: COLORS.warning, description: t('handler-failed') }] };
}
