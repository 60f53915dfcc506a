// Holds a translation to the English catalogues, for `npm run locales` and for the tests.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, Placeable, type Expression, type Pattern } from '@fluent/syntax';
import { COMMANDS } from '../commands/index.js';
import { definitionOf, runnablesOf } from '../src/platform/discord/command.js';
import { addTranslations, audiencesOf } from '../src/platform/discord/localizations.js';
import { Catalogues, FALLBACK_LANGUAGE } from '../src/platform/text/catalogues.js';
import { COMMAND, inEnglish, Words } from '../src/platform/text/words.js';

/** The terminal program speaks English only. */
const ENGLISH_ONLY = 'terminal.ftl';

const MARKUP = /[*_`]|~~|\|\||\]\(|^(>|#+) /m;
const CODE = /```[^]*?```|`[^`]*`/g;
/** How a suggestion's label begins, which is how it is known if Discord sends it as the value. */
const LABEL_START = /^\{\$\w+\} · /;

interface Entry {
  readonly file: string;
  /** Every variant's text, with `{$name}` for a value and `{name}` for what it includes. */
  readonly text: string;
  /** The values that choose among its variants. */
  readonly selectors: string;
}

export interface Review {
  /** Each as `file: key`. English stands in for these. */
  readonly missing: string[];
  readonly faults: string[];
}

function textOf({ elements }: Pattern, selectors: string[]): string {
  const write = (part: Expression | Placeable): string => {
    if (part instanceof Placeable) return write(part.expression);
    switch (part.type) {
      case 'SelectExpression':
        selectors.push(write(part.selector));
        return part.variants.map(({ value }) => textOf(value, selectors)).join('\n');
      case 'VariableReference':
        return `{$${part.id.name}}`;
      case 'FunctionReference':
        return part.arguments.positional.map(write).join('');
      case 'MessageReference':
        return `{${part.id.name}}`;
      case 'TermReference':
        return `{-${part.id.name}}`;
      default:
        return part.value;
    }
  };
  return elements.map((each) => (each instanceof Placeable ? write(each) : each.value)).join('');
}

function readLanguage(folder: string): { entries: Map<string, Entry>; faults: string[] } {
  const entries = new Map<string, Entry>();
  const faults: string[] = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.ftl'))) {
    const add = (key: string, pattern: Pattern | null): void => {
      if (!pattern) return;
      if (entries.has(key)) faults.push(`${file}: ${key} is defined twice`);
      const selectors: string[] = [];
      entries.set(key, { file, text: textOf(pattern, selectors), selectors: selectors.join() });
    };
    for (const entry of parse(readFileSync(join(folder, file), 'utf8'), {}).body) {
      if (entry.type === 'Junk') faults.push(`${file}: not Fluent at "${entry.content.trim()}"`);
      if (entry.type === 'Term') add(`-${entry.id.name}`, entry.value);
      if (entry.type !== 'Message') continue;
      add(entry.id.name, entry.value);
      for (const { id, value } of entry.attributes) add(`${entry.id.name}.${id.name}`, value);
    }
  }
  return { entries, faults };
}

const PATHS = new Set(COMMANDS.flatMap(runnablesOf).map(([path]) => path));

function commandsIn(text: string): string[] {
  return [...text.matchAll(COMMAND)].map(([, name = '', next = '']) =>
    PATHS.has(name + next) ? `/${name}${next}` : `/${name}`,
  );
}

function valuesIn(text: string): string[] {
  return text.match(/(?<=\{)\$[\w-]+/g) ?? [];
}

function without(items: readonly string[], others: readonly string[]): string[] {
  return [...new Set(items)].filter((item) => !others.includes(item));
}

function differences(key: string, english: Entry, own: Entry): string[] {
  const allValues = ({ text, selectors }: Entry): string[] => valuesIn(text + selectors);
  const fixed = ({ text }: Entry): string[] => [...commandsIn(text), ...(text.match(CODE) ?? [])];
  const extra = without(
    [...allValues(own), ...fixed(own)],
    [...allValues(english), ...fixed(english)],
  );
  const lacking = without(
    [...valuesIn(english.text), ...fixed(english)],
    [...allValues(own), ...fixed(own)],
  );
  const start = key.includes('-choice') ? (LABEL_START.exec(english.text)?.[0] ?? '') : '';
  return [
    ...extra.map((part) => `has ${part}, which its English has not`),
    ...lacking.map((part) => `lacks ${part}`),
    ...(MARKUP.test(own.text) && !MARKUP.test(english.text) ? ['must have no markup'] : []),
    ...(own.text.startsWith(start) ? [] : [`must begin with "${start}"`]),
  ];
}

/** What Discord would not register in this language, beside the languages that share its room. */
function overlongTexts(folder: string, language: string): string[] {
  const audiences = audiencesOf(new Words(new Catalogues(folder)));
  return COMMANDS.flatMap((command) =>
    addTranslations(definitionOf(command, inEnglish()), command, audiences),
  ).filter((fault) => fault.startsWith(`${language}:`));
}

/** @param folder Holds a folder for each language. */
export function reviewTranslation(folder: string, language: string): Review {
  const english = readLanguage(join(folder, FALLBACK_LANGUAGE)).entries;
  const { entries, faults } = readLanguage(join(folder, language));
  for (const [key, own] of entries) {
    const original = english.get(key);
    const unknown = key.startsWith('-') ? [] : ['is not an English key'];
    const found = original ? differences(key, original, own) : unknown;
    for (const id of own.text.match(/(?<=\{)-?[a-z][\w-]*(?=\})/gi) ?? []) {
      if (!entries.has(id)) found.push(`includes ${id}, which is missing`);
    }
    faults.push(...found.map((fault) => `${own.file}: ${key} ${fault}`));
  }
  return {
    missing: [...english]
      .filter(([key, { file }]) => !entries.has(key) && file !== ENGLISH_ONLY)
      .map(([key, { file }]) => `${file}: ${key}`),
    faults: [...faults, ...overlongTexts(folder, language)],
  };
}
