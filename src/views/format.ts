import { formatNumber, tidy } from '../domain/text.js';

/** Markup anywhere in a line, the marks that open a block, and the joints of a link or an emoji. */
const MARKUP = /[\\*_~`|<[\]@]|^[>#-]|(?<=^\d+)\.|:(?=\/\/|[\w+-]+:)|\.(?=gg\/)/gi;

/** The one way that users' text enters a message: it shows as typed, and does nothing. */
export function escape(text: string): string {
  return tidy(text).replace(MARKUP, '\\$&');
}

export function bold(text: string): string {
  return `**${escape(text)}**`;
}

/** A moment, which each reader sees in their own zone: `R` as "in 2 minutes", `f` in full. */
export function timestamp(time: number, style: 'R' | 't' | 'f' = 'R'): string {
  return `<t:${Math.ceil(time / 1000)}:${style}>`;
}

/** The first few names, escaped, and how many more there are. */
export function someNames(names: readonly string[], most: number): string {
  const more = names.length > most ? ` and ${formatNumber(names.length - most)} more` : '';
  return names.slice(0, most).map(escape).join(', ') + more;
}

/** Lines of text, without those that are absent. An empty string is kept, as a gap. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts
    .filter((part) => typeof part === 'string')
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** As many of the first lines as fit in `room` characters. */
export function linesThatFit(all: readonly string[], room: number): string[] {
  let used = 0;
  return all.filter((line) => (used += line.length + 1) <= room);
}

export const COLORS = {
  war: 0xd9482b,
  pets: 0x3ba55d,
  mahjong: 0x1f8a70,
  classroom: 0x5865f2,
  victory: 0xf1c40f,
  warning: 0xe67e22,
} as const;
