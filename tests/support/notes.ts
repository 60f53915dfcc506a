// A small command that opens a modal. It borrows the name and descriptions of `/roster import`.
import { encoderOf, orAbsent } from '../../src/platform/discord/actions.js';
import { button, buttonRow } from '../../src/platform/discord/components.js';
import { file } from '../../src/platform/discord/options.js';
import { overClicked, toModal, toUser } from '../../src/platform/discord/reply.js';

const ACTIONS = { 'note.edit': {}, 'note.save': { page: Number, tag: orAbsent(String) } };

export const noteId = encoderOf(ACTIONS);

/** A test may replace any part of `notes` before the request that uses it. */
export function noteCommand() {
  const notes = {
    code: 'int n = 1;',
    submits: [],
    beforeOpening: async () => undefined,
    modal: (t, userId) => ({
      id: noteId('note.save', { page: 7, tag: undefined }, userId),
      title: t.plain('pager-next'),
      fields: [
        { name: 'code', label: 'Code', description: 'Any Java', value: notes.code, isLong: true },
        { name: 'name', label: 'Name', placeholder: 'Main', isOptional: true },
      ],
    }),
    reply: (view) => overClicked(view),
  };
  const open = ({ userId }) => toModal((t) => notes.modal(t, userId));
  const save = (request) => {
    notes.submits.push(request);
    notes.code = request.fields.code;
    return notes.reply(() => ({
      embeds: [{ description: `\`\`\`java\n${notes.code}\n\`\`\`` }],
      rows: buttonRow(button('Edit', noteId('note.edit', {}))),
    }));
  };
  const prepare = async (request) => {
    await notes.beforeOpening();
    return () => (request.options.file ? toUser(() => ({ content: 'A file' })) : open(request));
  };
  const command = {
    name: 'roster',
    subcommands: { import: { access: 'read', options: { file: file() }, prepare } },
  };
  const addButtons = ({ buttons }) => {
    for (const [action, run] of Object.entries({ 'note.edit': open, 'note.save': save })) {
      buttons.set(action, { readers: ACTIONS[action], handler: { access: 'play', run } });
    }
  };
  return { notes, command, addButtons };
}
