// Understands words that are typed in any shipped language, by each language's typing.ftl.
import type { FluentBundle } from '@fluent/bundle';
import { FALLBACK_LANGUAGE, shippedCatalogues, type Catalogues } from './catalogues.js';
import { looseKey } from './names.js';
import type { Phrase } from './phrase.js';
import { inEveryLanguage } from './words.js';

/** A word can mean one thing in the lab and another on a tile, so each topic has its own list. */
export type Topic = 'type' | 'creature' | 'pet' | 'tile';

/** As an attribute's name, it marks words that add nothing, such as articles. */
const SKIP = 'skip';
/** A letter of a script that puts spaces between its words. */
const SPACED = String.raw`[^\P{L}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;

/** A pattern for any of these words, the longest first, but not for a part of a longer word. */
export function anyWordOf(words: readonly string[]): string {
  const inWord = `(?<=${SPACED})(?=${SPACED})`;
  const options = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'));
  return `(?!${inWord})(?:${options.join('|') || '(?!)'})(?!${inWord})`;
}

/** The words of some topics, in every language but English. */
export class Vocabulary {
  /** The English for each word, by the word's loose key. */
  readonly meanings = new Map<string, string>();
  readonly #pattern: RegExp;

  constructor(catalogues: Catalogues, topics: readonly Topic[]) {
    for (const language of catalogues.languages.filter((each) => each !== FALLBACK_LANGUAGE)) {
      const bundle = catalogues.bundleOf(language);
      for (const topic of topics) this.#read(bundle, `typing-${topic}`);
    }
    this.#pattern = new RegExp(anyWordOf([...this.meanings.keys()]), 'gu');
  }

  /** The loose key of what was typed, with each word that is known here put into English. */
  toEnglish(typed: string): string {
    return looseKey(typed)
      .replace(this.#pattern, (word) => ` ${this.meanings.get(word) ?? word} `)
      .replace(/ +/g, ' ')
      .trim();
  }

  wordsFor(english: string): string[] {
    return [...this.meanings.keys()].filter((word) => this.meanings.get(word) === english);
  }

  #read(bundle: FluentBundle, id: string): void {
    for (const [name, pattern] of Object.entries(bundle.getMessage(id)?.attributes ?? {})) {
      const english = name === SKIP ? '' : name.replaceAll('-', ' ');
      for (const word of bundle
        .formatPattern(pattern, {}, [])
        .split(/[,，、]/)
        .map(looseKey)) {
        if (word !== '') this.meanings.set(word, english);
      }
    }
  }
}

const vocabularies = new Map<string, Vocabulary>();

/** The shipped words of these topics, which are read on first use. */
export function vocabulary(...topics: Topic[]): Vocabulary {
  const found = vocabularies.get(topics.join()) ?? new Vocabulary(shippedCatalogues(), topics);
  vocabularies.set(topics.join(), found);
  return found;
}

/** Whether the text is this suggestion's label, which Discord can send in place of its value. */
export function isLabel(typed: string, label: Phrase): boolean {
  return inEveryLanguage().some((t) => looseKey(t.show(label)) === looseKey(typed));
}
