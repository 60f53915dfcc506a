import { file, oneOf, required, type Given } from '../platform/discord/options.js';
import { toUser, type Reply } from '../platform/discord/reply.js';
import type { CommandRequest } from '../platform/discord/request.js';
import { download } from '../platform/tables/download.js';
import type { TableFormat } from '../platform/tables/format.js';
import { readTable } from '../platform/tables/table.js';
import type { Named } from '../platform/text/names.js';
import type { Phrase } from '../platform/text/phrase.js';
import type { ReplacePreview } from './confirmations.js';
import { replaceQuestionView, titleNote, type ReplaceWording } from './views/imports.js';

/** The options of an `import` subcommand. */
export const IMPORT_OPTIONS = { file: required(file()), mode: oneOf(['merge', 'replace']) };

/** What importing a table does in one game. */
export interface Import<Column extends string, Entry extends Named> {
  readonly format: TableFormat<Column, Entry>;
  readonly wording: ReplaceWording;
  merge(entries: readonly Entry[], note: Phrase | null): Reply;
  previewReplace(entries: readonly Entry[]): ReplacePreview;
}

/** Reads the file, and returns the step that merges it or asks before replacing. */
export async function prepareImport<Column extends string, Entry extends Named>(
  { options, userId }: CommandRequest<Given<typeof IMPORT_OPTIONS>>,
  table: Import<Column, Entry>,
): Promise<() => Reply> {
  const { entries, titles } = await readTable(await download(options.file), table.format);
  const note = titleNote(titles);
  if (options.mode !== 'replace') return () => table.merge(entries, note);
  return () => {
    const preview = table.previewReplace(entries);
    return toUser((t) => replaceQuestionView(t, preview, table.wording, userId, note));
  };
}
