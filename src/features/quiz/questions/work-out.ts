// From a question's file to its key and its wrong options. It runs the engine.
import { createHash } from 'node:crypto';
import { sortBy } from 'es-toolkit/array';
import { isEqual } from 'es-toolkit/predicate';
import { endPhrase } from '../../../classroom/java/words.js';
import type { Java, Mistake } from '../../../java/index.js';
import { phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { lineAnswer, onOneLine, prints, textOf, truthOf, whyNot } from './answers.js';
import { MOST, type Draft } from './format.js';
import type { Answer, Option, Question } from './question.js';
import { refusedLine, Trial } from './trial.js';
import { wrongLines } from './wrong-lines.js';
import { outputAnswer, wrongOutputs } from './wrong-outputs.js';

const OPTIONS = 4;
const FEWEST_OPTIONS = 3;
const MOST_CALLS = 40;

/** These are more often a slip of the author's than the point of a question. */
const SLIPS: readonly Mistake['key'][] = [
  'expected',
  'unexpected',
  'ends-early',
  'unclosed-string',
  'unclosed-comment',
  'bad-character',
  'bad-literal',
  'not-a-statement',
  'outside-class',
  'class-after-statements',
  'unknown-class',
  'unknown-variable',
];

export function hashOf(value: unknown, length: number): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, length);
}

/** @throws Refusal if the run gives no answer that is the same for everyone. */
function requireAnswer(java: Java, trial: Trial, asks: Question['asks']): void {
  const { draft } = trial;
  const { end, output } = trial.real.result;
  const cause = endPhrase(end);
  if (end.kind !== 'finished' && cause) {
    const values = { line: draft.numbers[end.line - 1] ?? end.line, cause };
    if (end.kind === 'unsupported' || end.kind === 'limit')
      throw new Refusal('asked-cannot-run', values);
    if (end.kind === 'compile-error') {
      const isUnknown = end.mistake.key === 'unknown-class';
      if (isUnknown && !isEqual(new Trial(java, draft, true).real.result.end, end))
        throw new Refusal('asked-unseen-class', { line: values.line });
      if (!draft.asks && SLIPS.includes(end.mistake.key)) throw new Refusal('asked-slip', values);
      return;
    }
  }
  if (asks === 'line') return;
  if (trial.luck) throw new Refusal(`asked-luck-${trial.luck}`);
  if (end.kind === 'finished' && !output.trim()) throw new Refusal('asked-prints-nothing');
  const outputs = [
    end.kind === 'finished' ? output : '',
    ...draft.wrong.map((each) => each.output),
  ];
  if (outputs.some((each) => onOneLine(each).length > MOST.answer))
    throw new Refusal('asked-answer-too-long', { most: MOST.answer });
  const right = draft.wrong.find((each) => isEqual(prints(each.output), prints(output)));
  if (right) throw new Refusal('asked-wrong-is-right', { output: onOneLine(right.output) });
}

function keyOf({ real: { result }, draft }: Trial, asks: Question['asks']): Answer {
  const line = refusedLine(result);
  if (asks === 'line') return line ? lineAnswer(draft.lines, line) : { kind: 'compiles' };
  return outputAnswer(result) ?? prints(result.output);
}

/** @throws Refusal if it cannot be asked, with the cause. */
export function workOut(java: Java, draft: Draft, template = hashOf(draft.lines, 8)): Question {
  const trial = new Trial(java, draft);
  const { result } = trial.real;
  const asks = draft.asks ?? (refusedLine(result) && draft.wrong.length === 0 ? 'line' : 'output');
  requireAnswer(java, trial, asks);

  const key = keyOf(trial, asks);
  const truth = truthOf(result, draft.lines, key);
  const found: Option[] = [{ answer: key, text: textOf(key), beliefs: [], explanation: truth }];
  for (const wrong of asks === 'line' ? wrongLines(trial) : wrongOutputs(trial, key)) {
    const { answer, beliefs = [] } = wrong;
    if (found.some((each) => isEqual(each.answer, answer))) continue;
    const explanation = wrong.explanation ?? whyNot(answer, key, truth);
    if (found.push({ answer, text: textOf(answer), beliefs, explanation }) === OPTIONS) break;
  }
  if (found.length < FEWEST_OPTIONS) throw new Refusal('asked-too-few-lines');

  const code = draft.lines.join('\n');
  const options = sortBy(found, [({ answer }) => hashOf([code, answer], 8)]);
  const calls = result.calls.slice(0, MOST_CALLS);
  return {
    id: `${template}-${hashOf([code, options.map(({ answer }) => answer)], 6)}`,
    template,
    topic: draft.topic,
    level: draft.level,
    code,
    asks,
    prompt: phrase(`asked-ask-${asks}`),
    rule: draft.rule,
    options,
    right: options.findIndex(({ answer }) => answer === key),
    calls,
    omittedCalls: result.omittedCalls + result.calls.length - calls.length,
  };
}
