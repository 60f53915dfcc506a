// Turns the first token that does not fit the grammar into the error that `javac` gives.
import { certain, refuse, unsupported } from '../problems.js';
import { followsElseIf, isStatementInClass } from './slips.js';
import type { Token } from './tokens.js';

/** After these a statement, a member, a type or an expression must start. */
const LEADS_ON =
  /^([-+*/%&|^!~=<>?:;,{([]+|else|do|return|throw|case|instanceof|extends|implements|public|protected|private|static|final|abstract)$/;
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

/** Whether these tokens begin with a type and a name, and leave no bracket open. */
function isDeclaration(tokens: readonly Token[]): boolean {
  const text = tokens.map((token) => token.text).join(' ');
  const isOpen = openBefore(tokens, tokens.length).length > 0;
  return (
    !isOpen &&
    /^(?!(return|throw|else|new|case|do) |.*\b(class|interface) )[\w@.<>[\] ]*?[\w>\]] \w/.test(
      text.slice(0, 80),
    )
  );
}

/** Whether the brace at an index belongs to an expression: an array, a `switch` or a `new`. */
function isValueBrace(tokens: readonly Token[], brace: number): boolean {
  const textAt = (index: number): string => tokens[index]?.text ?? ';';
  if (textAt(brace - 1) !== ')') return /^[=\],]$/.test(textAt(brace - 1));
  const word = (tokens[brace - 1]?.opener ?? 0) - 1;
  if (textAt(word) !== 'switch') return textAt(word - 1) === 'new';
  return !/^([;{}):]|else|do)$/.test(textAt(word - 1));
}

function statementStart(tokens: readonly Token[], index: number): number {
  for (let at = index - 1; at >= 0; at--) {
    const { text, opener } = certain(tokens[at]);
    const brace = text === '{' ? at : text === '}' ? opener : undefined;
    if (brace !== undefined && isValueBrace(tokens, brace)) at = brace;
    else if (BETWEEN_STATEMENTS.test(text)) return at + 1;
  }
  return 0;
}

function endsBodyOfDo(tokens: readonly Token[], index: number): boolean {
  const startOf = (end: number): number => statementStart(tokens, tokens[end]?.opener ?? end);
  let start = startOf(index);
  while (start > 0 && /^(catch|finally|else)$/.test(tokens[start]?.text ?? ''))
    start = startOf(start - 1);
  return tokens[start]?.text === 'do';
}

/** What must follow the token at `index`, or null if something new starts after it. */
function owedAfter(tokens: readonly Token[], index: number): string | null {
  const { text, opener = 0 } = certain(tokens[index]);
  const before = (at: number): Token | undefined => tokens[at - 1];
  const lead = before(opener);
  const start = statementStart(tokens, index);
  if (/^(@|void|new)$/.test(before(index)?.text ?? '')) return null;
  if (/^[;}]$/.test(text) && endsBodyOfDo(tokens, index)) return 'while';
  if (text === ',' && isDeclaration(tokens.slice(start, index))) return 'name';
  if (
    text === '[' &&
    before(index)?.text === ')' &&
    isDeclaration(tokens.slice(start, before(index)?.opener))
  )
    return ']';
  if (text === '}') {
    if (!isValueBrace(tokens, opener)) return null;
  } else if (text === ')' && /^(if|for|while)$/.test(lead?.text ?? '')) {
    if (before(before(opener - 1)?.opener ?? 0)?.text !== 'do') return null;
  } else if (text === ')' && /^(switch|catch)$/.test(lead?.text ?? '')) return '{';
  else if (LEADS_ON.test(/^(\+\+|--)$/.test(text) ? (before(index)?.text ?? '') : text))
    return null;
  const open = openBefore(tokens, index + 1).at(-1) ?? '{';
  return open === '{' ? ';' : certain(CLOSERS[open]);
}

/**
 * `javac` names the line of the token before when something is missing after it, and the misfit's
 * own line when it cannot start what comes next.
 */
export function refuseMisfit(tokens: readonly Token[], index: number): never {
  const [previous, misfit] = [tokens[index - 1], tokens[index]];
  const isAmongMembers = openBefore(tokens, index).length === 1;
  const tryWord = previous?.text === '}' ? tokens[(previous.opener ?? 0) - 1] : undefined;
  if (tryWord?.text === 'try' && !/^(catch|finally)$/.test(misfit?.text ?? '')) {
    refuse(tryWord.at, 'try-alone');
  }
  if (
    misfit?.text === 'switch' &&
    isAmongMembers &&
    BETWEEN_STATEMENTS.test(previous?.text ?? '')
  ) {
    // Among the members of a class, `javac` reads a whole `switch` as if it were a type.
    if (tokens[index + 1]?.text !== '(') refuse(misfit.at, 'expected', { token: '(' });
    const brace = tokens.findIndex(({ text }, at) => at > index && text === '{');
    refuse((tokens.find(({ opener }) => opener === brace) ?? misfit).at, 'unexpected', {
      token: 'switch',
    });
  }
  if (previous?.text === 'default' && misfit?.text === '{' && isAmongMembers)
    unsupported(previous.at, 'syntax', 'default { }');
  const owed = previous ? owedAfter(tokens, index - 1) : null;
  if (!misfit) {
    const { at } = certain(previous);
    if (owed && openBefore(tokens, index).length === 0) refuse(at, 'expected', { token: owed });
    refuse(at, 'ends-early');
  }
  const place = previous && owed ? previous.at : misfit.at;
  if (followsElseIf(tokens, index)) refuse(place, 'else-if');
  if (isStatementInClass(tokens, statementStart(tokens, index)))
    refuse(place, 'statement-in-class');
  if (!previous || !owed) refuse(misfit.at, 'unexpected', { token: misfit.text });
  const isCutShort = misfit.at !== previous.at || BETWEEN_STATEMENTS.test(misfit.text);
  if (isCutShort && misfit.text !== owed && !/^([.,[]|new)$/.test(previous.text)) {
    refuse(previous.at, 'expected', { token: owed });
  }
  refuse(previous.at, 'unexpected', { token: misfit.text });
}

/**
 * Two ways to end the text at a misfit: after the statement that it cuts short, and before that.
 * Either may hold an error that `javac` meets first, and that the grammar lets pass.
 */
export function beginningsBefore(
  tokens: readonly Token[],
  index: number,
): { kept: Token[]; ending: string }[] {
  const whole =
    tokens.slice(0, index).findLastIndex(({ text }) => BETWEEN_STATEMENTS.test(text)) + 1;
  return [...new Set([index, whole])].map((count) => ({
    kept: tokens.slice(0, count),
    ending: (count > whole ? ';' : '') + '}'.repeat(openBefore(tokens, count).length),
  }));
}
