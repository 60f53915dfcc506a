// The descriptions of commands and options, and the labels of choices, in other languages.
import { Locale, type LocalizationMap } from 'discord-api-types/v10';
import { sum } from 'es-toolkit/math';
import { groupBy } from '../lists.js';
import { FALLBACK_LANGUAGE } from '../text/catalogues.js';
import type { Value } from '../text/phrase.js';
import type { Translator, Words } from '../text/words.js';
import type { Options } from './options.js';

/** Discord's limits: for one text, and for all of a command, counting each text's longest translation. */
const MAX_TEXT = 100;
const MAX_COMMAND = 8000;

/** A language, and the locales of Discord's that it serves. */
export interface Audience {
  readonly language: string;
  readonly locales: readonly Locale[];
  readonly t: Translator;
}

/** A command, a subcommand or an option, as Discord registers it. */
export interface RegisteredPart {
  readonly name: string;
  readonly description: string;
  description_localizations?: LocalizationMap | null | undefined;
  readonly required?: boolean | undefined;
  readonly options?: readonly RegisteredPart[] | undefined;
  readonly choices?: readonly RegisteredChoice[] | undefined;
}

interface RegisteredChoice {
  readonly name: string;
  name_localizations?: LocalizationMap | null | undefined;
  readonly value: string | number;
}

/** The same part, as the code defines it. */
interface Source {
  readonly options?: Options;
  readonly subcommands?: Readonly<Record<string, Source>>;
}

/** One text that can be translated. */
interface Slot {
  readonly english: string;
  /** The length of the longest version so far. */
  longest: number;
  readonly write: (t: Translator) => string;
  readonly add: (translations: LocalizationMap) => void;
}

export function audiencesOf(words: Words): Audience[] {
  const served = groupBy(Object.values(Locale), (locale) => words.catalogues.languageFor(locale));
  served.delete(FALLBACK_LANGUAGE);
  return [...served].map(([language, locales]) => ({ language, locales, t: words.in(language) }));
}

/**
 * Adds every translation that Discord will take. One that is too long would stop the start, so
 * English stands in for it.
 * @returns What was left out, for the translator.
 */
export function addTranslations(
  definition: RegisteredPart,
  source: Source,
  audiences: readonly Audience[],
): string[] {
  const slots = slotsOf(definition, source, `command-${definition.name}`);
  const room = MAX_COMMAND - untranslatedLength(definition);
  const faults: string[] = [];
  for (const { language, locales, t } of audiences) {
    const all = slots.map((slot) => ({ slot, text: slot.write(t) || slot.english }));
    for (const each of all.filter(({ text }) => text.length > MAX_TEXT)) {
      faults.push(`${language}: "${each.text}" is over ${MAX_TEXT} characters`);
      each.text = each.slot.english;
    }
    if (sum(all.map(({ slot, text }) => Math.max(slot.longest, text.length))) > room) {
      faults.push(`${language}: /${definition.name} is over ${MAX_COMMAND} characters in all`);
      continue;
    }
    for (const { slot, text } of all.filter((each) => each.text !== each.slot.english)) {
      slot.longest = Math.max(slot.longest, text.length);
      slot.add(Object.fromEntries(locales.map((locale) => [locale, text])));
    }
  }
  return faults;
}

function untranslatedLength({ name, choices = [], options = [] }: RegisteredPart): number {
  const values = choices.map(({ value }) => String(value).length);
  return name.length + sum(values) + sum(options.map(untranslatedLength));
}

function slotsOf(part: RegisteredPart, source: Source, key: string): Slot[] {
  const inner = (part.options ?? []).flatMap((child) => {
    const subcommand = source.subcommands?.[child.name];
    if (subcommand) return slotsOf(child, subcommand, `${key}-${child.name}`);
    const labels = source.options?.[child.name]?.labels?.();
    return [
      descriptionSlot(child, `${key}.${child.name}`),
      ...(child.choices ?? []).map((choice, at) => choiceSlot(child.name, choice, labels?.[at])),
    ];
  });
  return [descriptionSlot(part, key), ...inner];
}

function descriptionSlot(part: RegisteredPart, key: string): Slot {
  return {
    english: part.description,
    longest: part.description.length,
    write: (t) => t.plain(key),
    add: (more) =>
      (part.description_localizations = { ...part.description_localizations, ...more }),
  };
}

function choiceSlot(option: string, choice: RegisteredChoice, label: Value | undefined): Slot {
  const id = `${option}-${choice.value}`;
  return {
    english: choice.name,
    longest: choice.name.length,
    write: (t) => {
      if (label !== undefined) return t.plain.show(label);
      return t.has(`choice-${id}`) ? t.plain(`choice-${id}`) : choice.name;
    },
    add: (more) => (choice.name_localizations = { ...choice.name_localizations, ...more }),
  };
}
