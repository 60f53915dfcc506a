import {
  ButtonStyle,
  ComponentType,
  type APIButtonComponentWithCustomId,
  type APIEmbedField,
  type APIEmbedFooter,
  type APISelectMenuOption,
} from 'discord-api-types/v10';
import { chunk } from 'es-toolkit/array';
import type { Page } from '../lists.js';
import { COLORS, linesThatFit } from '../text/format.js';
import { shorten, tidy } from '../text/names.js';
import { phrase, type Phrase } from '../text/phrase.js';
import type { Translator } from '../text/words.js';
import type { Message, Row } from './reply.js';

export const MAX_OPTIONS = 25;
const MAX_IN_ROW = 5;
const MAX_FIELD = 1024;

const STYLES = {
  primary: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export type Button = APIButtonComponentWithCustomId;

/** Discord refuses an empty label, and a name that an older release stored may look blank. */
export function labelOf(text: string, limit: number): string {
  return shorten(tidy(text), limit) || '?';
}

export function button(label: string, id: string, style: keyof typeof STYLES = 'plain'): Button {
  return {
    type: ComponentType.Button,
    label: labelOf(label, 80),
    custom_id: id,
    style: STYLES[style],
  };
}

export function restyled(each: Button, style: keyof typeof STYLES): Button {
  return { ...each, style: STYLES[style] };
}

export function disabledIf(isDisabled: boolean, each: Button): Button {
  return isDisabled ? { ...each, disabled: true } : each;
}

/** A row of the buttons that are present, or no row if none is. */
export function buttonRow(...buttons: (Button | false | null | undefined)[]): Row[] {
  const components = buttons.filter((each): each is Button => Boolean(each));
  return components.length > 0 ? [{ type: ComponentType.ActionRow, components }] : [];
}

/** As many rows as these buttons need. */
export function buttonRows(buttons: readonly Button[], perRow = MAX_IN_ROW): Row[] {
  return chunk(buttons, perRow).flatMap((row) => buttonRow(...row));
}

/** A select in which exactly `picks` options are chosen, or no row if it has too few. */
export function selectRow(
  id: string,
  placeholder: string,
  options: readonly APISelectMenuOption[],
  picks = 1,
): Row[] {
  if (options.length < picks) return [];
  const select = {
    type: ComponentType.StringSelect as const,
    custom_id: id,
    placeholder,
    min_values: picks,
    max_values: picks,
    options: options
      .slice(0, MAX_OPTIONS)
      .map((option) => ({ ...option, label: labelOf(option.label, 100) })),
  };
  return [{ type: ComponentType.ActionRow, components: [select] }];
}

/** First, Previous, Next and Last. */
export function pagerRow(
  t: Translator,
  page: Page<unknown>,
  idOf: (page: number) => string,
): Row[] {
  const { number, pageCount } = page;
  if (pageCount === 1) return [];
  // Two buttons can lead to one page, but never share an id. The codec ignores the suffix.
  const to = (step: string, target: number): Button =>
    disabledIf(
      target === number || target < 1 || target > pageCount,
      button(t.plain(`pager-${step}`), `${idOf(target)}:${step}`),
    );
  return buttonRow(
    pageCount > 2 && to('first', 1),
    to('previous', number - 1),
    to('next', number + 1),
    pageCount > 2 && to('last', pageCount),
  );
}

export function pageLabel({ number, pageCount }: Page<unknown>): Phrase {
  return phrase('page-of', { number, count: pageCount });
}

/** Which page this is, unless it is the only one. */
export function pageFooter(t: Translator, page: Page<unknown>): APIEmbedFooter | undefined {
  return page.pageCount > 1 ? { text: t.plain.show(pageLabel(page)) } : undefined;
}

/** A list as one field, or as several where one would be too long. */
export function listFields(name: string, list: readonly string[]): APIEmbedField[] {
  if (list.length === 0) return [];
  const first = linesThatFit(list, MAX_FIELD);
  if (first.length === 0) throw new Error(`A line under "${name}" is too long for a field.`);
  return [{ name, value: first.join('\n') }, ...listFields('\u200b', list.slice(first.length))];
}

/** A short message with no title of its own. */
export function notice(description: string, rows: readonly Row[] = []): Message {
  return { embeds: [{ color: COLORS.classroom, description }], rows };
}

/** Several messages as one. */
export function joined(...all: (Message | false | undefined)[]): Message {
  const messages = all.filter((each): each is Message => Boolean(each));
  return {
    embeds: messages.flatMap(({ embeds = [] }) => embeds),
    rows: messages.flatMap(({ rows = [] }) => rows),
    files: messages.flatMap(({ files = [] }) => files),
  };
}
