import { createHash } from 'node:crypto';
import type { APISelectMenuOption } from 'discord-api-types/v10';
import { sortBy } from 'es-toolkit/array';
import { stacked } from '../../../classroom/java/code-views.js';
import {
  button,
  buttonRow,
  disabledIf,
  MAX_OPTIONS,
  selectRow,
} from '../../../platform/discord/components.js';
import type { Message, Row } from '../../../platform/discord/reply.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { filled, gapsOf, isRepair, type Picks } from '../tasks/task.js';
import type { Offered } from '../tasks/tasks.js';
import { taskButton } from './buttons.js';
import { classBlock, taskEmbeds } from './task.js';

const FIRST_MARK = 0x2460;

/** ①, ② and so on. */
function markOf(gap: number): string {
  return String.fromCodePoint(FIRST_MARK + gap);
}

/** An option's value is its gap, `=` and its line. In older messages it has no gap. */
export function lineOfValue(value: string): string {
  return value.slice(value.indexOf('=') + 1);
}

/** The lines that a gap does not hold now. Their order is fixed, and says nothing of which is right. */
function optionsOf(t: Translator, { id, task }: Offered, picks: Picks): APISelectMenuOption[][] {
  const placeOf = (line: string): string =>
    createHash('sha256').update(`${id}${line}`).digest('hex');
  return gapsOf(task).map(({ right, wrong }, gap) =>
    sortBy(
      [right, ...wrong].map((line) => ({ line, place: placeOf(line) })),
      ['place'],
    )
      .filter(({ line }) => line !== picks[gap])
      .map(({ line }) => ({
        label: `${markOf(gap)} ${line || t.plain('workshop-no-line')}`,
        value: `${gap}=${line}`,
      })),
  );
}

/** One menu: for the first empty gap, or else for changing any. Only a huge task needs one for each. */
function menusOf(t: Translator, offered: Offered, picks: Picks): Row[] {
  const task = offered.id;
  const options = optionsOf(t, offered, picks);
  const menuOf = (gap: number): Row[] =>
    selectRow(
      encodeId('workshop.pick', { task, gap }),
      t.plain('workshop-pick', { mark: markOf(gap) }),
      options[gap] ?? [],
    );
  if (picks.includes(null)) return menuOf(picks.indexOf(null));
  return options.flat().length > MAX_OPTIONS
    ? options.flatMap((_, gap) => menuOf(gap))
    : selectRow(
        encodeId('workshop.change', { task }),
        t.plain('workshop-button-change'),
        options.flat(),
      );
}

export function menusView(t: Translator, offered: Offered, picks: Picks): Message {
  const { id, about, task } = offered;
  // A mark takes the place of the indent's end, so that the line stays as short as it was.
  const code = filled(task, (_, index) => `\0${markOf(index)} ${picks[index] ?? '…'}`).replace(
    / {0,2}\0/g,
    '',
  );
  const text = stacked(
    classBlock(code),
    t.show(about),
    isRepair(task) && t('workshop-menus-repair'),
  );
  const check = button(
    t.plain('workshop-button-check'),
    encodeId('workshop.check', { task: id }),
    'primary',
  );
  return {
    embeds: taskEmbeds(t, offered, text),
    rows: [
      ...menusOf(t, offered, picks),
      ...buttonRow(
        disabledIf(picks.includes(null), check),
        taskButton(t.plain('workshop-button-back'), id),
      ),
    ],
  };
}
