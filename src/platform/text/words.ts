import { FALLBACK_LANGUAGE, shippedCatalogues } from './catalogues.js';
import { escape } from './escape.js';
import { Formatter } from './formatter.js';
import { tidy } from './names.js';
import type { Value, Values } from './phrase.js';

/** Writes a message of the catalogues. */
export interface Writer {
  (key: string, values?: Values): string;
  /** Writes a phrase, a list or any other value by itself. */
  show(value: Value): string;
}

/**
 * Writes in one reader's language. `t(…)` is for titles, descriptions and fields, which Discord
 * reads as markup. `t.plain(…)` is for labels, footers, choices, alt text and files.
 */
export interface Translator extends Writer {
  readonly plain: Writer;
  readonly variant?: string | undefined;
  /** Whether the catalogues have this message, for a key that is made from data. */
  has(key: string): boolean;
}

/** The markup that makes each command clickable, by its path, such as `pet adopt`. */
export type CommandMentions = ReadonlyMap<string, string>;

/** `/war`, and the word after it, which may be a subcommand. */
export const COMMAND = /(?<![\w/`<])\/([a-z]+)( [a-z-]+)?/g;

function writerOn(formatter: Formatter): Writer {
  const write = (key: string, values?: Values): string => formatter.message(key, values);
  return Object.assign(write, { show: (value: Value) => formatter.value(value) });
}

/** Hands out translators. Commands that the catalogues name become clickable once they have ids. */
export class Words {
  readonly #translators = new Map<string, Translator>();
  readonly #linked = new Map<string, string>();
  #mentions: CommandMentions = new Map();

  constructor(readonly catalogues = shippedCatalogues()) {}

  linkCommands(mentions: CommandMentions): void {
    this.#mentions = mentions;
    this.#linked.clear();
    this.#translators.clear(); // They remember what they have written.
  }

  /**
   * @param locale One of Discord's, such as `en-US`.
   * @param variant A message named `<variant>-<key>` then stands in for `<key>`.
   */
  in(locale: string, variant?: string): Translator {
    const name = variant ? `${locale} ${variant}` : locale;
    let translator = this.#translators.get(name);
    if (!translator) {
      const language = this.catalogues.languageFor(locale);
      const asMarkup = { own: (text: string) => this.#link(text), given: escape };
      const asPlain = { own: (text: string) => text, given: tidy };
      const formatter = new Formatter(this.catalogues, language, asMarkup, variant);
      translator = Object.assign(writerOn(formatter), {
        has: (key: string) => formatter.has(key),
        plain: writerOn(new Formatter(this.catalogues, language, asPlain, variant)),
        variant,
      });
      this.#translators.set(name, translator);
    }
    return translator;
  }

  #link(text: string): string {
    let linked = this.#linked.get(text);
    if (linked === undefined) {
      linked = text.replace(COMMAND, (_, name: string, next: string | undefined = '') => {
        const mention = this.#mentions.get(name + next);
        return mention ?? (this.#mentions.get(name) ?? `**/${name}**`) + next;
      });
      this.#linked.set(text, linked);
    }
    return linked;
  }
}

let shipped: Words | undefined;

/** The plain writer of each language that ships. */
export function inEveryLanguage(): Writer[] {
  const words = (shipped ??= new Words());
  return words.catalogues.languages.map((language) => words.in(language).plain);
}

/** For the terminal, for logs and for the commands' registration. */
export function inEnglish(): Writer {
  return (shipped ??= new Words()).in(FALLBACK_LANGUAGE).plain;
}
