import { encoderOf, type Actions } from '../../platform/discord/actions.js';
import { button, type Button } from '../../platform/discord/components.js';
import { list } from '../../platform/text/phrase.js';
import type { Translator } from '../../platform/text/words.js';
import { partName, type Part } from '../course-parts.js';

/** Any feature may lead staff to these. The feature that draws them answers. */
export const COURSE_LINKS = {
  'course.show': {},
  'content.list': { page: Number },
} as const satisfies Actions;

const encodeId = encoderOf(COURSE_LINKS);

export function planButton(t: Translator, owner: string): Button {
  return button(t.plain('course-button-plan'), encodeId('course.show', {}, owner));
}

export function contentListButton(t: Translator, owner: string): Button {
  return button(t.plain('content-button-list'), encodeId('content.list', { page: 1 }, owner));
}

export function openingText(t: Translator, parts: readonly Part[]): string {
  return t('course-opening', { parts: list(parts.map(partName)) });
}
