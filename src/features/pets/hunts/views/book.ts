import {
  button,
  buttonRow,
  disabledIf,
  pageLabel,
  selectRow,
  type Button,
} from '../../../../platform/discord/components.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { list, phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { elementText } from '../../views/parts.js';
import { huntId } from '../actions.js';
import type { Frame } from '../gallery.js';
import type { Book, BookEntry } from '../wilderness.js';
import { attachGallery, huntButton, speciesPortrait } from './parts.js';

const PORTRAIT_SIZE = 160;

function canAdopt({ status }: BookEntry): boolean {
  return status !== 'roaming' && status !== 'coming';
}

function entryText(t: Translator, { species, status, week }: BookEntry, number: number): string {
  const { name, hp, attack } = species;
  const element = species.element ? elementText(species.element) : phrase('pets-never-evolves');
  return lines(
    t('pets-book-entry', { number, name, hp, attack }),
    t(`pets-book-status-${status}`, { element, week: week ?? 0 }),
  );
}

function frameOf(entry: BookEntry, index: number): Frame {
  const { species } = entry;
  const forms = species.element ? [false, true] : [false];
  return {
    portraits: forms.map((isEvolved) => speciesPortrait(species, isEvolved)),
    number: index + 1,
    isDimmed: entry.status === 'coming',
  };
}

export function bookView(t: Translator, { page, week, beatenCount }: Book): Message {
  const { file, link } = attachGallery(
    'book',
    t.plain('pets-book-picture', { names: list(page.items.map(({ species }) => species.name)) }),
    {
      frames: page.items.map(frameOf),
      columns: 2,
      frameWidth: 2.5 * PORTRAIT_SIZE,
      frameHeight: PORTRAIT_SIZE,
    },
  );
  const description = lines(...page.items.map((entry, index) => entryText(t, entry, index + 1)));
  const adoptable = page.items
    .filter(canAdopt)
    .map(({ species: { name } }) => ({ label: name, value: name }));
  const title = t('pets-book-title', { beaten: beatenCount, total: page.total });
  const turn = (step: string, to: number): Button =>
    disabledIf(
      to < 1 || to > page.pageCount,
      button(t.plain(`pager-${step}`), huntId('book.page', { page: to })),
    );
  const footer = { text: t.plain('pets-book-footer', { week, page: pageLabel(page) }) };
  return {
    embeds: [{ color: COLORS.pets, title, description, image: link, footer }],
    files: [file],
    rows: [
      ...selectRow(huntId('book.adopt', {}), t.plain('pets-book-menu'), adoptable),
      ...buttonRow(turn('previous', page.number - 1), turn('next', page.number + 1), huntButton(t)),
    ],
  };
}
