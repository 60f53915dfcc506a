// What /class content does for any kind of file. The quiz and the workshop test their own kinds.
import { expect, it } from 'vitest';
import { notice } from '../../../src/platform/discord/components.js';
import { Refusal } from '../../../src/platform/text/refusal.js';
import { openClass } from '../../support/class.js';

/** A class whose only kind is a task that is kept by its name, and refused if it has no body. */
async function withTasks() {
  const room = await openClass();
  const tasks = new Map();
  const content = {
    name: 'task',
    example: '// task: first\nbody',
    judge: async (code) => {
      if (!code.includes('body')) throw new Refusal('code-not-text');
      return { code, name: /task: *(.*)/i.exec(code)[1] };
    },
    clash: (_parts, _guildId, { name }) => [...tasks].find(([, task]) => task.name === name)?.[0],
    save: (_parts, caller, task, id = caller.interactionId) => (tasks.set(id, task), id),
    list: () => [...tasks].map(([id, { name, reports }]) => ({ id, title: name, reports })),
    preview: (_parts, _caller, id) => (t) => notice(t.show(tasks.get(id).name)),
    text: (_parts, _guildId, id) => tasks.get(id).code,
    remove: (_parts, _caller, id) => tasks.delete(id),
  };
  const { features } = room.app().classroom;
  const others = features.splice(0).map(({ feature, parts }) => ({
    feature: { ...feature, content: undefined },
    parts,
  }));
  features.push(...others, { feature: { content }, parts: null });
  const add = (code) => room.teacher.run('/class content', code);
  return { ...room, tasks, add, codes: () => [...tasks.values()].map(({ code }) => code) };
}

it('writes, edits and removes one, and asks before it is gone', async () => {
  const { teacher, codes } = await withTasks();
  const editor = await teacher.press(await teacher.run('/class content'), 'New task');
  const saved = await teacher.submit(editor);
  expect([saved.isPrivate, codes()]).toEqual([true, ['// task: first\nbody']]);

  const code = '// task: renamed\nbody';
  const edited = await teacher.submit(await teacher.press(saved, 'Edit'), { code });
  const question = await teacher.press(edited, 'Remove');
  expect(codes()).toEqual([code]);
  expect((await teacher.press(question, 'Remove')).text).toContain('renamed is removed');
  expect(codes()).toEqual([]);
  expect((await teacher.run('/class log')).text).toMatch(/Removed[^]+Changed[^]+Added the task/);
});

it('asks before a file replaces another, and refuses an edit that would', async () => {
  const { teacher, add, codes } = await withTasks();
  await add('// task: one\nbody');
  const question = await add('\ufeff//Task: one\r\nnew body');
  expect(codes()).toEqual(['// task: one\nbody']);
  await teacher.press(question, 'Replace');

  const editor = await teacher.press(await add('// task: two\nbody'), 'Edit');
  const refused = await teacher.submit(editor, { code: '// task: one\nbody again' });
  expect(refused.text).toContain('the same as one');
  expect(codes()).toEqual(['//Task: one\nnew body', '// task: two\nbody']);
});

it('keeps what it refuses, for mending', async () => {
  const { teacher, add, codes } = await withTasks();
  const unmarked = await add('class Imp {}');
  expect(unmarked.text).toContain('does not say what it is');
  const empty = await teacher.submit(await teacher.press(unmarked, 'Fix it'), {
    code: '// task: a',
  });
  const editor = await teacher.press(empty, 'Fix it');
  expect([editor.modal.values.code, codes()]).toEqual(['// task: a', []]);
});

it('lists the reported first, pages, and gives a long one as a file', async () => {
  const { teacher, tasks } = await withTasks();
  const code = 'body\n'.repeat(801);
  for (let id = 1; id <= 26; id++)
    tasks.set(`${id}`, { name: `**${id}**`, code, reports: +(id === 9) });
  const list = await teacher.run('/class content');
  expect(list.raw).toContain('\\*\\*9\\*\\* · 🚩 1 report\n🔧 \\*\\*1');
  const last = await teacher.choose(await teacher.press(list, 'Next'), '🔧 **26**');
  expect((await teacher.press(last, 'Edit')).file.toString()).toBe(code);
});
