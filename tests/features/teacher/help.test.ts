import { expect, it } from 'vitest';
import { COMMANDS } from '../../../commands/index.js';
import { runnablesOf } from '../../../src/platform/discord/command.js';
import { openClass } from '../../support/class.js';

it('tells a member who sees no embeds how to turn them on', async () => {
  const { ada } = await openClass();
  expect((await ada.run('/help')).message.content).toContain('Show embeds');
});

it('has topics that name every command, in private, and play nothing', async () => {
  const { ada, dump } = await openClass();
  const [, ...topics] = (await ada.run('/help')).buttons;
  const before = dump();
  const named = [];
  for (const topic of topics) {
    const help = await ada.run('/help');
    const page = await ada.press(help, topic);
    expect([page.title, page.message.id]).toEqual([topic, help.message.id]);
    named.push(...Array.from(page.raw.matchAll(/<\/([a-z -]+):\d+>/g), ([, path]) => path));
    expect((await ada.press(page, 'Help')).title).toBe('Welcome to Menagerie');
  }
  const paths = COMMANDS.flatMap((command) =>
    runnablesOf(command).slice(0, command.isForStaff ? 1 : undefined),
  ).map(([path]) => path);
  expect(named.toSorted()).toEqual(paths.filter((path) => path !== 'help').sort());
  expect(dump()).toEqual(before);
});

it("gives staff's buttons only to staff", async () => {
  const { ada, teacher } = await openClass();
  expect((await ada.run('/help about:staff')).buttons).toEqual(['Help']);
  expect((await teacher.run('/help about:staff')).buttons).toEqual([
    'Settings',
    'Course plan',
    'Questions and tasks',
    'Daily post',
    'Help',
  ]);
  const settings = await teacher.press(await teacher.run('/help about:staff'), 'Settings');
  expect(settings.text).toBe((await teacher.run('/class settings')).text);
});
