import { expect, it, vi } from 'vitest';
import { COMMANDS } from '../../../commands/index.js';
import { MAX_FIELD_CHARACTERS, toChannel, toModal } from '../../../src/platform/discord/reply.js';
import { invalidForm } from '../../../src/playground/stand-in/api-error.js';
import { openClass } from '../../support/class.js';
import { noteCommand, noteId } from '../../support/notes.js';
import { OPENAPI, openApiFaults } from '../../support/openapi.js';
import { expectRefusal } from '../../support/people.js';
import { shownTexts } from '../../support/pseudo-locale.js';

const OPEN = '/roster import';

async function openNotes(options?) {
  const room = await openClass(options);
  const { notes, command, addButtons } = noteCommand();
  await room.restart({ commands: [command, COMMANDS.find(({ name }) => name === 'class')] });
  addButtons(room.app());
  const calls = [];
  room.standIn.onCall = (call) => void calls.push(call);
  return { ...room, notes, calls };
}

it('opens a modal from a command and from a button, and routes each submit', async () => {
  const { ada, notes, calls } = await openNotes();
  const form = await ada.with({ locale: 'de' }).run(OPEN);
  expect(form.modal).toEqual({ title: 'Weiter', values: { code: 'int n = 1;', name: '' } });
  expect(
    shownTexts(calls[0])
      .map(({ text }) => text)
      .sort(),
  ).toEqual(['Any Java', 'Code', 'Main', 'Name', 'Weiter']);

  const saved = await ada.submit(form, { code: 'a\n  b' });
  expect(saved.isPrivate).toBe(true);
  expect(notes.submits[0].args).toEqual({ page: 7, tag: undefined });
  expect(notes.submits[0].fields).toEqual({ code: 'a\n  b', name: '' });

  await ada.submit(await ada.run(OPEN), { code: 'newer' });
  const again = await ada.press(saved, 'Edit');
  expect(again.modal.values.code).toBe('newer');
  const edited = await ada.submit(again, { code: 'c' });
  expect(edited.message.id).toBe(saved.message.id);
  expect(edited.text).toBe('java\nc\n');
  if (OPENAPI) expect(calls.flatMap(openApiFaults)).toEqual([]);
});

it('holds a submit to its owner and to a pause', async () => {
  const { ada, ben, teacher, notes } = await openNotes();
  const form = await ada.run(OPEN);
  const { modal } = notes;
  notes.modal = (t) => modal(t, ada.id);
  expectRefusal(await ben.submit(await ben.run(OPEN)), 'whoever ran the command');
  await teacher.run('/class pause minutes:5');
  expectRefusal(await ada.submit(form), /paused/);
  expect(notes.submits).toEqual([]);
});

it('cuts long words, and never a value', async () => {
  const { ada, notes, logs, refusals } = await openNotes({ expectsFaults: true });
  const long = '😀'.repeat(200);
  let value = '😀'.repeat(MAX_FIELD_CHARACTERS);
  notes.modal = () => ({
    id: noteId('note.save', { page: 1, tag: undefined }),
    title: long,
    fields: [{ name: 'code', label: long, description: long, placeholder: long, value }],
  });
  expect((await ada.run(OPEN)).modal).toEqual({
    title: `${'😀'.repeat(22)}…`,
    values: { code: value },
  });
  value += 'x';
  expectRefusal(await ada.run(OPEN), 'something went wrong');
  expect(logs).toEqual([expect.stringContaining('too long for a modal')]);
  expect(refusals).toEqual([]);
});

it('asks for another try in private after a deferral, and still takes a late submit', async () => {
  const { ada, notes, calls } = await openNotes();
  const late = { lateByMs: 1600 };
  const [form, other] = [await ada.run(OPEN), await ada.run(OPEN, undefined, late)];
  expect((await ada.submit(other, { code: 'late' }, late)).text).toContain('late');
  notes.reply = toChannel;
  const posted = await ada.submit(form);
  expectRefusal(await ada.press(posted, 'Edit', late), 'try again');

  calls.length = 0;
  notes.beforeOpening = () => vi.waitFor(() => expect(calls).toHaveLength(1));
  expectRefusal(await ada.run(OPEN, undefined, late), 'try again');
});

it('asks for another try when Discord refuses the modal', async () => {
  const { ada, standIn } = await openNotes({ expectsFaults: true });
  standIn.onCall = ({ body }) => {
    if (body.type === 9) throw invalidForm('no');
  };
  expectRefusal(await ada.run(OPEN), 'The form could not open');
});

it('says nothing more when a command that opened a modal is delivered twice', async () => {
  const room = await openNotes({ expectsFaults: true });
  const { exchange, redeliver } = room.ada.send(OPEN);
  await exchange.answered;
  redeliver();
  await vi.waitFor(() => expect(room.refusals).toHaveLength(1));
  await room.ada.run(OPEN);
  expect(room.calls.map(({ body }) => body.type)).toEqual([9, 9, 9]);
});

it('treats a modal in answer to a submit as a fault of the handler', async () => {
  const { ada, notes, logs } = await openNotes({ expectsFaults: true });
  notes.reply = () => toModal((t) => notes.modal(t, ada.id));
  expectRefusal(await ada.submit(await ada.run(OPEN)), 'nothing was changed');
  expect(logs).toEqual([expect.stringContaining('cannot open another')]);
});
