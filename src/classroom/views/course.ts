import { among, encoderOf, orAbsent, type Actions } from '../../platform/discord/actions.js';
import { button, buttonRow, type Button } from '../../platform/discord/components.js';
import type { Row } from '../../platform/discord/reply.js';
import { list } from '../../platform/text/phrase.js';
import type { Translator } from '../../platform/text/words.js';
import type { ContentKind } from '../content.js';
import { partName, type Part } from '../course-parts.js';

export const contentKind = among(['question', 'task']);

/** Any feature may lead staff to these. The feature that draws them answers. */
export const COURSE_LINKS = {
  'course.show': {},
  'content.list': { page: Number },
  'content.write': { kind: contentKind, id: orAbsent(String) },
  'content.remove': { kind: contentKind, id: String },
} as const satisfies Actions;

const encodeId = encoderOf(COURSE_LINKS);

export function planButton(t: Translator, owner: string): Button {
  return button(t.plain('course-button-plan'), encodeId('course.show', {}, owner));
}

export function contentListButton(
  t: Translator,
  owner: string,
  label = t.plain('content-button-list'),
): Button {
  return button(label, encodeId('content.list', { page: 1 }, owner));
}

/** What staff can do with a question or a task of their own. */
export function contentItemRow(
  t: Translator,
  item: { readonly kind: ContentKind['name']; readonly id: string },
  owner: string,
): Row[] {
  return buttonRow(
    button(t.plain('content-button-edit'), encodeId('content.write', item, owner)),
    button(t.plain('content-button-remove'), encodeId('content.remove', item, owner)),
    contentListButton(t, owner),
  );
}

export function openingText(t: Translator, parts: readonly Part[]): string {
  return t('course-opening', { parts: list(parts.map(partName)) });
}
