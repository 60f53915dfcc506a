import { stacked } from '../../../classroom/java/code-views.js';
import type { Paid } from '../../../classroom/ledger.js';
import { paidText } from '../../../classroom/views/points.js';
import { button, buttonRow, restyled, type Button } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { POINTS } from '../progress.js';
import { solutionOf } from '../tasks/task.js';
import type { Listed, Offered } from '../tasks/tasks.js';
import { listButton, taskButton, typeButton } from './buttons.js';
import { classBlock } from './task.js';

export interface Pass {
  readonly paid: Paid;
  readonly next: Listed | undefined;
  readonly isTyped: boolean;
}

function onwardButton(t: Translator, next: Listed | undefined): Button {
  return restyled(
    next ? taskButton(t.plain('workshop-button-next'), next.id) : listButton(t),
    'primary',
  );
}

export function passedView(
  t: Translator,
  { id, title }: Offered,
  { paid, next, isTyped }: Pass,
): Message {
  const description = lines(
    t('workshop-passed', { paid: paidText(paid) }),
    !isTyped && t('workshop-type-for-more', { points: POINTS }),
    !next && t('workshop-all-passed'),
  );
  return {
    embeds: [{ color: COLORS.victory, title: t.show(title), description }],
    rows: buttonRow(
      onwardButton(t, next),
      !isTyped && typeButton(t.plain('workshop-button-type'), id),
      button(t.plain('workshop-button-solution'), encodeId('workshop.solution', { task: id })),
    ),
  };
}

export function solutionView(
  t: Translator,
  { title, task }: Offered,
  next: Listed | undefined,
): Message {
  const description = stacked(classBlock(solutionOf(task)), t('workshop-solution'));
  return {
    embeds: [{ color: COLORS.victory, title: t.show(title), description }],
    rows: buttonRow(onwardButton(t, next), next && listButton(t)),
  };
}
