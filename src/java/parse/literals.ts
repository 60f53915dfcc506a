import { refuse, unsupported } from '../problems.js';
import type { Node } from './node.js';
import type { Literal } from './syntax.js';

const ESCAPE = /\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|(.))/gs;
const ESCAPED = new Map(
  Object.entries({ b: '\b', t: '\t', n: '\n', f: '\f', r: '\r', s: ' ' }).concat(
    [...`"'\\`].map((sign) => [sign, sign]),
  ),
);

function quoted({ text, at }: Node): Literal {
  const value = text
    .slice(1, -1)
    .replace(ESCAPE, (literal, hex?: string, octal?: string, letter: string = '') => {
      const digits = hex ?? octal;
      if (digits) return String.fromCharCode(parseInt(digits, hex ? 16 : 8));
      return ESCAPED.get(letter) ?? refuse(at, 'bad-literal', { literal });
    });
  if (text.startsWith('"')) return { type: 'String', value };
  if (/^[^\0-\uFFFF]$/u.test(value)) unsupported(at, 'syntax', text);
  if (value.length !== 1) refuse(at, 'bad-literal', { literal: text });
  return { type: 'char', value: value.charCodeAt(0) };
}

function whole({ text, at }: Node, digits: string, isNegated: boolean): Literal {
  const bits = /l$/i.test(text) ? 64 : 32;
  const size = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  // Only a decimal has a sign: the other bases spell out all the bits.
  const largest = digits.startsWith('0')
    ? (1n << BigInt(bits)) - 1n
    : (1n << BigInt(bits - 1)) - (isNegated ? 0n : 1n);
  if (size > largest) refuse(at, 'number-out-of-range', { literal: text });
  const value = BigInt.asIntN(bits, size);
  return bits === 64 ? { type: 'long', value } : { type: 'int', value: Number(value) };
}

/** @param isNegated Whether a minus stands before it, which `2147483648` needs. */
export function literalOf(node: Node, isNegated: boolean): Literal {
  const { text, at } = node;
  if (text === 'true' || text === 'false') return { type: 'boolean', value: text === 'true' };
  if (/^["']/.test(text)) return quoted(node);
  const separators = /^0x/i.test(text) ? /(?<=[\da-f])_+(?=[\da-f])/gi : /(?<=\d)_+(?=\d)/g;
  const bare = text.replace(separators, '');
  const [, digits] = /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)l?$/i.exec(bare) ?? [];
  if (digits) return whole(node, digits, isNegated);
  if (/^0x.*p/i.test(bare)) unsupported(at, 'syntax', text);
  const [, mantissa] = /^(\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?[df]?$/i.exec(bare) ?? [];
  if (!mantissa || /^\d+$/.test(bare)) refuse(at, 'bad-literal', { literal: text });
  if (/f$/i.test(bare)) unsupported(at, 'number-type', 'float');
  const value = parseFloat(bare);
  if (value === Infinity || (value === 0 && /[1-9]/.test(mantissa))) {
    refuse(at, 'number-out-of-range', { literal: text });
  }
  return { type: 'double', value };
}
