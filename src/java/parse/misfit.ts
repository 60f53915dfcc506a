// Turns the first token that does not fit the grammar into the error that `javac` gives.
import { certain, refuse } from '../problems.js';
import type { Token } from './tokens.js';

/** After these a statement, a member, a type or an expression must start. */
const LEADS_ON =
  /^([-+*/%&|^!~=<>?:;,{([]+|else|do|return|throw|new|case|instanceof|extends|implements|public|protected|private|static|final|abstract)$/;
const BETWEEN_STATEMENTS = /^[;{}]$/;
const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** The brackets that are open before a token, outermost first. */
function openBefore(tokens: readonly Token[], index: number): string[] {
  const open: string[] = [];
  for (const { text } of tokens.slice(0, index)) {
    if ('({['.includes(text)) open.push(text);
    if (')}]'.includes(text)) open.pop();
  }
  return open;
}

/** What must follow the token at `index`, or null if something new starts after it. */
function owedAfter(tokens: readonly Token[], index: number): string | null {
  const { text, opener = 0 } = certain(tokens[index]);
  const before = (at: number): Token | undefined => tokens[at - 1];
  const lead = before(opener);
  if (text === '}') {
    if (lead?.text === 'do') return 'while';
    const keyword = (lead?.opener ?? 0) - 1;
    const isSwitchValue =
      tokens[keyword]?.text === 'switch' && /^(=|\(|return)$/.test(before(keyword)?.text ?? '');
    if (!isSwitchValue && !/^[=\],]$/.test(lead?.text ?? '')) return null;
  } else if (text === ')' && /^(if|for|while)$/.test(lead?.text ?? '')) {
    if (before(before(opener - 1)?.opener ?? 0)?.text !== 'do') return null;
  } else if (text === ')' && /^(switch|catch)$/.test(lead?.text ?? '')) return '{';
  else if (LEADS_ON.test(text) && text !== '++' && text !== '--') return null;
  const open = openBefore(tokens, index + 1).at(-1) ?? '{';
  return open === '{' ? ';' : certain(CLOSERS[open]);
}

/**
 * `javac` names the line of the token before when something is missing after it, and the misfit's
 * own line when it cannot start what comes next.
 */
export function refuseMisfit(tokens: readonly Token[], index: number): never {
  const [previous, misfit] = [tokens[index - 1], tokens[index]];
  const tryWord = previous?.text === '}' ? tokens[(previous.opener ?? 0) - 1] : undefined;
  if (tryWord?.text === 'try' && !/^(catch|finally)$/.test(misfit?.text ?? '')) {
    refuse(tryWord.at, 'try-alone');
  }
  const owed = previous ? owedAfter(tokens, index - 1) : null;
  if (!misfit) {
    const { at } = certain(previous);
    if (owed && openBefore(tokens, index).length === 0) refuse(at, 'expected', { token: owed });
    refuse(at, 'ends-early');
  }
  if (!previous || !owed) refuse(misfit.at, 'unexpected', { token: misfit.text });
  const isCutShort = misfit.at !== previous.at || BETWEEN_STATEMENTS.test(misfit.text);
  if (isCutShort && misfit.text !== owed && previous.text !== '.') {
    refuse(previous.at, 'expected', { token: owed });
  }
  refuse(previous.at, 'unexpected', { token: misfit.text });
}

/** The whole statements before a misfit, with their braces closed. They may hold an earlier error. */
export function wholePart(tokens: readonly Token[], index: number): Token[] {
  const end = tokens.slice(0, index).findLastIndex(({ text }) => BETWEEN_STATEMENTS.test(text));
  const last = tokens[end];
  if (!last) return [];
  const closers = openBefore(tokens, end + 1).map((_, count) => ({
    ...last,
    text: '}',
    start: last.start + 1 + count,
  }));
  return [...tokens.slice(0, end + 1), ...closers];
}
