// Slips of beginners, for which "Java does not expect this" would not say what to try.
import type { Token } from './tokens.js';

const ELSE_IF = /^(else_?if|elsif|elif)$/i;
/** A keyword that only a statement begins with, an assignment, a step, or a call. */
const STATEMENT =
  /^(?:(?:if|for|while|do|try|return|throw) |[\w$]+(?: \. [\w$]+)* (?:[-+*/%]?=|\+\+|--) |[\w$]+(?: \. [\w$]+)+ \( |[\w$]+ \( (?:\) ;|["\d]))/;

/** Whether the token before `index` closes the condition of an `elseif`. */
export function followsElseIf(tokens: readonly Token[], index: number): boolean {
  const { text, opener = 0 } = tokens[index - 1] ?? {};
  return text === ')' && ELSE_IF.test(tokens[opener - 1]?.text ?? '');
}

/** Whether a statement begins at `start`, right inside the braces of a class. */
export function isStatementInClass(tokens: readonly Token[], start: number): boolean {
  let brace = start - 1;
  while (brace >= 0 && tokens[brace]?.text !== '{') brace = (tokens[brace]?.opener ?? brace) - 1;
  const before = tokens.slice(0, Math.max(brace, 0));
  const head = before.slice(before.findLastIndex(({ text }) => /^[;{}]$/.test(text)) + 1);
  const words = tokens.slice(start, start + 20).map(({ text }) => text);
  return (
    head.some(({ text }, at) => text === 'class' && head[at - 1]?.text !== '.') &&
    STATEMENT.test(words.join(' '))
  );
}
