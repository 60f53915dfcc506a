import type { Message } from '../interaction/reply.js';
import { button, buttonRow } from './components.js';
import { COLORS, lines } from './format.js';

export interface HelpEntry {
  readonly name: string;
  readonly description: string;
  readonly isForStaff: boolean;
  readonly starter?: { readonly label: string; readonly customId: string } | undefined;
}

export function helpView(entries: readonly HelpEntry[]): Message {
  const forStaff = entries.filter(({ isForStaff }) => isForStaff);
  const description = lines(
    ...entries
      .filter(({ isForStaff }) => !isForStaff)
      .map((entry) => `**/${entry.name}** ${entry.description}`),
    '',
    `For staff: ${forStaff.map(({ name }) => `**/${name}**`).join(', ')}`,
  );
  const starters = entries.map(
    ({ starter }) => starter && button(starter.label, starter.customId, 'primary'),
  );
  return {
    embeds: [{ color: COLORS.classroom, title: 'Menagerie: pick a game', description }],
    rows: buttonRow(...starters),
  };
}
