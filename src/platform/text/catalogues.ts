import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { packagePath } from '../package-root.js';
import { capitalized } from './names.js';

/** Every key is in this language, so any other may leave some out. */
export const FALLBACK_LANGUAGE = 'en';

/** A folder for each language, with a Fluent file for each feature. A folder is read on first use. */
export class Catalogues {
  readonly languages: readonly string[];
  readonly #resources = new Map<string, FluentResource[]>();

  constructor(private readonly folder = packagePath('data', 'locales')) {
    this.languages = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name)
      .sort();
  }

  /** The language that best serves one of Discord's locales, such as `en-GB`. */
  languageFor(locale: string): string {
    if (this.languages.includes(locale)) return locale;
    const related = this.languages.find(
      (tag) => baseOf(tag) === baseOf(locale) && (tag === baseOf(tag) || shareScript(tag, locale)),
    );
    return related ?? FALLBACK_LANGUAGE;
  }

  /** All of a language's messages. `transform` is applied to their own words. */
  bundleOf(language: string, transform?: (text: string) => string): FluentBundle {
    const folder = join(this.folder, language);
    const resources =
      this.#resources.get(language) ??
      readdirSync(folder)
        .filter((file) => file.endsWith('.ftl'))
        .map((file) => new FluentResource(readFileSync(join(folder, file), 'utf8')));
    this.#resources.set(language, resources);
    const bundle = new FluentBundle(language, { useIsolating: false, transform });
    for (const resource of resources) bundle.addResource(resource);
    return bundle;
  }
}

function baseOf(tag: string): string | undefined {
  return tag.split('-')[0];
}

/** Simplified Chinese does not serve a reader of Traditional Chinese. */
function shareScript(first: string, second: string): boolean {
  return new Intl.Locale(first).maximize().script === new Intl.Locale(second).maximize().script;
}

let shipped: Catalogues | undefined;

/** Those in `data/locales/`. */
export function shippedCatalogues(): Catalogues {
  return (shipped ??= new Catalogues());
}

/** A language's name for itself, such as `Deutsch`. */
export function ownNameOf(language: string): string {
  return capitalized(
    new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language,
  );
}
