import { createHash } from 'node:crypto';
import { sortBy } from 'es-toolkit/array';
import { button, buttonRow, disabledIf, selectRow } from '../../../platform/discord/components.js';
import type { Message, Row } from '../../../platform/discord/reply.js';
import { lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { filled, gapsOf, isRepair, type Gap, type Picks } from '../tasks/task.js';
import type { Offered } from '../tasks/tasks.js';
import { taskButton } from './buttons.js';
import { classBlock, taskEmbeds } from './task.js';

const FIRST_MARK = 0x2460;

/** ①, ② and so on. */
function markOf(gap: number): string {
  return String.fromCodePoint(FIRST_MARK + gap);
}

/** An option's value is its line, after a sign because it cannot be empty. */
export function lineOfValue(value: string): string {
  return value.slice(1);
}

function menuOf(t: Translator, task: string, gap: Gap, index: number, pick: string | null): Row[] {
  const labelOf = (line: string): string => line || t.plain('workshop-no-line');
  // The order is always the same, and says nothing of which line is right.
  const choices = [gap.right, ...gap.wrong].map((line) => ({
    line,
    place: createHash('sha256').update(`${task}${line}`).digest('hex'),
  }));
  return selectRow(
    encodeId('workshop.pick', { task, gap: index }),
    `${markOf(index)} ${pick === null ? t.plain('workshop-pick') : labelOf(pick)}`,
    sortBy(choices, ['place']).map(({ line }) => ({ label: labelOf(line), value: `=${line}` })),
  );
}

export function menusView(t: Translator, offered: Offered, picks: Picks): Message {
  const { id, about, task } = offered;
  // A mark takes the place of the indent's end, so that the line stays as short as it was.
  const code = filled(task, (_, index) => `\0${markOf(index)} ${picks[index] ?? '…'}`).replace(
    / {0,2}\0/g,
    '',
  );
  const text = lines(t.show(about), classBlock(code), isRepair(task) && t('workshop-menus-repair'));
  const check = button(
    t.plain('workshop-button-check'),
    encodeId('workshop.check', { task: id }),
    'primary',
  );
  return {
    embeds: taskEmbeds(t, offered, text),
    rows: [
      ...gapsOf(task).flatMap((gap, index) => menuOf(t, id, gap, index, picks[index] ?? null)),
      ...buttonRow(
        disabledIf(picks.includes(null), check),
        taskButton(t.plain('workshop-button-back'), id),
      ),
    ],
  };
}
