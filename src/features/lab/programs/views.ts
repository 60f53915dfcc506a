import { excerptOf, faultText } from '../../../classroom/java/code-views.js';
import { traceFields } from '../../../classroom/java/trace-view.js';
import type { Result } from '../../../java/index.js';
import { button, buttonRow } from '../../../platform/discord/components.js';
import { fitsModal, type Message, type Modal } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { StoredProgram } from './store.js';

const OUTPUT_ROOM = { lines: 10, characters: 600 };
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

export function programView(
  t: Translator,
  { id, code }: StoredProgram,
  result: Result,
  audience: Audience,
): Message {
  const { end, output } = result;
  const source = audience === 'class' ? excerptOf(code, CODE_ROOM) : undefined;
  const printed = output === '' ? undefined : excerptOf(output, OUTPUT_ROOM, '');
  const isIdle = end.kind === 'finished' && end.idle;
  const description = lines(
    source?.block,
    faultText(t, end, code),
    end.kind === 'finished' && !isIdle && !printed && t('lab-printed-nothing'),
    !fitsModal(code) && audience !== 'class' && t('lab-too-long-to-edit'),
  );
  return {
    embeds: [
      {
        color: end.kind === 'finished' ? COLORS.pets : COLORS.warning,
        title: t(`lab-end-${end.kind}`),
        ...(description !== '' && { description }),
        fields: [
          ...(printed ? [{ name: t('lab-printed'), value: printed.block }] : []),
          ...traceFields(t, result, end.kind === 'finished' ? 10 : 6),
        ],
      },
    ],
    files: [
      ...(source?.isWhole === false ? [{ name: 'program.txt', content: code }] : []),
      ...(printed?.isWhole === false ? [{ name: 'output.txt', content: output }] : []),
    ],
    rows: buttonRow(
      fitsModal(code) &&
        button(
          t.plain(audience === 'class' ? 'lab-edit-java' : 'lab-edit'),
          encodeId('lab.edit', { program: id }),
          'primary',
        ),
      audience === 'staff' &&
        button(t.plain('lab-show'), encodeId('lab.show-program', { program: id })),
    ),
  };
}
