import { CARD_ID } from '../../../classroom/views/agenda.js';
import { speaksJava } from '../../../classroom/views/no-java.js';
import { button, buttonRow, restyled, type Button } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { list } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';

/** The lines of /help. A command that none of them names goes under `you`. */
const GROUPS = {
  learn: ['quiz', 'workshop', 'lab', 'homework'],
  war: ['arena', 'war', 'creatures', 'predict'],
  pets: ['pet', 'attack', 'evolve'],
  tiles: ['mahjong', 'tile'],
} as const;

/** The way in, which has the first line to itself. */
const LEADING = 'today';

/** A command that is open. Discord links one with subcommands only by one of them, its `path`. */
export interface HelpEntry {
  readonly name: string;
  readonly path: string;
  readonly isForStaff?: boolean | undefined;
}

function groupOf({ name, isForStaff }: HelpEntry): string {
  if (isForStaff) return 'staff';
  const named = Object.entries<readonly string[]>(GROUPS).find(([, names]) => names.includes(name));
  return named?.[0] ?? 'you';
}

export function helpView(
  t: Translator,
  entries: readonly HelpEntry[],
  starters: readonly Button[],
): Message {
  const groups = [...Object.keys(GROUPS), 'you', 'staff'].map((group) => {
    if (group === 'learn' && !speaksJava(t)) return undefined;
    const members = entries.filter((entry) => entry.name !== LEADING && groupOf(entry) === group);
    const links = members.map(({ path }) => ({ command: path }));
    return t(`teacher-help-group-${group}`, { commands: list(links, 'comma') });
  });
  const description = lines(
    t('teacher-help-start'),
    '',
    speaksJava(t) && t('teacher-help-teaches'),
    '',
    ...groups,
    '',
    t('teacher-help-more'),
  );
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
