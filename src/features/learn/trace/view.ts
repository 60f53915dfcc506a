import { isDeepStrictEqual } from 'node:util';
import { markup, phrase, type Value } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { Call, Trace } from './trace.js';

/** Discord drops ordinary spaces that indent a line, and keeps this one. */
const EM_SPACE = '\u2003';

interface Step {
  readonly call: Call;
  /** The calls that it made. */
  readonly inner: Trace;
  /** How often it ran in a row, in just the same way. */
  times: number;
}

/** The outermost calls of a trace. Nineteen level-ups in a row become one step. */
function stepsOf(trace: Trace): Step[] {
  const steps: Step[] = [];
  const starts = trace.flatMap(({ depth }, index) => (depth === trace[0]?.depth ? index : []));
  for (const [position, start] of starts.entries()) {
    const [call, ...inner] = trace.slice(start, starts[position + 1]);
    const last = steps.at(-1);
    if (last && isDeepStrictEqual([last.call, last.inner], [call, inner])) last.times++;
    else if (call) steps.push({ call, inner, times: 1 });
  }
  return steps;
}

function nameOf({ call, times }: Step): Value {
  const code = markup(`\`${call.declaredIn}.${call.method}(${call.amount ?? ''})\``);
  const name =
    call.reached === 'own' ? code : phrase(`trace-reached-${call.reached}`, { call: code });
  return times === 1 ? name : phrase('trace-repeated', { call: name, times });
}

function sentenceOf(step: Step): Value {
  const { said, returned } = step.call;
  const call = nameOf(step);
  if (said !== null) return phrase('trace-prints', { call, text: said });
  if (typeof returned === 'boolean') {
    return phrase('lab-call-answers', { call, answer: String(returned) });
  }
  if (returned === null) return call;
  const parents = step.inner.find(({ reached }) => reached === 'super')?.returned;
  if (typeof parents === 'string' && returned.startsWith(parents)) {
    return phrase('lab-call-adds', { call, text: returned.slice(parents.length).trim() });
  }
  const { length } = returned.split('\n');
  return length === 1
    ? phrase('trace-returns-text', { call, text: returned })
    : phrase('lab-call-returns-lines', { call, lines: length });
}

/** A line of markup for each call, under the call that made it. They do not go in a code block. */
export function traceLines(t: Translator, trace: Trace): string[] {
  return stepsOf(trace).flatMap((step) => {
    const { depth } = step.call;
    const arrow = depth === 0 ? '▸' : `${EM_SPACE.repeat(depth)}↳`;
    return [`${arrow} ${t.show(sentenceOf(step))}`, ...traceLines(t, step.inner)];
  });
}
