import type { APIEmbed } from 'discord-api-types/v10';
import { excerptOf, stacked } from '../../../classroom/java/code-views.js';
import { buttonRow, restyled } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { POINTS } from '../progress.js';
import { ROOM } from '../tasks/read.js';
import { gapsOf, isRepair, starterOf } from '../tasks/task.js';
import type { Offered } from '../tasks/tasks.js';
import { hintButton, listButton, menusButton, typeButton } from './buttons.js';

/** A task's classes are within this, but for the marks of gaps and longer wrong lines. */
export function classBlock(code: string): string {
  return excerptOf(code, { lines: ROOM.solution, characters: ROOM.solution + 200 }).block;
}

/** The given classes, and then the task with this text. A phone rests at the end of it. */
export function taskEmbeds(t: Translator, { title, task }: Offered, text: string): APIEmbed[] {
  return [
    ...(task.given ? [{ title: t('workshop-given'), description: classBlock(task.given) }] : []),
    { color: COLORS.classroom, title: t.show(title), description: text },
  ];
}

export function cardText(t: Translator, { about, task }: Offered): string {
  return isRepair(task)
    ? stacked(classBlock(starterOf(task)), t('workshop-repair', { about }))
    : t.show(about);
}

export function taskView(
  t: Translator,
  offered: Offered,
  own: {
    readonly hint: 'kept' | 'offered' | 'shown';
    readonly hasDraft: boolean;
    readonly isNewcomer: boolean;
  },
): Message {
  const { id, hint, task } = offered;
  const hasGaps = gapsOf(task).length > 0;
  const text = lines(
    cardText(t, offered),
    '',
    hint !== null && own.hint === 'shown'
      ? t('workshop-hint', { hint })
      : own.isNewcomer &&
          t(hasGaps ? 'workshop-ways' : 'workshop-way', { picked: POINTS, typed: 2 * POINTS }),
  );
  const isTyping = own.hasDraft || !hasGaps;
  const type = typeButton(
    t.plain(own.hasDraft ? 'workshop-button-edit' : 'workshop-button-type'),
    id,
  );
  const menus = menusButton(t.plain('workshop-button-menus'), id);
  return {
    embeds: taskEmbeds(t, offered, text),
    rows: buttonRow(
      hasGaps && restyled(menus, isTyping ? 'plain' : 'primary'),
      restyled(type, isTyping ? 'primary' : 'plain'),
      hint !== null && own.hint === 'offered' && hintButton(t, id),
      listButton(t),
    ),
  };
}
