// Runs a teacher's task before any student meets it.
import { endPhrase } from '../../../classroom/java/words.js';
import type { End, Java } from '../../../java/index.js';
import { quoted } from '../../../platform/text/names.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import { solutionOf, starterOf, wrongSolutionsOf, type Task, type Test } from '../tasks/task.js';
import { firstMiss } from './judge.js';
import { filesOf, judgedPart, optionsOf, passes, SOLUTION_STEPS, unmarked } from './trial.js';

const DEFAULT_HASH = /\w@[\da-f]{5,}\b/;

export type Vetting = { readonly problem: Phrase } | { readonly outputs: (string | null)[] };

function faultIn(task: Task, test: Test, end: End): Phrase | null {
  if (end.kind === 'finished') return null;
  const code = { given: task.given, test: test.code }[end.file] ?? solutionOf(task);
  const line = quoted(code.split('\n')[end.line - 1] ?? '');
  return phrase('workshop-file-fault', { line, fault: endPhrase(end) ?? '' });
}

/** What the test expects, or what is wrong with it. */
function vetTest(java: Java, task: Task, test: Test): string | null | Phrase {
  const files = filesOf(task, test, solutionOf(task));
  const result = java.run(files, optionsOf(SOLUTION_STEPS));
  const number = task.tests.indexOf(test) + 1;
  if (test.kind === 'refused' && passes(test, result, result)) return null;
  const fault = faultIn(task, test, result.end);
  if (fault) return fault;
  if (test.kind === 'refused') return phrase('workshop-file-test-compiles', { number });
  const output = unmarked(judgedPart(test, result, result));
  if (output === '') return phrase('workshop-file-test-silent', { number });
  const again = [2, 3, 4].map((seed) => java.run(files, optionsOf(SOLUTION_STEPS, seed)));
  const varies = DEFAULT_HASH.test(output) || !again.every((each) => passes(test, result, each));
  return varies ? phrase('workshop-file-test-varies', { number }) : output;
}

export function vet(java: Java, task: Task): Vetting {
  const outputs: (string | null)[] = [];
  for (const test of task.tests) {
    const found = vetTest(java, task, test);
    if (found !== null && typeof found !== 'string') return { problem: found };
    outputs.push(found);
  }
  if (!firstMiss(java, task, starterOf(task))) {
    return { problem: phrase('workshop-file-starter-passes') };
  }
  const uncaught = wrongSolutionsOf(task).find(({ code }) => !firstMiss(java, task, code));
  return uncaught
    ? { problem: phrase('workshop-file-wrong-passes', { line: quoted(uncaught.line) }) }
    : { outputs };
}
