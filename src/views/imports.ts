import type { ReplacePreview } from '../app/classroom/confirmations.js';
import { count, listed } from '../domain/text.js';
import type { ConfirmAction } from '../interaction/actions.js';
import type { Message } from '../interaction/reply.js';
import { toCsvFile, type Cell } from '../tables/csv.js';
import { confirmRow, notice } from './components.js';
import { COLORS, lines, someNames } from './format.js';

const NAMES_SHOWN = 25;

export interface ReplaceWording {
  readonly title: string;
  readonly effect: string;
  readonly action: ConfirmAction;
}

/** Says which lines of a file were passed over, so that none is lost unnoticed. */
export function titleNote(titleLines: readonly number[]): string | null {
  if (titleLines.length === 0) return null;
  const shown = listed(titleLines.slice(0, 20).map(String));
  return `Skipped as a title: ${titleLines.length === 1 ? 'line' : 'lines'} ${shown}.`;
}

/** Shows what an import in `replace` mode would remove, and asks. */
export function replaceQuestionView(
  { confirmationId, arriving, leaving }: ReplacePreview,
  about: ReplaceWording,
  owner: string,
  note: string | null,
): Message {
  const description = lines(
    `The file has ${count(arriving, 'row')}. ${about.effect}`,
    note,
    '',
    leaving.length > 0
      ? `**${count(leaving.length, 'name')} would go:** ${someNames(leaving, NAMES_SHOWN)}`
      : 'No name would go.',
  );
  return {
    embeds: [{ color: COLORS.warning, title: about.title, description }],
    rows: confirmRow('Replace', about.action, confirmationId, owner),
    files: leaving.length > NAMES_SHOWN ? [leavingFile(leaving)] : [],
  };
}

function leavingFile(names: readonly string[]): { name: string; content: string } {
  return { name: 'would-go.csv', content: toCsvFile([['name'], ...names.map((name) => [name])]) };
}

export function csvView(description: string, name: string, cells: readonly Cell[][]): Message {
  return { ...notice(description), files: [{ name, content: toCsvFile(cells) }] };
}
