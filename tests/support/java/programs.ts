// The programs in tests/java/programs, and the comments in them that say what the JDK does.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Verdict } from './verdict.js';

const FOLDER = join(import.meta.dirname, '../../java/programs');

const ENDINGS = { threw: 'throws', refused: 'does not compile', endless: 'runs out' } as const;
const NOTE = / *\/\/ (prints exactly|prints|throws|does not compile|runs out):(?: (.*))?$/;
const NEXT_FILE = /^\/\/ file: (\S+)$/;

export function keptPrograms() {
  return readdirSync(FOLDER).flatMap((area) =>
    readdirSync(join(FOLDER, area)).map((file) => {
      const path = join(FOLDER, area, file);
      return { area, name: `${area}/${file}`, path, source: readFileSync(path, 'utf8') };
    }),
  );
}

/** A line `// file: Name.java` begins another file. Blank lines pad it, so lines keep their numbers. */
export function filesOf(source: string) {
  const files = [{ name: 'Main.java', lines: [] as string[] }];
  source.split('\n').forEach((line, index) => {
    const name = NEXT_FILE.exec(line)?.[1];
    if (name) files.push({ name, lines: Array(index).fill('') });
    files.at(-1).lines.push(line);
  });
  return files.map(({ name, lines }) => ({ name, text: lines.join('\n') }));
}

/** The verdict that a program's comments state. */
export function expectedOf(source: string): Verdict {
  const verdict: Verdict = { end: 'ran', line: 0, words: '', output: '' };
  source.split('\n').forEach((line, index) => {
    const [, label, words = ''] = NOTE.exec(line) ?? [];
    if (label === 'prints') verdict.output += `${words}\n`;
    else if (label === 'prints exactly') verdict.output += JSON.parse(words);
    else if (label === ENDINGS.endless) verdict.end = 'endless';
    else if (label) {
      const end = label === ENDINGS.threw ? 'threw' : 'refused';
      Object.assign(verdict, { end, line: index + 1, words });
    }
  });
  return verdict;
}

export function withoutExpected(source: string) {
  return source
    .split('\n')
    .filter((line) => NOTE.exec(line)?.index !== 0)
    .map((line) => line.replace(NOTE, ''))
    .join('\n');
}

/** Text that an editor or Java's `\u` could spoil goes in quotes. */
const printNote = (text: string) =>
  /^([^\s\\\p{C}]([^\\\p{C}]*[^\s\\\p{C}])?)?\n$/u.test(text)
    ? `// prints: ${text}`.trimEnd()
    : `// prints exactly: ${JSON.stringify(text)}`;

/** Writes a verdict into a source that has none. Output stays in order, as near its line as that allows. */
export function withExpected(source: string, verdict: Verdict, printedAt: number[]) {
  const lines = source.split('\n');
  const notes = lines.map((): string[] => []);
  if (verdict.end === 'endless')
    return `// ${ENDINGS.endless}: of time, stack or memory\n${source}`;
  if (verdict.end !== 'ran') {
    notes[verdict.line - 1].push(`// ${ENDINGS[verdict.end]}: ${verdict.words}`);
  }
  let at = 1;
  (verdict.output.match(/[^\n]*\n|[^\n]+/g) ?? []).forEach((text, index) => {
    at = Math.max(at, printedAt[index]);
    notes[at - 1].push(printNote(text));
  });
  return lines
    .flatMap((line, index) => {
      const [first, ...more] = notes[index];
      const indent = ' '.repeat(line.length + 1);
      return [first ? `${line} ${first}` : line, ...more.map((note) => indent + note)];
    })
    .join('\n');
}
