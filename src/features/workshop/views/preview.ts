import { buttonRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { lines } from '../../../platform/text/format.js';
import { tidyStart } from '../../../platform/text/names.js';
import type { Translator } from '../../../platform/text/words.js';
import { gapsOf } from '../tasks/task.js';
import type { Offered } from '../tasks/tasks.js';
import { taskButton } from './buttons.js';
import { cardText, taskEmbeds } from './task.js';

const LONGEST_OUTPUT = 30;

/** A teacher's task as a student will see it, and what its tests expect. */
export function previewView(
  t: Translator,
  offered: Offered,
  outputs: readonly (string | null)[],
): Message {
  const description = lines(
    ...outputs.map((output, index) =>
      output === null
        ? t('workshop-preview-refused', { number: index + 1 })
        : t('workshop-preview-prints', {
            number: index + 1,
            output: tidyStart(output.trim().replaceAll('\n', ' ⏎ '), LONGEST_OUTPUT),
          }),
    ),
    gapsOf(offered.task).length === 0 && t('workshop-preview-no-gaps'),
  );
  return {
    embeds: [...taskEmbeds(t, offered, cardText(t, offered)), { description }],
    rows: buttonRow(taskButton(t.plain('workshop-button-try'), offered.id)),
  };
}
