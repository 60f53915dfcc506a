import type { OpenFeature } from '../../../classroom/hooks.js';
import { CARD_ID } from '../../../classroom/views/agenda.js';
import { pathsOf, type SlashCommand } from '../../../platform/discord/command.js';
import { button, buttonRow, restyled } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { list, type CommandPath } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';

/** The lines of /help. A command that none of them names goes under `you`. */
const GROUPS = {
  learn: ['quiz', 'lab', 'homework'],
  war: ['arena', 'war', 'creatures', 'predict'],
  pets: ['pet', 'attack', 'evolve'],
  tiles: ['mahjong', 'tile'],
} as const;

/** The way in, which has the first line to itself. */
const LEADING = 'today';

function groupOf({ name, isForStaff }: SlashCommand<never>): string {
  if (isForStaff) return 'staff';
  const named = Object.entries<readonly string[]>(GROUPS).find(([, names]) => names.includes(name));
  return named?.[0] ?? 'you';
}

/** Discord links a command with subcommands only by one of them, so it gets its first. */
function linkTo(command: SlashCommand<never>): CommandPath {
  return { command: itemAt(pathsOf(command), 0) };
}

export function helpView(
  t: Translator,
  entries: readonly SlashCommand<never>[],
  features: readonly OpenFeature[],
): Message {
  const groups = [...Object.keys(GROUPS), 'you', 'staff'].map((group) => {
    const members = entries.filter((entry) => entry.name !== LEADING && groupOf(entry) === group);
    return t(`teacher-help-group-${group}`, { commands: list(members.map(linkTo), 'comma') });
  });
  const description = lines(
    t('teacher-help-start'),
    '',
    t('teacher-help-teaches'),
    '',
    ...groups,
    '',
    t('teacher-help-more'),
  );
  const starters = features.flatMap(({ feature }) => feature.starter?.(t) ?? []);
  return {
    // A member who has turned embeds off sees nothing of any reply but plain content.
    content: t('teacher-help-embeds-off'),
    embeds: [{ color: COLORS.classroom, title: t('teacher-help-title'), description }],
    rows: [
      ...buttonRow(button(t.plain('teacher-help-button'), CARD_ID, 'primary')),
      ...buttonRow(...starters.map((starter) => restyled(starter, 'plain'))),
    ],
  };
}
