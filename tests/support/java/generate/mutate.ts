// Changes one token of a program, or breaks its lines in odd places.
import type { Chance } from './chance.js';

const TOKEN =
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\.?\d(?:e-|[\w.])*|[\w$]+|->|\+\+|--|&&|\|\||(?:<<|>>>?|[-+*/%&|^!=<>])=?|\S/g;

/** Tokens that can often stand in for one another, so that most changes get past the parser. */
const ALIKE = [
  'int long double char boolean String Object Integer void var',
  'public private protected static final abstract default',
  'class interface',
  'extends implements',
  'this super null',
  'break continue return throw yield',
  'if while switch',
  'true false',
  '+ - * / % & | ^ << >> >>> < <= > >= == != && || =',
  '= += -= *= /= %= &= |= ^= <<= >>= >>>=',
  '++ -- ! ~',
  '; , . : ? -> ( ) [ ] { }',
  `0 1 -1 2147483648 7L 1.5 'x' "x" null true`,
  'else do for try catch finally case new instanceof',
].map((group) => group.split(' '));

export const JAVA_TOKENS = ALIKE.flat();

export const tokensOf = (source: string) => [...source.matchAll(TOKEN)];

/** The import and the heads of `Main` and `main` stay, since the engine needs none of them. */
const isFixed = (source: string, at: number) =>
  /^(import|class Main|public static void main)/.test(
    source.slice(source.lastIndexOf('\n', at) + 1),
  );

export function withOneTokenChanged(source: string, { between, pick, percent }: Chance) {
  const tokens = tokensOf(source).filter(({ index }) => !isFixed(source, index));
  const isPunctuation = (text: string) => /^[;,.(){}[\]]$/.test(text);
  const isDull = (text: string) =>
    isPunctuation(text) || /^(System|out|print\w*|Log|next)$/.test(text);
  const candidates = percent(70) ? tokens.filter(([text]) => !isDull(text)) : tokens;
  if (candidates.length === 0) return source;
  const place = pick(candidates);
  const [old] = place;

  function alike() {
    const groups = ALIKE.filter((group) => group.includes(old));
    if (groups.length > 0) return pick(groups);
    if (!/^[a-z]/i.test(old)) return ALIKE.find((group) => group.includes('7L'));
    const shape = (text: string) => `${/^[A-Z]/.test(text)} ${text.length < 3}`;
    const names = tokens
      .map(([text]) => text)
      .filter((text) => /^[a-z]/i.test(text) && !JAVA_TOKENS.includes(text));
    return [...new Set(names.filter((name) => shape(name) === shape(old))), 'other'];
  }

  const roll = between(1, 100);
  const changed =
    roll <= 68
      ? pick(alike().filter((text) => text !== old))
      : roll <= 84
        ? ''
        : `${pick(JAVA_TOKENS.filter((text) => text !== old))} ${roll <= 94 ? old : ''}`;
  return `${source.slice(0, place.index)} ${changed} ${source.slice(place.index + old.length)}`;
}

/** With a statement over several lines, an error's line tells which token it was pinned on. */
export function scattered(source: string, { percent }: Chance) {
  return source.replace(TOKEN, (token, at) =>
    percent(12) && !isFixed(source, at) ? `\n${token}` : token,
  );
}
