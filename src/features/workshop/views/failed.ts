import type { APIEmbed } from 'discord-api-types/v10';
import { codeBlock, excerptOf, faultText } from '../../../classroom/java/code-views.js';
import { traceFields } from '../../../classroom/java/trace-view.js';
import { endPhrase } from '../../../classroom/java/words.js';
import { buttonRow, restyled } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { shorten } from '../../../platform/text/names.js';
import { markup } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { Broken, Failed, Passed, Verdict } from '../judge/verdict.js';
import type { Way } from '../store/work-store.js';
import type { Task } from '../tasks/task.js';
import type { Offered } from '../tasks/tasks.js';
import { hintButton, menusButton, taskButton, typeButton } from './buttons.js';

const OUTPUT_ROOM = { lines: 6, characters: 300 };
/** A short line that inline code shows just as it is. */
const ONE_VALUE = /^((?! )[^`\p{C}]{1,30}(?<! ))\n$/u;
const LINES_OF_TRACE = 5;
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
  return both.map((all) =>
    (start < OUTPUT_ROOM.lines ? all : ['…', ...all.slice(start)]).join('\n'),
  );
}

function lineOf(code: string, number: number): string {
  return codeBlock(shorten(code.split('\n')[number - 1]?.trim() ?? '', LONGEST_LINE));
}

function outcomeText(t: Translator, task: Task, verdict: Failed): string {
  const { end, number } = verdict;
  const ending = endPhrase(end);
  const test = itemAt(task.tests, number - 1);
  if (end.kind === 'compile-error' && ending) {
    const line = lineOf(end.file === 'test' ? test.code : task.given, end.line);
    return lines(t('workshop-test-refused'), line, t.show(ending));
  }
  if (test.kind === 'refused') return t('workshop-test-compiles');
  const [wanted, actual] = [verdict.expected, verdict.got].map((text) => ONE_VALUE.exec(text)?.[1]);
  if (end.kind === 'finished' && wanted && actual) {
    return t('workshop-differs', {
      expected: markup(`\`${wanted}\``),
      got: markup(`\`${actual}\``),
    });
  }
  const [expected, got] = fromDifference(verdict).map(
    (text) => excerptOf(text, OUTPUT_ROOM, '').block,
  );
  return lines(
    t('workshop-expected'),
    expected,
    ...(end.kind !== 'finished' && ending
      ? [t('workshop-stopped', { fault: ending })]
      : [t('workshop-got'), got]),
  );
}

function suspectText(t: Translator, { suspect }: Broken | Failed, code: string): string | null {
  if (!suspect) return null;
  const line = String(suspect.line);
  return lines(
    t(suspect.isAtFault ? 'workshop-line-at-fault' : 'workshop-line-last', { line }),
    lineOf(code, suspect.line),
  );
}

function embedsOf(t: Translator, task: Task, { code, verdict }: Failure): APIEmbed[] {
  const color = COLORS.warning;
  if (verdict.kind === 'replaces') {
    return [{ color, description: t('workshop-replaces', { name: shorten(verdict.name, 60) }) }];
  }
  const why = verdict.why && t('workshop-why', { why: verdict.why });
  if (verdict.kind === 'broken') {
    const description = lines(faultText(t, verdict.end, code), suspectText(t, verdict, code), why);
    return [{ color, title: t('workshop-broken'), description }];
  }
  const { number } = verdict;
  return [
    {
      title: t('workshop-test', { number, count: task.tests.length }),
      description: codeBlock(itemAt(task.tests, number - 1).code),
      fields: traceFields(t, verdict, LINES_OF_TRACE),
    },
    {
      color,
      description: lines(outcomeText(t, task, verdict), suspectText(t, verdict, code), why),
    },
  ];
}

export function failedView(t: Translator, { id, hint, task }: Offered, failure: Failure): Message {
  const again =
    failure.way === 'menus'
      ? menusButton(t.plain('workshop-button-change'), id)
      : typeButton(t.plain('workshop-button-edit'), id);
  return {
    embeds: embedsOf(t, task, failure),
    rows: buttonRow(
      restyled(again, 'primary'),
      failure.hasHint && hint !== null && hintButton(t, id),
      taskButton(t.plain('workshop-button-task'), id),
    ),
  };
}
