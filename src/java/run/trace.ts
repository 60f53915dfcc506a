import { show, VOID, type Method, type Type } from '../check/model.js';
import { unboxed } from '../check/types.js';
import { primitiveText } from '../library/decimals.js';
import { certain, lineOf, type Place } from '../problems.js';
import type { Call, Line, Shown } from '../result.js';
import { Box, JavaString, type JavaObject, type Value } from './values.js';

const MAX_CALLS = 300;
const MAX_ARGUMENTS = 12;
const MAX_TEXT_LENGTH = 300;

/** A call that is still running. */
export type OpenCall = { -readonly [Key in keyof Call]: Call[Key] };

export function cutShort(text: string): string {
  return text.length > MAX_TEXT_LENGTH
    ? `${text.slice(0, MAX_TEXT_LENGTH).replace(/\p{Cs}$/u, '')}…`
    : text;
}

function shown(value: Value, declared: Type): Shown {
  if (value === null) return { type: 'null', text: null };
  if (typeof value !== 'object')
    return { type: show(declared), text: primitiveText(value, declared) };
  const type = show(value.type);
  if (value instanceof Box) return { type, text: primitiveText(value.value, unboxed(value.type)) };
  return { type, text: value instanceof JavaString ? cutShort(value.text) : null };
}

const typedLine = (at: Place | null): Line | null => (at && !at.isGiven ? lineOf(at) : null);

/** Records the first calls of the program's own methods. */
export class Trace {
  readonly calls: OpenCall[] = [];
  omitted = 0;

  start(
    method: Method,
    self: JavaObject | null,
    args: readonly Value[],
    from: { depth: number; at: Place | null; isSuper: boolean },
  ): OpenCall | null {
    if (this.calls.length === MAX_CALLS) {
      this.omitted++;
      return null;
    }
    const { kind, owner, name, params } = method;
    const call: OpenCall = {
      depth: from.depth,
      kind,
      declaredIn: owner.name,
      method: name,
      receiver: self?.info.name ?? null,
      reached: from.isSuper
        ? 'super'
        : self && self.info !== owner && kind === 'method'
          ? 'inherited'
          : 'own',
      args: args.slice(0, MAX_ARGUMENTS).map((arg, index) => shown(arg, certain(params[index]))),
      returned: null,
      threw: null,
      printed: '',
      calledAt: typedLine(from.at),
      declaredAt: typedLine(method.at),
    };
    this.calls.push(call);
    return call;
  }

  finish(call: OpenCall, { result }: Method, value: Value): void {
    if (result !== VOID) call.returned = shown(value, result);
  }
}
