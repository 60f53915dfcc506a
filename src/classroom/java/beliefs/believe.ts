// Runs a program as a student with wrong beliefs expects it to run.
import { mapValues } from 'es-toolkit/object';
import { isEqual } from 'es-toolkit/predicate';
import { JAVA_CHECKS, JAVA_RUNS } from '../../../java/index.js';
import type { Java, Mistake, Result, RunOptions, SourceFile } from '../../../java/index.js';
import { shorten } from '../../../platform/text/names.js';
import { markup, phrase, type Phrase } from '../../../platform/text/phrase.js';
import { BUILDING } from './building.js';
import { CALLS } from './calls.js';
import { LIBRARY } from './library.js';
import { BELIEFS, type Belief } from './names.js';
import type { Names, Override, Rules } from './override.js';
import { REFERENCES } from './references.js';
import { TYPES } from './types.js';

const LONGEST_NAME = 50;

/** Each falls back on those before it. */
export const OVERRIDES: Readonly<Record<Belief, Override>> = {
  ...TYPES,
  ...BUILDING,
  ...REFERENCES,
  ...LIBRARY,
  ...CALLS,
};

export interface Held {
  readonly belief: Belief;
  /** The one place where it is applied, counted as they are met. Without it, everywhere. */
  readonly spot?: number;
}

export interface Met {
  /** At how many places the belief differs from Java. */
  readonly spots: number;
  /** What really happens at one of them. */
  readonly sentence: Phrase;
  /** Whether the sentence would name other things at another of them. */
  readonly isVaried: boolean;
}

export interface Believed {
  readonly result: Result;
  /** The beliefs that differed from Java in this run, or would have if they had been held. */
  readonly met: ReadonlyMap<Belief, Met>;
}

interface Sighting {
  readonly spots: Map<unknown, number>;
  first: Names;
  last: Names;
  isVaried?: boolean;
}

function sentenceOf(belief: Belief, names: Names): Phrase {
  const values = mapValues(names, (name) => markup(`\`${shorten(name, LONGEST_NAME)}\``));
  return phrase(`belief-here-${belief}`, values);
}

/** With no belief held, the result is Java's own. */
export function runBelieving(
  java: Java,
  files: readonly SourceFile[],
  options: RunOptions,
  held: readonly Held[],
): Believed {
  const seen = new Map<Belief, Sighting>();
  let rules: Rules = { ...JAVA_CHECKS, ...JAVA_RUNS, ...options.checks, ...options.runs };
  for (const [belief, override] of Object.entries(OVERRIDES) as [Belief, Override][]) {
    const holding = held.find((each) => each.belief === belief);
    const errs = (names: Names, spot: unknown = JSON.stringify(names)): boolean => {
      const record: Sighting = seen.get(belief) ?? { spots: new Map(), first: names, last: names };
      seen.set(belief, record);
      const isNew = !record.spots.has(spot);
      if (isNew) {
        record.spots.set(spot, record.spots.size);
        record.isVaried ||= !isEqual(names, record.first);
      }
      if (!holding || (holding.spot !== undefined && holding.spot !== record.spots.get(spot)))
        return false;
      if (isNew && holding.spot !== undefined) record.first = names;
      record.last = names;
      return true;
    };
    rules = { ...rules, ...override.rules?.(rules, errs) };
  }
  const result = java.run(files, { ...options, checks: rules, runs: rules });
  // The checker stops at the place that it refuses, so that is the last one met.
  const which = result.end.kind === 'compile-error' ? 'last' : 'first';
  const met = [...seen].map(([belief, record]): [Belief, Met] => [
    belief,
    {
      spots: record.spots.size,
      isVaried: record.isVaried ?? false,
      sentence: sentenceOf(belief, record[which]),
    },
  ]);
  return { result, met: new Map(met) };
}

/** The belief, if any, by which the compiler would not mind this mistake. */
export function excuseFor(mistake: Mistake): { belief: Belief; sentence: Phrase } | undefined {
  const belief = BELIEFS.find((each) => OVERRIDES[each].excuses?.includes(mistake.key));
  return belief && { belief, sentence: sentenceOf(belief, mistake.values) };
}
