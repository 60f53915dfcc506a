import { isDeepStrictEqual } from 'node:util';
import type { APIEmbedField } from 'discord-api-types/v10';
import type { Call, Result, Shown } from '../../java/index.js';
import { pageFooter, pagerRow } from '../../platform/discord/components.js';
import type { Message } from '../../platform/discord/reply.js';
import { pageOf } from '../../platform/lists.js';
import { COLORS, lines, linesThatFit } from '../../platform/text/format.js';
import { shorten } from '../../platform/text/names.js';
import { markup, phrase, type Value } from '../../platform/text/phrase.js';
import type { Translator } from '../../platform/text/words.js';
import { rowsOf, screensOf } from './phone-rows.js';

/** Discord drops ordinary spaces that indent a line, and keeps this one. */
const EM_SPACE = '\u2003';
const DEEPEST_INDENT = 4;
/** The space before a name so long that it would leave its arrow alone on a row. */
const BEFORE_LONG_NAME = / (?=`[^` ]{28})/;
const LONGEST_TEXT = 80;
const LONGEST_ARGUMENTS = 20;
/** A field holds 1,024 characters, and a last line may say how many calls are left out. */
const ROOM = 900;
const ROWS_OF_PAGE = 15;

/** What the exercises ask for. Any other call between their classes is only our solution's. */
const IN_THE_HANDOUTS = /^(kill|die|toString|matches|levelUp|gainXp|takeDamage)$/;

type Trace = Pick<Result, 'calls'> & Partial<Pick<Result, 'omittedCalls'>>;

interface Step {
  readonly call: Call;
  readonly inner: readonly Step[];
  /** How often it ran in a row, in just the same way. */
  times: number;
}

function isOursAlone({ calledAt, declaredAt, kind, method }: Call): boolean {
  return !calledAt && !declaredAt && kind !== 'constructor' && !IN_THE_HANDOUTS.test(method);
}

/** The calls as a tree. Nineteen level-ups in a row become one step. */
function stepsOf(calls: readonly Call[]): Step[] {
  const starts = calls.flatMap(({ depth }, index) => (depth === calls[0]?.depth ? index : []));
  const all = starts.flatMap((start, position) => {
    const [call, ...rest] = calls.slice(start, starts[position + 1]);
    const inner = stepsOf(rest);
    const isGivenSetUp = call?.kind === 'initializer' && !call.declaredAt;
    return !call || isGivenSetUp || isOursAlone(call) ? inner : [{ call, inner, times: 1 }];
  });
  const steps: Step[] = [];
  for (const step of all) {
    const last = steps.at(-1);
    if (last && isDeepStrictEqual([last.call, last.inner], [step.call, step.inner]))
      last.times += step.times;
    else steps.push(step);
  }
  return steps;
}

/** A value as Java would write it, or else its class. */
export function literalOf({ type, text }: Shown): string {
  if (text === null) return type;
  if (type === 'String') return JSON.stringify(text);
  return type === 'char' || type === 'Character' ? `'${JSON.stringify(text).slice(1, -1)}'` : text;
}

function inCode(text: string): Value {
  return markup(`\`${shorten(text, LONGEST_TEXT)}\``);
}

function nameOf({ call, times }: Step): Value {
  const { kind, declaredIn, method, reached } = call;
  const written = call.args.map(literalOf).join(', ');
  const args = written.length > LONGEST_ARGUMENTS || /[`\p{C}]/u.test(written) ? '…' : written;
  if (kind === 'initializer') return phrase('trace-static', { class: inCode(declaredIn) });
  const code = inCode(`${kind === 'method' ? `${declaredIn}.` : ''}${method}(${args})`);
  const name = reached === 'own' ? code : phrase(`trace-reached-${reached}`, { call: code });
  return times === 1 ? name : phrase('trace-repeated', { call: name, times });
}

function onOneLine(text: string): string {
  return shorten(text.trim().replace(/\s*\n\s*/g, ' ⏎ '), LONGEST_TEXT).replace(
    /\p{C}/gu,
    '\ufffd',
  );
}

function sentenceOf(step: Step): Value {
  const { printed, returned, threw } = step.call;
  const call = nameOf(step);
  if (threw !== null) return phrase('trace-throws', { call, exception: inCode(threw) });
  if (printed.trim() !== '') return phrase('trace-prints', { call, text: onOneLine(printed) });
  if (returned === null) return call;
  return returned.type === 'String' || returned.type === 'char'
    ? phrase('trace-returns-text', { call, text: onOneLine(returned.text ?? '') })
    : phrase('trace-returns', { call, value: inCode(literalOf(returned)) });
}

function linesOf(t: Translator, steps: readonly Step[], depth: number): string[] {
  const arrow = depth === 0 ? '▸' : `${EM_SPACE.repeat(Math.min(depth, DEEPEST_INDENT))}↳`;
  return steps.flatMap((step) => [
    `${arrow} ${t.show(sentenceOf(step))}`.replace(BEFORE_LONG_NAME, '\u00a0'),
    ...linesOf(t, step.inner, depth + 1),
  ]);
}

/** The methods that ran, each under the call that made it. No field if none ran. */
export function traceFields(
  t: Translator,
  { calls, omittedCalls = 0 }: Trace,
  mostLines = 10,
): APIEmbedField[] {
  const all = linesOf(t, stepsOf(calls), 0);
  if (all.length === 0) return [];
  const shown = linesThatFit(all.slice(0, mostLines), ROOM);
  const more = all.length - shown.length + omittedCalls;
  const value = lines(...shown, more > 0 && t('trace-more', { count: more }));
  return [{ name: t('trace-title'), value }];
}

/** As much of a trace as fits in so many rows of a phone, with its heading. That may be nothing. */
export function fittedTrace(
  t: Translator,
  trace: Trace,
  rows: number,
): { fields: APIEmbedField[]; isWhole: boolean } {
  const all = linesOf(t, stepsOf(trace.calls), 0);
  const fitting = (room: number): number =>
    all.findLastIndex(
      (_, index) => index < room && rowsOf(all.slice(0, index + 1).join('\n')) <= room,
    ) + 1;
  const isWhole = fitting(rows - 1) === all.length;
  // The last row says how many calls are left out.
  const count = isWhole ? all.length : fitting(rows - 2);
  return { fields: count > 0 ? traceFields(t, trace, count) : [], isWhole };
}

/** One page of a whole trace. */
export function tracePage(
  t: Translator,
  { calls, omittedCalls = 0 }: Trace,
  number: number,
  idOf: (page: number) => string,
): Message {
  const more = omittedCalls > 0 ? [t('trace-more', { count: omittedCalls })] : [];
  const screens = screensOf([...linesOf(t, stepsOf(calls), 0), ...more], ROWS_OF_PAGE);
  const page = pageOf(screens, { number, size: 1 });
  const embed = {
    color: COLORS.classroom,
    title: t('trace-title'),
    description: page.items.flat().join('\n'),
    footer: pageFooter(t, page),
  };
  return { embeds: [embed], rows: pagerRow(t, page, idOf) };
}
