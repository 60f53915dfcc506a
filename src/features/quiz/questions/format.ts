// A question's file: Java, and comments such as `// topic: casts`. See docs/content.md.
import { EXERCISES, TOPICS } from '../../../classroom/course-parts.js';
import { shorten } from '../../../platform/text/names.js';
import { list, markup, phrase, type Phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { LEVELS, type Level, type Question, type Subject } from './question.js';

/** A modal holds the file, and one message holds the code with its answers. */
export const MOST = { file: 4000, code: 2000, lines: 50, answer: 120, sentence: 300 } as const;

const SUBJECTS: readonly Subject[] = [...TOPICS, ...EXERCISES];
const SETTING = /^\s*\/\/+\s*(topic|level|ask|rule|wrong|because)\s*[:：](.*)$/i;
const USUAL_LEVEL = 2;

export interface Draft {
  readonly topic: Subject;
  readonly level: Level;
  /** Undefined leaves it to whether the code compiles. */
  readonly asks: Question['asks'] | undefined;
  readonly rule: Phrase | null;
  readonly wrong: readonly { readonly output: string; readonly because: Phrase | null }[];
  /** What a student sees. */
  readonly lines: readonly string[];
  /** For each of those, its number in the file. */
  readonly numbers: readonly number[];
}

interface Setting {
  readonly name: string;
  readonly value: string;
}

function ownWords({ name, value }: Setting): Phrase {
  if (value.length > MOST.sentence)
    throw new Refusal('asked-sentence-too-long', { name, most: MOST.sentence });
  return phrase('asked-own-words', { text: value });
}

/** The one value of a setting, which must be among the choices. */
function chosen<Choice extends string | number>(
  settings: readonly Setting[],
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const found = settings
    .filter((each) => each.name === name)
    .map(({ value }) => {
      const word = value.toLowerCase().replace(/^\p{P}+|\p{P}+$/gu, '');
      const choice = choices.find((each) => String(each) === word);
      if (choice !== undefined) return choice;
      const allowed = choices.map((each) => markup(`\`${each}\``));
      throw new Refusal('asked-unknown-value', {
        name,
        value: shorten(value, 40),
        choices: list(allowed, 'or'),
      });
    });
  if (new Set(found).size > 1) throw new Refusal('asked-set-twice', { name });
  return found[0];
}

/** @throws Refusal if a setting is wrong, or the question is too big. */
export function readDraft(text: string): Draft {
  if (text.length > MOST.file) throw new Refusal('asked-file-too-big', { most: MOST.file });
  const settings: Setting[] = [];
  const rows = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const [, name, value = ''] = SETTING.exec(line) ?? [];
    if (name) settings.push({ name: name.toLowerCase(), value: value.trim() });
    return name ? [] : { line: line.trimEnd(), number: index + 1 };
  });
  const shown = rows.slice(
    rows.findIndex(({ line }) => line),
    rows.findLastIndex(({ line }) => line) + 1,
  );
  const topic = chosen(settings, 'topic', SUBJECTS);
  if (!topic) throw new Refusal('asked-needs-topic');
  const lines = shown.map(({ line }) => line);
  // A message shows a tab, and a backtick, as two characters.
  if (lines.length > MOST.lines || lines.join('\n').replace(/[\t`]/g, '  ').length > MOST.code)
    throw new Refusal('asked-code-too-big', { lines: MOST.lines, characters: MOST.code });

  const rules = settings.filter(({ name, value }) => name === 'rule' && value);
  const rule = { name: 'rule', value: rules.map(({ value }) => value).join(' ') };
  return {
    topic,
    level: chosen(settings, 'level', LEVELS) ?? USUAL_LEVEL,
    asks: chosen(settings, 'ask', ['output', 'line'] as const),
    rule: rule.value ? ownWords(rule) : null,
    wrong: settings.flatMap(({ name, value }, index) => {
      if (name !== 'wrong' || !value) return [];
      const next = settings[index + 1];
      const because = next?.name === 'because' && next.value ? ownWords(next) : null;
      return { output: value.replaceAll('\\n', '\n'), because };
    }),
    lines,
    numbers: shown.map(({ number }) => number),
  };
}
