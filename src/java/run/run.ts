import { arrayOf } from '../check/model.js';
import type { Program } from '../check/tree.js';
import { libraryClass, STRING } from '../library/jdk.js';
import { callLibrary } from '../library/natives.js';
import { certain, lineOf, Stop } from '../problems.js';
import type { End, Result } from '../result.js';
import { Machine, Thrown, type Setup } from './machine.js';
import { instructionsOf } from './statements.js';
import { cutShort } from './trace.js';
import type { Throwable } from './values.js';

export function uncaught(exception: Throwable): End {
  const { info, message, cause } = exception;
  // An initialiser's failure is noticed where its class is first used, and caused further in.
  const { at } = info === libraryClass('ExceptionInInitializerError') && cause ? cause : exception;
  return {
    kind: 'threw',
    ...lineOf(at),
    exception: info.fullName,
    message: message ? cutShort(message.text) : null,
  };
}

function runMain(machine: Machine, { main }: Program): End {
  if (!main) return { kind: 'finished', idle: true };
  try {
    machine.invoke(
      main,
      null,
      main.params.map(() => machine.heap.array(arrayOf(STRING), 0)),
    );
    return { kind: 'finished', idle: false };
  } catch (error) {
    if (error instanceof Thrown) return uncaught(certain(error.exception));
    if (error instanceof Stop) return error.end;
    throw error;
  }
}

export function run(program: Program, setup: Omit<Setup, 'codeOf' | 'callLibrary'>): Result {
  const machine = new Machine(program, {
    ...setup,
    callLibrary,
    codeOf: (machine, method) =>
      machine.heap.once(instructionsOf, method, () => instructionsOf(machine, method)),
  });
  const end = runMain(machine, program);
  const { meter, trace } = machine;
  // Java prints half of a surrogate pair as a question mark.
  return {
    output: meter.output.replace(/\p{Cs}/gu, '?'),
    calls: trace.calls,
    omittedCalls: trace.omitted,
    end,
  };
}
