import { codeBlock } from '../../../classroom/java/code-views.js';
import { traceFields } from '../../../classroom/java/trace-view.js';
import type { Result } from '../../../java/index.js';
import { button, buttonRow, selectRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { writeCase, type LabCase } from './case.js';
import type { Example } from './example.js';
import { comment } from './java.js';

export interface ExampleRun {
  readonly labCase: LabCase;
  readonly example: Example;
  readonly result: Result;
}

/** The Java, and under it each value that it changed. */
function javaOf(t: Translator, { setUp, pets, action, watched }: Example, output: string): string {
  const printed = output.trimEnd().split('\n');
  const changes = watched.flatMap((expression, index) => {
    const [before, after] = [printed[index], printed.at(index - watched.length)];
    return before === after ? [] : comment(expression, `${before} → ${after}`);
  });
  const named = Object.entries(pets ?? {}).flatMap(([variable, { name, level }]) =>
    comment(variable, t.plain('lab-pet-at-level', { name, level })),
  );
  return [...(pets ? named : setUp), action, ...changes].join('\n');
}

/**
 * A phone rests at the bottom of a message, so the Java comes first and what it did comes last.
 * @param canShow Whether the reader is offered to post it in the channel.
 */
export function exampleView(
  t: Translator,
  { labCase, example, result }: ExampleRun,
  canShow: boolean,
): Message {
  const written = writeCase(labCase);
  const { title, sentences } = example.explain(result);
  const neighbours = example.neighbours
    .map(({ label, labCase: other }) => ({ label, id: writeCase(other) }))
    // Swapping twins changes nothing, or repeats another option, which Discord would refuse.
    .filter(
      ({ id }, index, all) => id !== written && all.findIndex((each) => each.id === id) === index,
    )
    .map(({ label, id }) => ({ label: t.plain.show(label), value: id }));
  return {
    embeds: [
      {
        color: labCase.exercise === 'war' ? COLORS.war : COLORS.pets,
        description: codeBlock(javaOf(t, example, result.output)),
        fields: [
          ...traceFields(t, result),
          { name: t.show(title), value: lines(...sentences.map((each) => t.show(each))) },
        ],
      },
    ],
    rows: [
      ...selectRow(encodeId('lab.try', { written }), t.plain('lab-change'), neighbours),
      ...buttonRow(
        button(t.plain('lab-edit-java'), encodeId('lab.java', { written })),
        canShow && button(t.plain('lab-show'), encodeId('lab.show', { written })),
      ),
    ],
  };
}
