import { button, type Button } from '../../../platform/discord/components.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';

export function listButton(t: Translator): Button {
  return button(t.plain('workshop-button-list'), encodeId('workshop.list', { page: undefined }));
}

export function taskButton(label: string, task: string): Button {
  return button(label, encodeId('workshop.task', { task }));
}

export function typeButton(label: string, task: string): Button {
  return button(label, encodeId('workshop.type', { task, from: undefined }));
}

export function menusButton(label: string, task: string): Button {
  return button(label, encodeId('workshop.menus', { task }));
}

export function hintButton(t: Translator, task: string): Button {
  return button(t.plain('workshop-button-hint'), encodeId('workshop.hint', { task }));
}
