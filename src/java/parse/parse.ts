// From text to syntax, or to the first error that `javac` would find while parsing.
import { LIMITS } from '../limits.js';
import { exceed, stopOf, type Place } from '../problems.js';
import type { SourceFile } from '../result.js';
import { unitOf } from './classes.js';
import type { Grammar } from './grammar.js';
import { beginningsBefore, refuseMisfit } from './misfit.js';
import type { Unit } from './syntax.js';
import { scan, type Scan, type Token } from './tokens.js';

function scanFile({ name, text }: SourceFile, isGiven: boolean): Scan {
  const clean = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  return scan(clean, { file: name, line: 1, isGiven });
}

function declaresMain({ tokens }: Scan): boolean {
  return tokens.some(({ text }, index) => text === 'main' && tokens[index - 1]?.text === 'void');
}

/** Throws an error that the grammar let pass in the statements before a misfit, if there is one. */
function refuseEarlier(
  grammar: Grammar,
  { tokens, plain }: Scan,
  misfit: number,
  mayBeLoose: boolean,
): void {
  for (const { kept, ending } of beginningsBefore(tokens, misfit)) {
    const last = kept.at(-1);
    if (!last) return;
    const end = tokens[kept.length]?.start ?? plain.length;
    const added = [...ending].map((text, index) => ({
      ...last,
      isKeyword: false,
      text,
      start: end + index,
    }));
    const root = grammar.parse(plain.slice(0, end) + ending, [...kept, ...added]);
    const earlier = root && stopOf(() => unitOf(root, mayBeLoose));
    if (earlier?.end.kind === 'compile-error') throw earlier;
    if (root) return;
  }
}

/** `javac` reads what follows a stray `else` or `finally`, and reports an error there first. */
function pastStrayWord(
  grammar: Grammar,
  { tokens, plain }: Scan,
  misfit: number,
): [readonly Token[], number] {
  const word = tokens[misfit];
  if (
    !word ||
    !/^(else|finally)$/.test(word.text) ||
    !/^[;{}]$/.test(tokens[misfit - 1]?.text ?? '')
  )
    return [tokens, misfit];
  const blanked =
    plain.slice(0, word.start) +
    ';'.padEnd(word.text.length) +
    plain.slice(word.start + word.text.length);
  const others = tokens.with(misfit, { ...word, text: ';', isKeyword: false });
  const next = grammar.firstMisfit(blanked, others);
  const isInStatement =
    next > misfit + 1 && tokens.slice(misfit, next + 1).every(({ text }) => !/^[;{}]$/.test(text));
  return isInStatement ? [others, next] : [tokens, misfit];
}

function wordsOf(tokens: readonly Token[]): Map<string, Place> {
  return new Map(tokens.toReversed().map(({ text, at }) => [text, at]));
}

function parse(grammar: Grammar, scanned: Scan, mayBeLoose: boolean): Unit {
  const { tokens, plain, fault } = scanned;
  if (fault && (fault.end.kind !== 'compile-error' || tokens.length === 0)) throw fault;
  const words = wordsOf(tokens);
  if (tokens.length === 0) return { package: null, imports: [], classes: [], loose: [], words };
  const root = grammar.parse(plain, tokens);
  if (root && !fault) return { ...unitOf(root, mayBeLoose), words };

  const misfit = root ? tokens.length : grammar.firstMisfit(plain, tokens);
  refuseEarlier(grammar, scanned, misfit, mayBeLoose);
  if (fault && misfit === tokens.length) throw fault;
  refuseMisfit(...pastStrayWord(grammar, scanned, misfit));
}

export function parseTyped(grammar: Grammar, files: readonly SourceFile[]): Unit[] {
  let bytes = 0;
  for (const { name, text } of files) {
    bytes += Buffer.byteLength(text);
    if (bytes > LIMITS.source) exceed({ file: name, line: 1, isGiven: false }, 'source');
  }
  const scans = files.map((file) => scanFile(file, false));
  const mayBeLoose = !scans.some(declaresMain);
  return scans.map((scanned) => parse(grammar, scanned, mayBeLoose));
}

export function parseGiven(grammar: Grammar, file: SourceFile): Unit {
  return parse(grammar, scanFile(file, true), false);
}
