import type { App } from '../src/app/app.js';
import type { ReplacePreview } from '../src/app/classroom/confirmations.js';
import { toUser, type Reply } from '../src/interaction/reply.js';
import type { Request } from '../src/interaction/request.js';
import { download } from '../src/tables/download.js';
import { readTable, type TableFormat } from '../src/tables/table.js';
import { replaceQuestionView, titleNote, type ReplaceWording } from '../src/views/imports.js';
import type { CommandHandler } from './command.js';

interface Import<Column extends string, Entry extends { name: string }> {
  readonly format: TableFormat<Column, Entry>;
  readonly wording: ReplaceWording;
  merge(request: Request, app: App, entries: readonly Entry[], note: string | null): Reply;
  previewReplace(request: Request, app: App, entries: readonly Entry[]): ReplacePreview;
}

/** The `import` subcommand: it reads the file, then merges it or asks before replacing. */
export function importHandler<Column extends string, Entry extends { name: string }>(
  table: Import<Column, Entry>,
): CommandHandler {
  return {
    access: 'staff',
    prepare: async (request, app) => {
      const file = await download(request.options.required('upload', 'file'));
      const { entries, titleLines } = await readTable(file, table.format);
      const note = titleNote(titleLines);
      if (request.options.optional('text', 'mode') !== 'replace') {
        return () => table.merge(request, app, entries, note);
      }
      return () => {
        const preview = table.previewReplace(request, app, entries);
        return toUser(replaceQuestionView(preview, table.wording, request.userId, note));
      };
    },
  };
}
