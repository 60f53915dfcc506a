import {
  ButtonStyle,
  ComponentType,
  type APIButtonComponentWithCustomId,
  type APIEmbedField,
  type APISelectMenuOption,
} from 'discord-api-types/v10';
import type { Page } from '../domain/lists.js';
import { shorten, tidy } from '../domain/text.js';
import { encodeId, type ConfirmAction } from '../interaction/actions.js';
import type { Message, Row } from '../interaction/reply.js';
import { COLORS, linesThatFit } from './format.js';

export const MAX_OPTIONS = 25;
const MAX_FIELD = 1024;

const STYLES = {
  primary: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export type Button = APIButtonComponentWithCustomId;

export function button(label: string, id: string, style: keyof typeof STYLES = 'plain'): Button {
  return {
    type: ComponentType.Button,
    label: shorten(tidy(label), 80),
    custom_id: id,
    style: STYLES[style],
  };
}

export function disabledIf(isDisabled: boolean, each: Button): Button {
  return isDisabled ? { ...each, disabled: true } : each;
}

/** A row of the buttons that are present, or no row if none is. */
export function buttonRow(...buttons: (Button | false | null | undefined)[]): Row[] {
  const components = buttons.filter((each): each is Button => Boolean(each));
  return components.length > 0 ? [{ type: ComponentType.ActionRow, components }] : [];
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
      .map((option) => ({ ...option, label: shorten(tidy(option.label), 100) })),
  };
  return [{ type: ComponentType.ActionRow, components: [select] }];
}

/** First, Previous, Next and Last. */
export function pagerRow(page: Page<unknown>, idOf: (page: number) => string): Row[] {
  const { number, pageCount } = page;
  if (pageCount === 1) return [];
  // Two buttons can lead to one page, but never share an id. The codec ignores the suffix.
  const to = (label: string, target: number): Button =>
    disabledIf(
      target === number || target < 1 || target > pageCount,
      button(label, `${idOf(target)}:${label}`),
    );
  return buttonRow(
    pageCount > 2 && to('First', 1),
    to('Previous', number - 1),
    to('Next', number + 1),
    pageCount > 2 && to('Last', pageCount),
  );
}

export function pageLabel({ number, pageCount }: Page<unknown>): string {
  return `Page ${number} of ${pageCount}`;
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

/** The buttons of an "are you sure?" question. */
export function confirmRow(
  label: string,
  action: ConfirmAction,
  confirmation: string,
  owner: string,
): Row[] {
  return buttonRow(
    button(label, encodeId(action, { confirmation }, owner), 'danger'),
    button('Cancel', encodeId('cancel', { confirmation }, owner)),
  );
}
