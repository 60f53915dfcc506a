import { exerciseClasses } from '../classroom/java/exercises.js';
import { literalOf } from '../classroom/java/trace-view.js';
import { endPhrase } from '../classroom/java/words.js';
import { loadJava, type Call, type End, type SourceFile } from '../java/index.js';
import { decodeText } from '../platform/text/decode.js';
import { Refusal } from '../platform/text/refusal.js';
import { inEnglish } from '../platform/text/words.js';
import { readTableFile } from './read-file.js';

const EXIT_CODES: Record<End['kind'], number> = {
  finished: 0,
  threw: 1,
  'compile-error': 2,
  unsupported: 3,
  limit: 4,
};

function callText(call: Call): string {
  const { kind, declaredIn, method, receiver, reached, returned, threw, calledAt } = call;
  const args = `(${call.args.map(literalOf).join(', ')})`;
  const name = {
    method: `${declaredIn}.${method}${args}`,
    constructor: declaredIn + args,
    initializer: `${declaredIn} static {}`,
  }[kind];
  return [
    '  '.repeat(call.depth) + name,
    reached === 'super' && '[super]',
    reached === 'inherited' && `[inherited by ${receiver}]`,
    returned && `-> ${literalOf(returned)}`,
    threw && `throws ${threw}`,
    calledAt && `(${calledAt.file}:${calledAt.line})`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Runs the files together, and gives the exit code. Standard output gets only what they print. */
export async function java(paths: readonly string[], showsTrace: boolean): Promise<number> {
  const files: SourceFile[] = [];
  try {
    for (const name of paths) files.push({ name, text: decodeText(await readTableFile(name)) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    return EXIT_CODES['compile-error'];
  }
  const { output, calls, omittedCalls, end } = (await loadJava()).run(files, {
    given: exerciseClasses(),
  });
  process.stdout.write(output);
  if (showsTrace) {
    for (const call of calls) console.error(callText(call));
    if (omittedCalls > 0) console.error(`… and ${omittedCalls} more`);
  }
  const words = endPhrase(end);
  if (words)
    console.error(
      (end.kind === 'finished' ? '' : `${end.file}:${end.line}: `) + inEnglish().show(words),
    );
  return EXIT_CODES[end.kind];
}
