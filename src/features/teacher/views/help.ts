import { uniqBy } from 'es-toolkit/array';
import { CARD_ID } from '../../../classroom/views/agenda.js';
import { speaksJava } from '../../../classroom/views/no-java.js';
import {
  button,
  buttonRow,
  buttonRows,
  restyled,
  type Button,
} from '../../../platform/discord/components.js';
import { commandButton, commandId } from '../../../platform/discord/next-steps.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { list } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';

export const HELP_TOPICS = ['learn', 'war', 'pets', 'tiles', 'you', 'staff'] as const;

type Topic = (typeof HELP_TOPICS)[number];

/** A command that is not here is for staff, or goes under `you`. */
const COMMANDS_OF: Partial<Record<Topic, readonly string[]>> = {
  learn: ['quiz', 'workshop', 'lab', 'homework'],
  war: ['arena', 'war', 'creatures', 'predict'],
  pets: ['pet', 'attack', 'evolve'],
  tiles: ['mahjong', 'tile'],
};

const MOST_BUTTONS = 7;

/** A command or a subcommand that is open. */
export interface HelpEntry {
  readonly name: string;
  readonly path: string;
  readonly isForStaff?: boolean | undefined;
  readonly button: (t: Translator) => Button | false | undefined;
}

function topicOf({ name, isForStaff }: HelpEntry): Topic {
  if (isForStaff) return 'staff';
  return HELP_TOPICS.find((topic) => COMMANDS_OF[topic]?.includes(name)) ?? 'you';
}

export function helpView(t: Translator, entries: readonly HelpEntry[]): Message {
  const topics = HELP_TOPICS.filter(
    (topic) =>
      (topic !== 'learn' || speaksJava(t)) && entries.some((each) => topicOf(each) === topic),
  );
  const description = lines(
    t('teacher-help-start'),
    '',
    speaksJava(t) && t('teacher-help-teaches'),
    '',
    t('teacher-help-more'),
  );
  const opener = (about: Topic): Button =>
    button(t.plain(`teacher-help-title-${about}`), commandId('help', { about }));
  return {
    // A member who has turned embeds off sees nothing of any reply but plain content.
    content: t('teacher-help-embeds-off'),
    embeds: [{ color: COLORS.classroom, title: t('teacher-help-title'), description }],
    rows: [
      ...buttonRow(button(t.plain('teacher-help-button'), CARD_ID, 'primary')),
      ...buttonRows(topics.map(opener), 3),
    ],
  };
}

export function helpTopicView(t: Translator, topic: Topic, all: readonly HelpEntry[]): Message {
  const entries = all.filter((each) => topicOf(each) === topic);
  // Staff have thirty subcommands, which Discord lists once they type the first word.
  const named = topic === 'staff' ? uniqBy(entries, ({ name }) => name) : entries;
  const commands = list(
    named.map(({ path }) => ({ command: path })),
    'comma',
  );
  const description = lines(
    t(`teacher-help-about-${topic}`),
    '',
    entries.length > 0 && t('teacher-help-commands', { commands }),
  );
  const buttons = uniqBy(
    entries.flatMap((entry) => entry.button(t) || []),
    ({ custom_id: id }) => id,
  ).slice(0, MOST_BUTTONS);
  return {
    embeds: [{ color: COLORS.classroom, title: t(`teacher-help-title-${topic}`), description }],
    rows: buttonRows([...buttons.map((each) => restyled(each, 'plain')), commandButton(t, 'help')]),
  };
}
