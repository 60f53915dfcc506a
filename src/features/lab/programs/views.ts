import { excerptOf, faultText, outputExcerpt } from '../../../classroom/java/code-views.js';
import { rowsOf } from '../../../classroom/java/phone-rows.js';
import { fittedTrace, tracePage } from '../../../classroom/java/trace-view.js';
import type { Result } from '../../../java/index.js';
import { button, buttonRow, joined, type Button } from '../../../platform/discord/components.js';
import { fitsModal, type Message, type Modal } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { StoredProgram } from './store.js';

/** The rows of text on a phone's screen, between a title and one row of buttons. */
const ROWS = 18;
const FILE_ROWS = 3;
const BUTTON_ROWS = 2;
const CODE_ROOM = { lines: 40, characters: 2500 };

/** Who reads a result. Staff can show theirs to the class, which then sees the code too. */
export type Audience = 'author' | 'staff' | 'class';

export function editor(t: Translator, code: string): Modal {
  const field = {
    name: 'code',
    label: t.plain('lab-editor-label'),
    description: t.plain('lab-editor-hint'),
    value: code,
    isLong: true,
  };
  return { id: encodeId('lab.run', {}), title: t.plain('lab-editor-title'), fields: [field] };
}

function editButton(label: string, { id, code }: StoredProgram): Button | false {
  return fitsModal(code) && button(label, encodeId('lab.edit', { program: id }), 'primary');
}

/** The output has the first claim to the screen, and the trace gets what is left. */
export function programView(
  t: Translator,
  program: StoredProgram,
  result: Result,
  audience: Audience,
): Message {
  const { id, code } = program;
  const { end, output } = result;
  const source = audience === 'class' ? excerptOf(code, CODE_ROOM) : undefined;
  const isIdle = end.kind === 'finished' && end.idle;
  const words = lines(
    faultText(t, end, code),
    end.kind === 'finished' && !isIdle && output === '' && t('lab-printed-nothing'),
    !fitsModal(code) && audience !== 'class' && t('lab-too-long-to-edit'),
  );
  const room = ROWS - rowsOf(words) - (audience === 'staff' ? BUTTON_ROWS : 0);
  const printed = output === '' ? undefined : outputExcerpt(output, room - 1 - FILE_ROWS);
  const rowsOfOutput = printed ? 1 + rowsOf(printed.block) + (printed.isWhole ? 0 : FILE_ROWS) : 0;
  const trace = fittedTrace(t, result, room - rowsOfOutput);
  const description = lines(source?.block, words);
  return {
    embeds: [
      {
        color: end.kind === 'finished' ? COLORS.pets : COLORS.warning,
        title: t(`lab-end-${end.kind}`),
        ...(description !== '' && { description }),
        fields: [
          ...(printed ? [{ name: t('lab-printed'), value: printed.block }] : []),
          ...trace.fields,
        ],
      },
    ],
    files: [
      ...(source?.isWhole === false ? [{ name: 'program.txt', content: code }] : []),
      ...(printed?.isWhole === false ? [{ name: 'output.txt', content: output }] : []),
    ],
    rows: buttonRow(
      editButton(t.plain(audience === 'class' ? 'lab-edit-java' : 'lab-edit'), program),
      !trace.isWhole &&
        button(t.plain('trace-all'), encodeId('lab.calls', { program: id, page: undefined })),
      audience === 'staff' &&
        button(t.plain('lab-show'), encodeId('lab.show-program', { program: id })),
    ),
  };
}

export function callsView(
  t: Translator,
  program: StoredProgram,
  result: Result,
  number: number,
): Message {
  return joined(
    tracePage(t, result, number, (page) => encodeId('lab.calls', { program: program.id, page })),
    { rows: buttonRow(editButton(t.plain('lab-edit'), program)) },
  );
}
