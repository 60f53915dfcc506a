// A rule of a homework check, and how it is written in Java.
import type { MistakeId } from './mistakes.js';

/** A piece of Java source. */
export interface Java {
  readonly source: string;
}

export type Argument = Java | string | number | boolean | null;

/** One line of the student's report. It is in English, like the exercises' own sentences. */
export interface Rule {
  readonly title: string;
  /** Where to look when it fails. It names a place, and never the solution. */
  readonly place: string;
  /** The known mistakes that make it fail. */
  readonly catches?: readonly MistakeId[];
  /** Calls of the steps in data/homework. The first that fails ends the rule. */
  readonly steps: readonly Java[];
}

export function call(method: string, ...args: readonly Argument[]): Java {
  return { source: `${method}(${args.map(literal).join(', ')})` };
}

function literal(value: Argument): string {
  return typeof value === 'object' && value !== null ? value.source : JSON.stringify(value);
}

/** The step that asks for the same parent as our class has. */
export function inherits(child: { readonly name: string }): Java {
  const parent = Object.getPrototypeOf(child) as { readonly name: string };
  return call('inherits', child.name, parent.name);
}

/** The Java class that lists the rules, and inherits their steps from `stepsClass`. */
export function rulesClass(stepsClass: string, rules: readonly Rule[]): string {
  const body = rules.flatMap(({ title, place, catches, steps }) => [
    ...(catches ? [`// Catches ${catches.join(', ')}.`] : []),
    `rules.add(new Rule(${literal(title)},`,
    `        ${literal(place)}, () -> {`,
    ...steps.map(({ source }) => `    ${source};`),
    '}));',
  ]);
  return [
    'import java.util.ArrayList;',
    'import java.util.List;',
    '',
    `final class Rules extends ${stepsClass} {`,
    '    static List<Rule> all() {',
    '        List<Rule> rules = new ArrayList<>();',
    ...body.map((line) => `        ${line}`),
    '        return rules;',
    '    }',
    '}',
  ].join('\n');
}
