import type { APIEmbed } from 'discord-api-types/v10';
import {
  briefEndPhrase,
  codeBlock,
  faultText,
  outputExcerpt,
  stacked,
} from '../../../classroom/java/code-views.js';
import { rowsOf } from '../../../classroom/java/phone-rows.js';
import { fittedTrace, tracePage } from '../../../classroom/java/trace-view.js';
import {
  button,
  buttonRow,
  joined,
  restyled,
  type Button,
} from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import { COLORS } from '../../../platform/text/format.js';
import { shorten } from '../../../platform/text/names.js';
import { markup, type Value } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Broken, Failed, Passed, Verdict } from '../judge/verdict.js';
import type { Way } from '../store/work-store.js';
import type { Task } from '../tasks/task.js';
import type { Offered } from '../tasks/tasks.js';
import { hintButton, menusButton, taskButton, typeButton } from './buttons.js';

/** The rows of text on a phone's screen, beside a title, two frames and one row of buttons. */
const ROWS = 17;
const LINES_OF_OUTPUT = 3;
/** A line that inline code shows just as it is. */
const PLAIN_LINE = /^(?! )[^`⏎\p{C}]+(?<! )$/u;
const LONGEST_INLINE = 34;
const LONGEST_LINE = 200;

export interface Failure {
  readonly way: Way;
  readonly code: string;
  readonly verdict: Exclude<Verdict, Passed>;
  readonly hasHint: boolean;
}

/** Long outputs are shown from the first line in which they differ. */
function fromDifference({ expected, got }: Failed): string[] {
  const both = [expected, got].map((text) => text.replace(/\n$/, '').split('\n'));
  const [wanted = [], actual = []] = both;
  const differing = wanted.findIndex((line, index) => line !== actual[index]);
  const start = differing < 0 ? wanted.length : differing;
  return both.map((all) => (start < LINES_OF_OUTPUT ? all : ['…', ...all.slice(start)]).join('\n'));
}

/** A few short lines of output as inline code, if they can be. */
function inline(output: string): Value | undefined {
  const all = output.slice(0, -1).split('\n');
  const text = all.join(' ⏎ ');
  const isPlain = output.endsWith('\n') && all.every((line) => PLAIN_LINE.test(line));
  return isPlain && text.length <= LONGEST_INLINE ? markup(`\`${text}\``) : undefined;
}

function lineOf(code: string, number: number): string {
  return codeBlock(shorten(code.split('\n')[number - 1]?.trim() ?? '', LONGEST_LINE));
}

function outcomeText(t: Translator, task: Task, verdict: Failed): string {
  const { end, number } = verdict;
  const ending = briefEndPhrase(end);
  const test = itemAt(task.tests, number - 1);
  if (end.kind === 'compile-error' && ending) {
    const line = lineOf(end.file === 'test' ? test.code : task.given, end.line);
    return stacked(t('workshop-test-refused'), line, t.show(ending));
  }
  if (test.kind === 'refused') return t('workshop-test-compiles');
  const [wanted, actual] = [verdict.expected, verdict.got].map(inline);
  const stop = end.kind !== 'finished' && ending && t('workshop-stopped', { fault: ending });
  if (wanted && stop) return stacked(t('workshop-should-print', { expected: wanted }), stop);
  if (wanted && actual) return t('workshop-differs', { expected: wanted, got: actual });
  const [expected, got] = fromDifference(verdict).map(
    (text) => outputExcerpt(text, LINES_OF_OUTPUT + 2).block,
  );
  return stacked(t('workshop-expected'), expected, stop || stacked(t('workshop-got'), got));
}

function suspectText(t: Translator, { suspect }: Broken | Failed, code: string): string | null {
  if (!suspect) return null;
  const line = String(suspect.line);
  return stacked(
    t(suspect.isAtFault ? 'workshop-line-at-fault' : 'workshop-line-last', { line }),
    lineOf(code, suspect.line),
  );
}

/** The trace gets the rows that the test and its outcome leave. */
function embedsOf(
  t: Translator,
  task: Task,
  { code, verdict }: Failure,
): { embeds: APIEmbed[]; hasMoreCalls?: boolean } {
  const color = COLORS.warning;
  if (verdict.kind === 'replaces') {
    const description = t('workshop-replaces', { name: shorten(verdict.name, 60) });
    return { embeds: [{ color, description }] };
  }
  const why = verdict.why && t('workshop-why', { why: verdict.why });
  if (verdict.kind === 'broken') {
    const description = stacked(
      faultText(t, verdict.end, code),
      suspectText(t, verdict, code),
      why,
    );
    return { embeds: [{ color, title: t('workshop-broken'), description }] };
  }
  const { number } = verdict;
  const test = codeBlock(itemAt(task.tests, number - 1).code);
  const outcome = stacked(outcomeText(t, task, verdict), suspectText(t, verdict, code), why);
  const room = ROWS - rowsOf(test) - rowsOf(outcome);
  const trace = fittedTrace(t, verdict, room);
  const title = t('workshop-test', { number, count: task.tests.length });
  const embeds =
    trace.fields.length === 0
      ? [{ color, title, description: stacked(test, outcome) }]
      : [
          { title, description: test, fields: trace.fields },
          { color, description: outcome },
        ];
  return { embeds, hasMoreCalls: !trace.isWhole };
}

function againButton(t: Translator, id: string, way: Way): Button {
  const again =
    way === 'menus'
      ? menusButton(t.plain('workshop-button-change'), id)
      : typeButton(t.plain('workshop-button-edit'), id);
  return restyled(again, 'primary');
}

export function failedView(t: Translator, { id, hint, task }: Offered, failure: Failure): Message {
  const { way, hasHint } = failure;
  const { embeds, hasMoreCalls } = embedsOf(t, task, failure);
  const calls = encodeId('workshop.calls', { task: id, way, page: undefined });
  return {
    embeds,
    rows: buttonRow(
      againButton(t, id, way),
      // The hint is shown under the task.
      hasHint && hint !== null
        ? hintButton(t, id)
        : taskButton(t.plain('workshop-button-task'), id),
      hasMoreCalls && button(t.plain('trace-all'), calls),
    ),
  };
}

export function callsView(
  t: Translator,
  { id, way, verdict }: { readonly id: string; readonly way: Way; readonly verdict: Failed },
  number: number,
): Message {
  return joined(
    tracePage(t, verdict, number, (page) => encodeId('workshop.calls', { task: id, way, page })),
    { rows: buttonRow(againButton(t, id, way)) },
  );
}
