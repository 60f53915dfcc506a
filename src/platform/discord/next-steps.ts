// A phone cannot tap a command that a reply names, so such a reply gets a button for it.
import { uniqBy } from 'es-toolkit/array';
import type { Translator } from '../text/words.js';
import { encoderOf } from './actions.js';
import { button, buttonRow, type Button } from './components.js';
import type { Message } from './reply.js';

const MOST_STEPS = 3;
const MENTION = /(?<!\\)<\/([a-z]+(?: [a-z-]+)?):\d+>/g;

/** The action of a button that runs a command. The router answers it. */
export const RUN_ACTION = 'run';

const encodeId = encoderOf({ [RUN_ACTION]: { path: String, options: String } });

/** The id of a button that runs a command, such as `pet list`, with these text options. */
export function commandId(path: string, options: Record<string, string> = {}, owner = ''): string {
  return encodeId(RUN_ACTION, { path, options: String(new URLSearchParams(options)) }, owner);
}

/** A button that runs a command with no options. One of staff's needs its `owner`. */
export function commandButton(t: Translator, path: string, owner?: string): Button {
  return button(t.plain(`step-${path.replace(' ', '-')}`), commandId(path, {}, owner));
}

export function hasButtons({ rows = [] }: Message): boolean {
  return rows.some(({ components }) =>
    components.some((each) => !('disabled' in each && each.disabled)),
  );
}

/** The paths of the commands that it names, in order. */
export function commandsNamedIn({ content, embeds = [] }: Message): string[] {
  const texts = embeds.flatMap(({ description, fields = [] }) => [
    description,
    ...fields.map(({ value }) => value),
  ]);
  return [...[content, ...texts].join('\n').matchAll(MENTION)].map(([, path = '']) => path);
}

export function withSteps(message: Message, steps: readonly Button[]): Message {
  const row = buttonRow(...uniqBy(steps, ({ custom_id: id }) => id).slice(0, MOST_STEPS));
  return { ...message, rows: [...(message.rows ?? []), ...row] };
}
