// Answers in words, and the explanations that no belief gives.
import { endPhrase } from '../../../classroom/java/words.js';
import type { Result } from '../../../java/index.js';
import { shorten } from '../../../platform/text/names.js';
import { markup, phrase, type Phrase, type Value } from '../../../platform/text/phrase.js';
import { MOST } from './format.js';
import type { Answer } from './question.js';

/** Output as an option shows it. Outputs that a reader could not tell apart are the same. */
export function onOneLine(output: string): string {
  return output
    .trim()
    .replace(/\s*\n\s*/g, ' ⏎ ')
    .replace(/\s+/g, ' ');
}

export const prints = (output: string): Answer => ({ kind: 'prints', output: onOneLine(output) });

export function lineAnswer(lines: readonly string[], line: number): Answer {
  return { kind: 'line', line, code: shorten(lines[line - 1]?.trim() ?? '', MOST.answer) };
}

function inCode(text: string): Value {
  const visible = text.replace(/\p{C}/gu, '\ufffd');
  return visible.includes('`') ? visible : markup(`\`${visible}\``);
}

export function textOf(answer: Answer): Phrase {
  switch (answer.kind) {
    case 'prints':
      return answer.output
        ? phrase('asked-answer-prints', { output: inCode(answer.output) })
        : phrase('asked-answer-nothing');
    case 'line':
      return phrase('asked-answer-line', { line: answer.line, code: inCode(answer.code) });
    default:
      return phrase(`asked-outcome-${answer.kind}`);
  }
}

/** What Java really does with the code. */
export function truthOf({ end, output }: Result, lines: readonly string[], key: Answer): Phrase {
  const cause = endPhrase(end);
  if (key.kind === 'compiles') return phrase('asked-truth-compiles');
  if (end.kind === 'finished' || !cause)
    return phrase('asked-truth-prints', { output: inCode(onOneLine(output)) });
  const line = textOf(lineAnswer(lines, end.line));
  if (end.kind !== 'threw') return phrase('asked-truth-refused', { line, cause });
  const exception = phrase('asked-exception', { exception: inCode(simpleName(end.exception)) });
  const reason = reasonFor(end.exception, end.message ?? '');
  const thrown = reason
    ? phrase('asked-two-reasons', { first: exception, second: reason })
    : exception;
  return phrase('asked-truth-throws', { line, cause: thrown });
}

function simpleName(type: string): string {
  return type.slice(type.lastIndexOf('.') + 1);
}

/** Java's own messages are long and in English, so the usual exceptions get a sentence of ours. */
function reasonFor(exception: string, message: string): Phrase | undefined {
  const [, from, to] = /^class (\S+) cannot be cast to class (\S+)/.exec(message) ?? [];
  if (from && to) {
    return phrase('asked-reason-cast', {
      from: inCode(simpleName(from)),
      to: inCode(simpleName(to)),
    });
  }
  const [, index, length] = /^Index (-?\d+) out of bounds for length (\d+)$/.exec(message) ?? [];
  if (index && length)
    return phrase('asked-reason-index', { index: inCode(index), length: inCode(length) });
  if (message)
    return phrase('asked-reason-message', { message: inCode(shorten(message, MOST.answer)) });
  if (exception === 'java.lang.NullPointerException') return phrase('asked-reason-null');
  if (exception === 'java.util.ConcurrentModificationException')
    return phrase('asked-reason-changed');
  return undefined;
}

/** Why an answer that no belief leads to is wrong. */
export function whyNot(answer: Answer, key: Answer, truth: Phrase): Phrase {
  switch (answer.kind) {
    case 'line':
      return phrase('asked-not-line', { code: inCode(answer.code), truth });
    case 'refused':
      return phrase('asked-not-refused', { truth });
    case 'compiles':
      return truth;
    default:
      if (key.kind === 'refused') return phrase('asked-not-run', { truth });
      return phrase(answer.kind === 'throws' ? 'asked-not-throws' : 'asked-not-prints', { truth });
  }
}
