import {
  button,
  buttonRow,
  joined,
  notice,
  restyled,
} from '../../../platform/discord/components.js';
import { refusalView } from '../../../platform/discord/refusal-views.js';
import { MAX_FIELD_CHARACTERS, type Message, type Modal } from '../../../platform/discord/reply.js';
import type { Refusal } from '../../../platform/text/refusal.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { starterOf } from '../tasks/task.js';
import type { Offered } from '../tasks/tasks.js';
import { listButton, typeButton } from './buttons.js';

/** A modal covers the task, so a first draft begins with its words. */
export function editor(t: Translator, offered: Offered, draft: string | null): Modal {
  const { id, title, about, task } = offered;
  // Java would read a backslash and a `u` even in a comment.
  const comment = t.plain.show(about).replaceAll('`', '').replaceAll('\\u', '\\ u');
  const field = {
    name: 'code',
    label: t.plain('workshop-editor-label'),
    value: draft ?? `${comment.replace(/^/gm, '// ')}\n\n${starterOf(task)}`,
    isLong: true,
  };
  return {
    id: encodeId('workshop.submit', { task: id }),
    title: t.plain.show(title),
    fields: [field],
  };
}

/** For a draft that got no verdict. No modal opens for a task that is gone, so its draft comes as a file. */
export function keptView(
  t: Translator,
  refusal: Refusal,
  { id, code, isGone }: { readonly id: string; readonly code: string; readonly isGone: boolean },
): Message {
  const edit = restyled(typeButton(t.plain('workshop-button-edit'), id), 'primary');
  return joined(
    refusalView(t, refusal),
    notice(t('workshop-draft-kept'), buttonRow(isGone ? listButton(t) : edit)),
    isGone && { files: [{ name: 'draft.java', content: code }] },
  );
}

export function longDraftView(t: Translator, { id }: Offered, draft: string): Message {
  const afresh = button(
    t.plain('workshop-button-afresh'),
    encodeId('workshop.type', { task: id, from: 'starter' }),
  );
  return {
    ...notice(t('workshop-draft-too-long', { most: MAX_FIELD_CHARACTERS }), buttonRow(afresh)),
    files: [{ name: 'draft.java', content: draft }],
  };
}
