// Reads a task's file, ours or a teacher's. docs/content.md describes it.
import { uniq } from 'es-toolkit/array';
import { TOPICS, type Topic } from '../../../classroom/course-parts.js';
import { looseKey, quoted, tidyStart } from '../../../platform/text/names.js';
import { list, phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { classesIn, gapsOf, solutionOf, type Gap, type Task, type Test } from './task.js';

/** What one message can show, in characters. */
export const ROOM = {
  name: 40,
  about: 600,
  hint: 300,
  given: 1500,
  solution: 1500,
  starter: 1500,
  test: 600,
  choice: 90,
} as const;

/** A message has five rows, and the last is for buttons. */
const MOST = { gaps: 4, choices: 8, tests: 10 } as const;

const HEADING = /^\s*\/\/\s*(given|solution|starter|test)(?:\s*\d+)?\s*(?::(.*))?$/i;
const SETTING = /^(task|topic|hint)\s*:(.*)$/i;
const CHOICE = /^\s*\/\/\s*(wrong|fault)\s*:(.*)$/i;

const TEST_KINDS = new Map<string, Test['kind']>([
  ['quiet', 'quiet'],
  ['doesnotcompile', 'refused'],
]);

interface Section {
  readonly name: string;
  /** What follows the colon of its heading. */
  readonly note: string;
  readonly lines: string[];
}

function sectionsOf(source: string): Section[] {
  const sections: Section[] = [{ name: 'head', note: '', lines: [] }];
  for (const line of source.split(/\r\n?|\n/).map((each) => each.trimEnd())) {
    const [, name, note = ''] = HEADING.exec(line) ?? [];
    if (name) sections.push({ name: name.toLowerCase(), note, lines: [] });
    else sections.at(-1)?.lines.push(line);
  }
  return sections;
}

function textOf(lines: readonly string[]): string {
  return lines.join('\n').replace(/^\n+/, '').trimEnd();
}

function fitting(part: keyof typeof ROOM, text: string): string {
  if (text.length <= ROOM[part]) return text;
  const values = { part: phrase(`workshop-part-${part}`), most: ROOM[part] };
  throw new Refusal('workshop-file-too-long', values);
}

function requireFew(what: keyof typeof MOST, items: readonly unknown[]): void {
  if (items.length > MOST[what]) throw new Refusal(`workshop-most-${what}`, { most: MOST[what] });
}

function topicNamed(typed: string): Topic | null {
  const topic = TOPICS.find((each) => each === looseKey(typed));
  if (topic || typed === '') return topic ?? null;
  throw new Refusal('workshop-file-topic', { typed: quoted(typed), topics: list(TOPICS, 'or') });
}

function headOf(lines: readonly string[]): Pick<Task, 'name' | 'topic' | 'about' | 'hint'> {
  const said = { task: '', topic: '', about: '', hint: '' };
  let open: keyof typeof said = 'about';
  for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
    if (!line.startsWith('//')) throw new Refusal('workshop-file-stray', { line: quoted(line) });
    const comment = line.slice(2).trim();
    const [, key, text = comment] = SETTING.exec(comment) ?? [];
    // Only a hint goes on over the next lines.
    open = (key?.toLowerCase() ?? (open === 'hint' ? 'hint' : 'about')) as keyof typeof said;
    said[open] += ` ${text}`;
  }
  const words = (text: string): string => tidyStart(text, 2 * ROOM.about);
  const name = fitting('name', words(said.task));
  if (name === '') throw new Refusal('workshop-file-no-name');
  return {
    name,
    topic: topicNamed(words(said.topic)),
    about: fitting('about', words(said.about)),
    hint: fitting('hint', words(said.hint)),
  };
}

/** Each `// wrong:` or `// fault:` makes a gap of the line above it. */
function linesOf(solution: string): (string | Gap)[] {
  const lines: (string | Gap)[] = [];
  for (const line of solution.split('\n')) {
    const [, kind, typed = ''] = CHOICE.exec(line) ?? [];
    if (!kind) {
      lines.push(line);
      continue;
    }
    const above = lines.pop();
    if (!above) throw new Refusal('workshop-file-stray-choice', { line: quoted(line) });
    const gap = typeof above === 'string' ? gapAt(above) : above;
    const choice = fitting('choice', typed.trim());
    const wrong = uniq([...gap.wrong, choice]);
    requireFew('choices', wrong);
    lines.push({ ...gap, wrong, fault: kind.toLowerCase() === 'fault' ? choice : gap.fault });
  }
  return lines;
}

function gapAt(line: string): Gap {
  const right = fitting('choice', line.trim());
  return { indent: line.slice(0, -right.length), right, wrong: [], fault: null };
}

/** @throws Refusal that says what is wrong with the file. Its Java is not looked at. */
export function readTask(source: string): Task {
  const sections = sectionsOf(source);
  const linesUnder = (name: string): string[] =>
    sections.flatMap((section) => (section.name === name ? section.lines : []));
  const stray = sections
    .flatMap(({ name, lines }) => lines.filter((line) => name !== 'solution' || !CHOICE.test(line)))
    .map((line) => /\/\/\s*(wrong|fault)\s*:.*/i.exec(line)?.[0])
    .find(Boolean);
  if (stray) throw new Refusal('workshop-file-stray-choice', { line: quoted(stray) });
  const task: Task = {
    ...headOf(linesUnder('head')),
    given: fitting('given', textOf(linesUnder('given'))),
    lines: linesOf(textOf(linesUnder('solution'))),
    starter: fitting('starter', textOf(linesUnder('starter'))),
    tests: sections
      .filter(({ name }) => name === 'test')
      .map(({ note, lines }) => ({
        code: fitting('test', textOf(lines)),
        kind: TEST_KINDS.get(note.toLowerCase().replace(/\s/g, '')) ?? 'plain',
      })),
  };
  const solution = fitting('solution', solutionOf(task));
  if (classesIn(solution).length === 0) throw new Refusal('workshop-file-no-solution');
  if (task.tests.length === 0) throw new Refusal('workshop-file-no-test');
  requireFew('gaps', gapsOf(task));
  requireFew('tests', task.tests);
  return task;
}
