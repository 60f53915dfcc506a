// The wrong options of "Which line does not compile?", best first.
import { sortBy } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import { excuseFor, type Held } from '../../../classroom/java/beliefs/believe.js';
import { lineAnswer } from './answers.js';
import { refusedLine, type Trial } from './trial.js';
import { byRelevance, type Wrong } from './wrong-outputs.js';

const MOST_SPOTS = 4;
const MOST_FAULTS = 6;

/** The refused line, and each that is refused once those before it are gone. */
function doubtfulLines(trial: Trial): number[] {
  const found: number[] = [];
  let line = refusedLine(trial.real.result);
  while (line && !found.includes(line) && found.length < MOST_FAULTS) {
    found.push(line);
    const run = trial.believing([], trial.without(found));
    line = run ? refusedLine(run.result) : undefined;
  }
  return found;
}

/** "Every line compiles", from the belief that lets the faulty line through. */
function* acceptances(trial: Trial): Generator<Wrong> {
  const { result, met } = trial.real;
  if (result.end.kind !== 'compile-error') return;
  const answer = { kind: 'compiles' } as const;
  for (const belief of byRelevance(met.keys(), trial.draft.topic)) {
    const run = trial.believing([{ belief }]);
    if (run && !refusedLine(run.result))
      yield { answer, beliefs: [belief], explanation: run.met.get(belief)?.sentence };
  }
  const excuse = excuseFor(result.end.mistake);
  yield { answer, beliefs: excuse && [excuse.belief], explanation: excuse?.sentence };
}

/** Good lines that a belief refuses. They may stand after the faulty one, so that is left out. */
function* suspicions(trial: Trial, doubtful: readonly number[]): Generator<Wrong> {
  const mended = trial.without(doubtful);
  const clean = trial.believing([], mended);
  const lines = clean && !refusedLine(clean.result) ? mended : trial.draft.lines;
  const { met } = lines === mended && clean ? clean : trial.real;
  for (const belief of byRelevance(met.keys(), trial.draft.topic)) {
    const spots = range(Math.min(met.get(belief)?.spots ?? 0, MOST_SPOTS));
    for (const held of spots.map((spot): Held => ({ belief, spot }))) {
      const run = trial.believing([held], lines);
      const line = run && refusedLine(run.result);
      if (!run || !line || doubtful.includes(line)) continue;
      const explanation = run.met.get(belief)?.sentence;
      yield { answer: lineAnswer(lines, line), beliefs: [belief], explanation };
    }
  }
}

export function* wrongLines(trial: Trial): Generator<Wrong> {
  const { lines } = trial.draft;
  const doubtful = doubtfulLines(trial);
  yield* acceptances(trial);
  yield* suspicions(trial, doubtful);

  // The other options are the lines that look most like the faulty one, or like the last.
  const model = doubtful[0] ?? lines.length;
  const shapeOf = (line = ''): string => `${line.search(/\S/)}${line.at(-1)}`;
  const others = lines
    .map((text, index) => ({ text, line: index + 1 }))
    .filter(({ text, line }) => /^\s*[\p{L}(]/u.test(text) && !doubtful.includes(line));
  const likeness = sortBy(others, [
    ({ text }) => Number(shapeOf(text) !== shapeOf(lines[model - 1])),
    ({ line }) => Math.abs(line - model),
  ]);
  for (const { line } of likeness) yield { answer: lineAnswer(lines, line) };
}
