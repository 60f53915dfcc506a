import { DateTime } from 'luxon';
import { itemAt } from '../../../platform/lists.js';
import { inSlices } from '../../../platform/slices.js';
import { lines } from '../../../platform/text/format.js';
import { capitalized } from '../../../platform/text/names.js';
import { calendarDate, list, markup, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { PersonalExport } from '../privacy.js';

/** A field that means nothing outside the games. It is left to the JSON file, unless it has a label. */
const INTERNAL = /^(ids?|key|seed|choice|kind|state|details)$|Ids?$/;

/** The messages that may name a code which is stored in this field. */
function namesFor(field: string, code: string): Phrase[] {
  switch (field) {
    case 'game':
    case 'source':
      return [phrase(`game-${code}`), phrase(`export-source-${code}`)];
    case 'topic':
    case 'subject':
    case 'shown':
    case 'tested':
      if (code.startsWith('team:')) return [phrase('export-subject-team')];
      return [
        phrase(`part-${code}`),
        phrase(`part-${code}-exercise`),
        phrase(`belief-name-${code}`),
      ];
    case 'kind':
      return [phrase(`export-limit-${code}`)];
    case 'stage':
      return [phrase(`export-stage-${code}`)];
    case 'type':
      return [phrase(`war-type-${code}`)];
    case 'element':
      return [phrase(`choice-element-${code}`)];
    case 'task':
      return [phrase(`task-title-${code}`)];
    case 'layout':
      return [phrase('mahjong-layout', { name: capitalized(code) })];
    default:
      return [];
  }
}

/** A row with more fields than this gets a line for each, which is easier to read on a phone. */
const MOST_ON_ONE_LINE = 4;

/** `is_ranked` and `isRanked` are both `is-ranked`. */
function kebab(name: string): string {
  return name.replace(/_|(?<=[a-z])(?=[A-Z])/g, '-').toLowerCase();
}

/** A name from the schema, for what the catalogues do not name. */
function spelledOut(name: string): string {
  return capitalized(
    kebab(name)
      .replace(/^(is|has)-|-at$/, '')
      .replaceAll('-', ' '),
  );
}

/**
 * A member's data as plain text. It knows no feature: headings and labels are looked up by the
 * names of tables and fields, and a field whose name ends in `At` is a time.
 */
export class ExportText {
  constructor(
    private readonly t: Translator,
    private readonly data: PersonalExport,
  ) {}

  /** A term's history is long, so it is written between other commands. */
  async write(): Promise<string> {
    const { t } = this;
    const { name, madeAt, timeZone, rows } = this.data;
    const held = Object.entries(rows).filter(([, each]) => each.length > 0);
    const sections = [
      underlined(t.plain('export-title'), '='),
      t.plain('export-about', { name, time: this.#time(madeAt), zone: timeZone }),
    ];
    if (held.length === 0) sections.push(t.plain('export-nothing'));
    // The longest go last, so that the short ones are found without much scrolling.
    const isLong = ({ length }: readonly object[]): number => Number(length > 20);
    for (const [source, each] of held.sort(([, a], [, b]) => isLong(a) - isLong(b))) {
      const entries: string[] = [];
      await inSlices(each.toSorted(byDate), (row) => entries.push(this.#entry(source, row)));
      const heading = t.plain('export-section', {
        heading: this.#heading(source),
        count: each.length,
      });
      sections.push(lines(underlined(heading, '-'), ...entries));
    }
    // Without the byte-order mark, some phones take the file for Latin-1.
    return `\ufeff${sections.join('\n\n')}\n`;
  }

  #time(time: number): string {
    return DateTime.fromMillis(time, { zone: this.data.timeZone }).toFormat('yyyy-MM-dd HH:mm');
  }

  #heading(source: string): string {
    const { t } = this;
    const [table = '', column = ''] = source.split('.').map(kebab);
    const name = [`${table}-${column}`, table].find((each) => t.has(`export-heading-${each}`));
    return name === undefined ? spelledOut(table) : t.plain(`export-heading-${name}`);
  }

  #entry(source: string, row: object): string {
    const fields = this.#fields(source, row);
    if (fields.length === 0) return `• ${this.t.plain('export-only-details')}`;
    const isLong = fields.length > MOST_ON_ONE_LINE || fields.some((each) => each.includes('\n'));
    return `• ${fields.join(isLong ? '\n  ' : ' · ')}`;
  }

  #fields(source: string, row: object): string[] {
    const { t } = this;
    const table = kebab(itemAt(source.split('.'), 0));
    return Object.entries(row).flatMap(([field, stored]: [string, unknown]) => {
      const name = [`${table}-${kebab(field)}`, kebab(field)].find((each) =>
        t.has(`export-field-${each}`),
      );
      if (name === undefined && INTERNAL.test(field)) return [];
      const label = name === undefined ? spelledOut(field) : t.plain(`export-field-${name}`);
      if (Array.isArray(stored) && stored.some((item) => typeof item === 'object')) {
        const heading = t.plain('export-value', { label, value: '' }).trimEnd();
        return heading + this.#numbered(source, stored as (object | null)[]);
      }
      const value = this.#value(source, field, stored);
      return value === '' ? [] : t.plain('export-value', { label, value });
    });
  }

  #value(source: string, field: string, value: unknown): string {
    const { t } = this;
    if (typeof value === 'boolean') return t.plain(value ? 'export-yes' : 'export-no');
    if (typeof value === 'string') return this.#text(field, value);
    if (typeof value === 'number') {
      if (!field.endsWith('At')) return String(value);
      return value > 0 ? this.#time(this.data.realTimeOf(source, field, value)) : '';
    }
    if (typeof value !== 'object' || value === null) return '';
    const parts = Array.isArray(value)
      ? value.map((item) => this.#value(source, field, item)).filter(Boolean)
      : this.#fields(source, value);
    return parts.length === 0 ? '' : `(${t.plain.show(list(parts.map(markup), 'comma'))})`;
  }

  /** A line for each item, so that each keeps its place. */
  #numbered(source: string, items: readonly (object | null)[]): string {
    const textOf = (item: object | null): string =>
      this.#fields(source, item ?? {}).join(' · ') || this.t.plain('export-only-details');
    return items.map((item, index) => `\n    ${index + 1}. ${textOf(item)}`).join('');
  }

  #text(field: string, text: string): string {
    const { t } = this;
    const name = namesFor(field, text).find(({ key }) => t.has(key));
    if (name) return t.plain.show(name);
    if (field !== 'period') return text;
    const [season = '', week] = text.split('/');
    if (season === 'all') return t.plain('teacher-period-all');
    return week
      ? t.plain('export-week', { season, week: calendarDate(week) })
      : t.plain('export-season', { season });
  }
}

function underlined(heading: string, mark: string): string {
  return `${heading}\n${mark.repeat(heading.length)}`;
}

/** Rows that have a day go in its order, and any others stay as they are. */
function byDate(a: { day?: unknown }, b: { day?: unknown }): number {
  if (typeof a.day !== 'string' || typeof b.day !== 'string') return 0;
  return Number(a.day > b.day) - Number(a.day < b.day);
}
