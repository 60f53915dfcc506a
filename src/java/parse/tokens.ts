// A quick pass before the grammar's, for what the grammar gets wrong or would be slow on: literals
// that never close, stray characters and deep brackets.
import { refuse, stopOf, unsupported, type Place, type Stop } from '../problems.js';
import { Nesting } from './nesting.js';

export interface Token {
  readonly text: string;
  /** Its offset in the plain text. */
  readonly start: number;
  readonly at: Place;
  readonly isKeyword: boolean;
  /** For a closing bracket, the index of the token that it closes. */
  readonly opener: number | undefined;
}

export interface Scan {
  /** The tokens up to the first fault. */
  readonly tokens: readonly Token[];
  /** Their text, without comments, and with every literal in its plainest form. */
  readonly plain: string;
  readonly fault: Stop | null;
}

const RESERVED = new Set(
  `abstract assert boolean break byte case catch char class const continue default do double else
  enum extends false final finally float for goto if implements import instanceof int interface
  long native new null package private protected public return short static strictfp super switch
  synchronized this throw throws transient true try void volatile while`.split(/\s+/),
);

export const ASSIGNMENT = /^([-+*/%&|^]|<<|>>>?)?=$/;

/** The grammar allows no `=` after these. Java allows `(x) = 1`, and refuses the others later. */
const NO_VARIABLE = /^([)"'\d]|(\+\+|--|this|null|true|false)$)/;

/** Words that the grammar is shown as plain names. It allows `super(…)` and `this` in fewer places than `javac`. */
const PLAIN_NAME =
  /(open|module|when|record(?!\s+\w+\s*[(<])|sealed(?!\s+(class|interface|abstract|public)\b)|super(?=\s*\()|this(?=\s*(\(|:[^:])))(?![\w$])/y;

const TOKEN = new RegExp(
  [
    /([ \t\f\n]+|\/\/[^\n]*|\/\*[^]*?\*\/)/,
    /([\p{L}\p{Sc}_][\p{L}\p{Sc}\p{Nd}\p{Mn}\p{Mc}_]*)/u,
    /(0[xXbB][\da-fA-F_]*(?:\.?[\da-fA-F_]*[pP][+-]?\w*|[lL])?|(?:\d[\d_]*\.?|\.\d)[\d_]*(?:[eE][+-]?[\d_]*)?[lLfFdD]?)/,
    /("(?!"")(?:[^"\\\n]|\\[^\n])*"|'(?:[^'\\\n]|\\[^\n])*')/,
    /(->|::|<<=|>>>?=|\+\+|--|&&|\|\||[-+*%&|^!=<>]=?|\/(?!\*)=?|[(){}[\];,.@~?:])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
);

/** Java reads `\u` escapes before anything else, even in a comment. */
function checkUnicodeEscapes(text: string, at: Place): void {
  for (const { 0: escape, 1: digits, index } of text.matchAll(/\\\\|\\u+([\da-fA-F]{4})?/g)) {
    if (escape === '\\\\' || (digits && !/^00(0[ad]|2[27af]|5c)$/i.test(digits))) continue;
    const line = { ...at, line: at.line + text.slice(0, index).split('\n').length - 1 };
    if (digits) unsupported(line, 'syntax', escape);
    refuse(line, 'bad-literal', { literal: escape });
  }
}

function refuseCharacters(rest: string, at: Place): never {
  const [character = ''] = rest;
  if (rest.startsWith('"""')) unsupported(at, 'syntax', '"""');
  if (rest.startsWith('\\u')) unsupported(at, 'syntax', '\\u');
  if (rest.startsWith('/*')) refuse(at, 'unclosed-comment');
  if (character === '"' || character === "'") refuse(at, 'unclosed-string');
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  // Java allows these inside a name, and ignores most of them there.
  if (/[\p{Cf}\p{Cc}\p{Nl}\p{Pc}]/u.test(character)) unsupported(at, 'syntax', code);
  refuse(at, 'bad-character', { character: /[\p{Z}\p{C}]/u.test(character) ? code : character });
}

/** Whether the last tokens are `Imp(…);` among the members of the class `Imp`. */
function isBareConstructor(tokens: readonly Token[], className: string | undefined): boolean {
  const bracket = tokens.at(-2);
  if (bracket?.text !== ')' || bracket.opener === undefined) return false;
  const [before, name] = tokens.slice(Math.max(bracket.opener - 2, 0), bracket.opener);
  return name?.text === className && /^([;{}]|public|protected|private)$/.test(before?.text ?? '');
}

export function scan(text: string, firstLine: Place): Scan {
  const tokens: Token[] = [];
  const nesting = new Nesting();
  let [position, plain, at] = [0, '', firstLine];
  let className: string | undefined;
  let wasNumber = false;

  /** What the grammar is shown for the last token, which is a sign. */
  function plainSign(sign: string): string {
    // Any operator will do in its place, since they are all grouped again.
    if (ASSIGNMENT.test(sign) && NO_VARIABLE.test(tokens.at(-2)?.text ?? ''))
      return '|'.padEnd(sign.length);
    // The grammar has no constructor without a body, which `javac` refuses only later.
    return sign === ';' && nesting.depth === 1 && isBareConstructor(tokens, className)
      ? '{}'
      : sign;
  }

  function next(): void {
    TOKEN.lastIndex = PLAIN_NAME.lastIndex = position;
    const [found, blank, word, number, quoted] =
      TOKEN.exec(text) ?? refuseCharacters(text.slice(position, position + 3), at);
    position += found.length;
    if (found.includes('\\u')) checkUnicodeEscapes(found, at);
    if (found === '_' || (number && wasNumber)) refuse(at, 'unexpected', { token: found });
    wasNumber = number !== undefined;
    if (blank) {
      if (blank.includes('\n')) at = { ...at, line: at.line + blank.split('\n').length - 1 };
      plain += ' '.repeat(blank.length);
      return;
    }
    if (word && tokens.at(-1)?.text === 'class') className = word;
    const opener = nesting.take(found, tokens.length, at);
    const isPlainName = PLAIN_NAME.test(text);
    tokens.push({
      text: found,
      start: plain.length,
      at,
      isKeyword: RESERVED.has(found) && !isPlainName,
      opener,
    });
    if (word) plain += word.replace(isPlainName ? /./g : /\W/g, 'X');
    else if (number) plain += number.replace(/(?!^\.)./g, '1');
    else plain += quoted ? `"${' '.repeat(quoted.length - 2)}"` : plainSign(found);
  }

  const fault = stopOf(() => {
    while (position < text.length) next();
  });
  return { tokens, plain, fault };
}
