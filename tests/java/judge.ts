// Asks JDK 17 what programs do. See Judge.java.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { Verdict } from '../support/java/verdict.js';
import { filesOf } from '../support/java/programs.js';

/** These programs are short, so a quick start matters more than a fast run. */
export const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xshare:auto'];

const FLAGS = [
  ...QUICK_START,
  '--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED',
  '-Xmx512m',
  '-Dfile.encoding=UTF-8',
  '-Duser.language=en',
  '-Duser.country=US',
];

export interface Judged extends Verdict {
  /** For each line of output, the line of `main` that was running. */
  printedAt: number[];
}

const encode = (text: string) => Buffer.from(text).toString('base64');
const decode = (field: string) => Buffer.from(field, 'base64').toString();

function request({ source }: { source: string }) {
  const fields = filesOf(source).flatMap(({ name, text }) => [name, text]);
  return `${fields.map(encode).join('\t')}\n`;
}

/** Each program with the JDK's verdict, in order, as soon as it has one. */
export async function* judgeEach<Program extends { source: string }>(
  programs: Program[],
): AsyncGenerator<[Program, Judged]> {
  const jvm = spawn('java', [...FLAGS, join(import.meta.dirname, 'Judge.java')], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  Readable.from(programs.map(request)).pipe(jvm.stdin);
  let count = 0;
  for await (const answer of createInterface(jvm.stdout)) {
    const [end, line, words, output, printedAt] = answer.split('\t').map(decode);
    const verdict = { end, line: Number(line), words, output, printedAt: JSON.parse(printedAt) };
    yield [programs[count++], verdict as Judged];
  }
  if (count < programs.length) throw new Error(`The JDK stopped at:\n${programs[count].source}`);
}
