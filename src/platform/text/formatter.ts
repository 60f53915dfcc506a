import type { FluentBundle, FluentVariable } from '@fluent/bundle';
import { FALLBACK_LANGUAGE, type Catalogues } from './catalogues.js';
import { NO_VALUES, type List, type Value, type Values } from './phrase.js';

/** How text is finished for the place where it is shown. */
export interface Style {
  /** Applied to the catalogue's own words. */
  readonly own: (text: string) => string;
  /** Applied to everybody else's. */
  readonly given: (text: string) => string;
}

const LIST_FORMATS: Record<List['joiner'], Intl.ListFormatOptions> = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  comma: { type: 'conjunction', style: 'narrow' },
};

const PERCENT_FORMAT = { style: 'percent', maximumSignificantDigits: 3 } as const;
const DATE_FORMAT = { dateStyle: 'long', timeZone: 'UTC' } as const;
const BRIEF_DATE_FORMAT = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;

/** Writes the catalogues' messages in one language and one style. */
export class Formatter {
  readonly #bundle: FluentBundle;
  readonly #fallback: Formatter | undefined;
  readonly #lists = new Map<List['joiner'], Intl.ListFormat>();
  #numbers: Intl.NumberFormat | undefined;
  #percentages: Intl.NumberFormat | undefined;
  #dates: Intl.DateTimeFormat | undefined;
  #briefDates: Intl.DateTimeFormat | undefined;

  constructor(
    catalogues: Catalogues,
    private readonly language: string,
    private readonly style: Style,
    private readonly variant?: string,
  ) {
    this.#bundle = catalogues.bundleOf(language, style.own);
    if (language !== FALLBACK_LANGUAGE) {
      this.#fallback = new Formatter(catalogues, FALLBACK_LANGUAGE, style, variant);
    }
  }

  /**
   * @param wanted A message's id, or `id.attribute`.
   * @throws Error if no catalogue has the key, or a value that it names is not given.
   */
  message(wanted: string, values: Values = NO_VALUES): string {
    const varied = this.variant && `${this.variant}-${wanted}`;
    const key = varied && this.has(varied) ? varied : wanted;
    const dot = key.indexOf('.');
    const found = this.#bundle.getMessage(dot < 0 ? key : key.slice(0, dot));
    const pattern = dot < 0 ? found?.value : found?.attributes[key.slice(dot + 1)];
    const errors: Error[] = [];
    const text = pattern && this.#bundle.formatPattern(pattern, this.#variables(values), errors);
    if (text && errors.length === 0) return text;
    if (this.#fallback) return this.#fallback.message(key, values);
    throw new Error(`Cannot write ${key}: ${errors[0]?.message ?? 'no catalogue has it'}.`);
  }

  has(key: string): boolean {
    return this.#bundle.hasMessage(key) || (this.#fallback?.has(key) ?? false);
  }

  value(value: Value): string {
    if (typeof value === 'string') return this.style.given(value);
    if (typeof value === 'number') return this.#number(value);
    if ('key' in value) return this.message(value.key, value.values);
    if ('percent' in value) return this.#percentage(value.percent);
    if ('date' in value && value.isBrief) {
      this.#briefDates ??= new Intl.DateTimeFormat(this.language, BRIEF_DATE_FORMAT);
      return this.#briefDates.format(new Date(value.date));
    }
    if ('date' in value) {
      this.#dates ??= new Intl.DateTimeFormat(this.language, DATE_FORMAT);
      return this.#dates.format(new Date(value.date));
    }
    if ('markup' in value) return value.markup;
    if ('command' in value) return this.style.own(`/${value.command}`);
    return this.#listFormat(value.joiner).format(value.items.map((item) => this.value(item)));
  }

  /** Numbers stay numbers, so that a message can choose its plural by them. A sum is never -0. */
  #variables(values: Values): Record<string, FluentVariable> {
    const variables: Record<string, FluentVariable> = {};
    for (const name in values) {
      const value = values[name] as Value;
      variables[name] = typeof value === 'number' ? value + 0 : this.value(value);
    }
    return variables;
  }

  #number(value: number): string {
    this.#numbers ??= new Intl.NumberFormat(this.language);
    return this.#numbers.format(value + 0);
  }

  #percentage(percent: number): string {
    this.#percentages ??= new Intl.NumberFormat(this.language, PERCENT_FORMAT);
    return this.#percentages.format(percent / 100);
  }

  #listFormat(joiner: List['joiner']): Intl.ListFormat {
    const format =
      this.#lists.get(joiner) ?? new Intl.ListFormat(this.language, LIST_FORMATS[joiner]);
    this.#lists.set(joiner, format);
    return format;
  }
}
