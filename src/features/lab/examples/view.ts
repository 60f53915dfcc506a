import { codeBlock } from '../../../classroom/java/code-views.js';
import { traceFields } from '../../../classroom/java/trace-view.js';
import type { Result } from '../../../java/index.js';
import { button, buttonRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { writeCase, type LabCase } from './case.js';
import type { Example } from './example.js';

export interface ExampleRun {
  readonly labCase: LabCase;
  readonly example: Example;
  readonly code: string;
  readonly result: Result;
}

/**
 * A phone rests at the bottom of a message, so the Java comes first and what it did comes last.
 * @param canShow Whether the reader is offered to post it in the channel.
 */
export function exampleView(
  t: Translator,
  { labCase, example, code, result }: ExampleRun,
  canShow: boolean,
): Message {
  const written = writeCase(labCase);
  const { title, sentences } = example.explain(result);
  const neighbours = example.neighbours
    .map(({ label, labCase: other }) => ({ label, id: writeCase(other) }))
    // Swapping twins changes nothing, or repeats another button, whose id Discord would refuse.
    .filter(
      ({ id }, index, all) => id !== written && all.findIndex((each) => each.id === id) === index,
    )
    .map(({ label, id }) => button(t.plain.show(label), encodeId('lab.try', { written: id })));
  return {
    embeds: [
      {
        color: labCase.exercise === 'war' ? COLORS.war : COLORS.pets,
        description: codeBlock(code),
        fields: [
          { name: t('lab-printed'), value: codeBlock(result.output.trimEnd(), '') },
          ...traceFields(t, result),
          { name: t.show(title), value: lines(...sentences.map((each) => t.show(each))) },
        ],
      },
    ],
    rows: [
      ...buttonRow(...neighbours),
      ...buttonRow(
        button(t.plain('lab-edit-java'), encodeId('lab.java', { written }), 'primary'),
        canShow && button(t.plain('lab-show'), encodeId('lab.show', { written })),
      ),
    ],
  };
}
