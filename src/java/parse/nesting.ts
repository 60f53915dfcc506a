// The grammar keeps every reading of `a < b`, `(a) - b` and `a.b` open until their statement ends.
// Thousands of them would take it seconds, or overflow its stack, so they never reach it.
import { LIMITS } from '../limits.js';
import { exceed, type Place } from '../problems.js';

/** More than any tree of an allowed depth needs. */
const MAX_CHAIN_TOKENS = 1800;

/** Follows the tokens of a file, and stops at the first that is nested or chained too deep. */
export class Nesting {
  private readonly open: { readonly index: number; readonly chain: number }[] = [];
  /** The tokens that lead to this one, in its own expression and in those around it. */
  private chain = 0;
  private angles = 0;
  private previous = '';

  get depth(): number {
    return this.open.length;
  }

  /** For a closing bracket, gives the index of the token that it closes. */
  take(text: string, index: number, at: Place): number | undefined {
    const startsAnew = this.previous === '}' && /^(?!instanceof$)[\p{L}_$@{]/u.test(text);
    if (startsAnew || text === ';' || text === ',' || text === 'case')
      this.chain = this.open.at(-1)?.chain ?? 0;
    this.previous = text;
    this.angles = text === ';' ? 0 : this.angles + Number(text === '<');

    const closed = ')}]'.includes(text) ? this.open.pop() : undefined;
    this.chain = (closed?.chain ?? this.chain) + 1;
    if ('({['.includes(text)) this.open.push({ index, chain: this.chain });
    const depth = Math.max(this.open.length, this.angles);
    if (depth > LIMITS.nesting || this.chain > MAX_CHAIN_TOKENS) exceed(at, 'nesting');
    return closed?.index;
  }
}
