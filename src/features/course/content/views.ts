import type { ContentKind } from '../../../classroom/content.js';
import { confirmRow } from '../../../classroom/views/confirmation.js';
import { contentItemRow, contentListButton } from '../../../classroom/views/course.js';
import {
  button,
  buttonRow,
  joined,
  notice,
  pageFooter,
  pagerRow,
  selectRow,
} from '../../../platform/discord/components.js';
import { refusalView } from '../../../platform/discord/refusal-views.js';
import {
  MAX_FIELD_CHARACTERS,
  type Message,
  type Modal,
  type View,
} from '../../../platform/discord/reply.js';
import type { Page } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { shorten } from '../../../platform/text/names.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Refusal } from '../../../platform/text/refusal.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Item, KindName } from './shelf.js';

const LONGEST_TITLE = 60;
/** Each takes up to three lines of a phone. The menu has the whole page. */
const ITEMS_SHOWN = 4;

function lineOf({ kind, title, reports = 0, isHidden }: Item): Phrase {
  const short = typeof title === 'string' ? shorten(title, LONGEST_TITLE) : title;
  const line = phrase('content-item', { kind, title: short });
  if (isHidden) return phrase('content-item-hidden', { line });
  return reports > 0 ? phrase('content-item-reported', { line, count: reports }) : line;
}

export function listView(
  t: Translator,
  page: Page<Item>,
  kinds: readonly ContentKind[],
  owner: string,
  news?: Phrase,
): Message {
  const description = lines(
    ...page.items.slice(0, ITEMS_SHOWN).map((item) => t.show(lineOf(item))),
    page.items.length > ITEMS_SHOWN &&
      t('content-more', { count: page.items.length - ITEMS_SHOWN }),
    page.total === 0 && t('content-empty'),
    '',
    news && t.show(news),
    page.total === 0 && t('content-how'),
  );
  const options = page.items.map((item) => ({
    label: t.plain.show(lineOf(item)).replaceAll('`', ''),
    value: `${item.kind}:${item.id}`,
  }));
  const footer = pageFooter(t, page);
  return {
    embeds: [{ color: COLORS.classroom, title: t('content-title'), description, footer }],
    rows: [
      ...selectRow(encodeId('content.open', {}, owner), t.plain('content-choose'), options),
      ...pagerRow(t, page, (number) => encodeId('content.list', { page: number }, owner)),
      ...buttonRow(
        ...kinds.map(({ name: kind }) =>
          button(
            t.plain('content-button-new', { kind }),
            encodeId('content.write', { kind, id: undefined }, owner),
          ),
        ),
        ...kinds.map((kind) => kind.browseButton?.(t, owner)),
      ),
    ],
  };
}

export function itemView(
  t: Translator,
  { kind, id, isShipped }: Item,
  preview: View,
  owner: string,
  isJustSaved = false,
): Message {
  const rows = isShipped
    ? buttonRow(contentListButton(t, owner))
    : contentItemRow(t, { kind, id }, owner);
  return joined(preview(t), isJustSaved && notice(t('content-saved', { kind })), { rows });
}

/** @param draft Where the text is kept, if a modal can hold it. */
export function refusedView(
  t: Translator,
  refusal: Refusal,
  draft: string | undefined,
  owner: string,
): Message {
  const rows = buttonRow(
    draft !== undefined &&
      button(t.plain('course-button-fix'), encodeId('content.fix', { draft }, owner), 'primary'),
    contentListButton(t, owner),
  );
  return joined(refusalView(t, refusal), notice(t('content-not-saved'), rows));
}

export function replaceView(
  t: Translator,
  { kind, title }: Item,
  draft: string,
  owner: string,
): Message {
  const id = encodeId('content.replace', { draft }, owner);
  return notice(
    t('content-replace-question', { kind, title }),
    confirmRow(t, t.plain('content-button-replace'), id),
  );
}

export function removeView(
  t: Translator,
  { title }: Item,
  confirmation: string,
  owner: string,
): Message {
  const id = encodeId('content.delete', { confirmation }, owner);
  return notice(
    t('content-remove-question', { title }),
    confirmRow(t, t.plain('content-button-remove'), id),
  );
}

export function tooLongView(t: Translator, kind: KindName, code: string): Message {
  return {
    ...notice(t('content-too-long', { most: MAX_FIELD_CHARACTERS })),
    files: [{ name: `${kind}.java`, content: code }],
  };
}

export function editor(
  t: Translator,
  { kind, id, code }: { kind: KindName; id?: string | undefined; code: string },
  owner: string,
): Modal {
  return {
    id: encodeId('content.save', { kind, id }, owner),
    title: t.plain('content-editor-title', { kind }),
    fields: [
      {
        name: 'code',
        label: t.plain('content-editor-label'),
        description: t.plain('content-editor-hint', { kind }),
        value: code,
        isLong: true,
      },
    ],
  };
}
