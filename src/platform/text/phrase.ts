// Words as plain data. They can be stored, sent to a worker, and shown later in any language.

/** A message of the catalogues, with the values that it names. */
export interface Phrase {
  readonly key: string;
  readonly values: Values;
}

/** Items that the reader's language joins: "a, b and c". */
export interface List {
  readonly items: readonly Value[];
  readonly joiner: 'and' | 'or' | 'comma';
}

/** Discord's markup, such as a mention or a line that is already escaped. It is shown as it is. */
export interface Markup {
  readonly markup: string;
}

/** A command, such as `pet adopt`. It is clickable wherever Discord allows that. */
export interface CommandPath {
  readonly command: string;
}

/** A share out of 100, which is shown to three significant digits at most. */
export interface Percentage {
  readonly percent: number;
}

/** A day of the calendar, as `2027-01-11`. It is the same day for readers in every time zone. */
export interface CalendarDate {
  readonly date: string;
  /** Only its day and month, for a list. */
  readonly isBrief?: boolean;
}

/** A string is somebody's text, so it is always escaped. A number is written the reader's way. */
export type Value =
  string | number | Phrase | List | Markup | CommandPath | Percentage | CalendarDate;

export type Values = Readonly<Record<string, Value>>;

export const NO_VALUES: Values = {};

export function phrase(key: string, values = NO_VALUES): Phrase {
  return { key, values };
}

export function list(items: readonly Value[], joiner: List['joiner'] = 'and'): List {
  return { items, joiner };
}

export function percentage(percent: number): Percentage {
  return { percent };
}

export function calendarDate(date: string): CalendarDate {
  return { date };
}

export function markup(text: string): Markup {
  return { markup: text };
}

/** A moment, which each reader sees in their own zone: `R` as "in 2 minutes", `f` in full. */
export function moment(time: number, style: 'R' | 't' | 'f' = 'R'): Markup {
  return markup(`<t:${Math.ceil(time / 1000)}:${style}>`);
}

export function channelMention(id: string): Markup {
  return markup(`<#${id}>`);
}

export function memberMention(id: string): Markup {
  return markup(`<@${id}>`);
}
