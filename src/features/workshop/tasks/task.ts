// A task as plain data, and the Java that is put together from it.
import type { Topic } from '../../../classroom/course-parts.js';

/** A line of the solution that a menu fills. An empty choice leaves the line out. */
export interface Gap {
  readonly indent: string;
  readonly right: string;
  readonly wrong: readonly string[];
  /** The wrong line that a class to repair has here. */
  readonly fault: string | null;
}

export interface Test {
  readonly code: string;
  /** `quiet` judges only what the test itself prints, and `refused` must not compile. */
  readonly kind: 'plain' | 'quiet' | 'refused';
}

export interface Task {
  readonly name: string;
  readonly topic: Topic | null;
  readonly about: string;
  readonly hint: string;
  readonly given: string;
  /** The solution. */
  readonly lines: readonly (string | Gap)[];
  readonly starter: string;
  /** The simplest comes first. */
  readonly tests: readonly Test[];
}

/** The line chosen for each gap, or null where there is none yet. */
export type Picks = readonly (string | null)[];

export function gapsOf({ lines }: Task): Gap[] {
  return lines.filter((line) => typeof line !== 'string');
}

/** The solution with other text in its gaps. */
export function filled({ lines }: Task, textOf: (gap: Gap, index: number) => string): string {
  let index = 0;
  return lines
    .flatMap((line) => {
      if (typeof line === 'string') return line;
      const text = textOf(line, index++);
      return text === '' ? [] : line.indent + text;
    })
    .join('\n');
}

export function solutionOf(task: Task): string {
  return filled(task, ({ right }) => right);
}

/** The solution with one wrong line, for each that a menu offers. */
export function wrongSolutionsOf(task: Task): { line: string; code: string }[] {
  return gapsOf(task).flatMap((gap) =>
    gap.wrong.map((line) => ({
      line,
      code: filled(task, (each) => (each === gap ? line : each.right)),
    })),
  );
}

export function isRepair(task: Task): boolean {
  return task.starter !== '' || gapsOf(task).some(({ fault }) => fault !== null);
}

/** The classes and interfaces that begin a line. */
export function classesIn(code: string): { keyword: string; name: string }[] {
  const found = code.matchAll(/^[ \t]*(?:[a-z]+ +){0,3}(class|interface)\s+([\p{L}\d_$]+)/gmu);
  return [...found].map(([, keyword = '', name = '']) => ({ keyword, name }));
}

/** What a student begins with: the class to repair, or else empty classes. */
export function starterOf(task: Task): string {
  if (isRepair(task)) return task.starter || filled(task, ({ fault, right }) => fault ?? right);
  return classesIn(solutionOf(task))
    .map(({ keyword, name }) => `${keyword} ${name} {\n\n}`)
    .join('\n');
}

/** The stored picks that the task still offers. A class to repair begins with its own lines. */
export function picksFor(task: Task, stored: Picks): Picks {
  const isFilled = gapsOf(task).some(({ fault }) => fault !== null);
  return gapsOf(task).map(
    ({ right, wrong, fault }, index) =>
      [right, ...wrong].find((line) => line === stored[index]) ??
      (isFilled ? (fault ?? right) : null),
  );
}
