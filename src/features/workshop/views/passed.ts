import type { Paid } from '../../../classroom/ledger.js';
import { paidText } from '../../../classroom/views/points.js';
import { buttonRow, restyled } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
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

export function passedView(
  t: Translator,
  { id, title, task }: Offered,
  { paid, next, isTyped }: Pass,
): Message {
  const description = lines(
    t('workshop-solution'),
    classBlock(solutionOf(task)),
    t('workshop-passed', { paid: paidText(paid) }),
    !isTyped && t('workshop-type-for-more', { points: POINTS }),
    !next && t('workshop-all-passed'),
  );
  return {
    embeds: [{ color: COLORS.victory, title: t.show(title), description }],
    rows: buttonRow(
      next && restyled(taskButton(t.plain('workshop-button-next'), next.id), 'primary'),
      !isTyped && typeButton(t.plain('workshop-button-type'), id),
      listButton(t),
    ),
  };
}
