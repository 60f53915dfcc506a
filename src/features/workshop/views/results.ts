import { FEWEST_MEMBERS } from '../../../classroom/crowd.js';
import type { InsightPart } from '../../../classroom/hooks.js';
import { codeBlock } from '../../../classroom/java/code-views.js';
import { button, buttonRow, pagerRow, type Button } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import type { Page } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { TaskResults } from '../results.js';
import { listButton } from './buttons.js';

export const RESULTS_PER_PAGE = 2;

function lineOf({ offered: { title }, tried, passed, commonest }: TaskResults): Phrase {
  const counts = phrase('workshop-results-counts', { title, tried, passed });
  if (!commonest) return counts;
  const { number, members } = commonest;
  return number === 0
    ? phrase('workshop-results-broken', { counts, members })
    : phrase('workshop-results-test', { counts, number, members });
}

export function resultsButton(t: Translator): Button {
  return button(t.plain('workshop-button-results'), encodeId('workshop.results', { page: 1 }));
}

export function insightOf([first]: readonly TaskResults[]): InsightPart | undefined {
  if (!first) return undefined;
  return {
    title: phrase('workshop-results-title'),
    line: lineOf(first),
    button: resultsButton,
  };
}

export function resultsView(t: Translator, page: Page<TaskResults>): Message {
  const description = lines(
    ...page.items.flatMap((results) => {
      const test = results.offered.task.tests[(results.commonest?.number ?? 0) - 1];
      return [t.show(lineOf(results)), test ? codeBlock(test.code) : ''];
    }),
    page.total === 0 && t('workshop-results-none', { fewest: FEWEST_MEMBERS }),
  );
  return {
    embeds: [{ color: COLORS.classroom, title: t('workshop-results-title'), description }],
    rows: [
      ...pagerRow(t, page, (number) => encodeId('workshop.results', { page: number })),
      ...buttonRow(listButton(t)),
    ],
  };
}
