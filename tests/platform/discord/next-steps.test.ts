import { expect, it } from 'vitest';
import { notice } from '../../../src/platform/discord/components.js';
import { commandButton } from '../../../src/platform/discord/next-steps.js';
import { toChannel, toUser } from '../../../src/platform/discord/reply.js';
import { COMMANDS } from '../../../commands/index.js';
import { openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';

/** A class whose /war gives this reply. */
async function classThatSays(reply) {
  const room = await openClass();
  const war = { name: 'war', access: 'read', run: () => reply };
  await room.restart({ commands: [war, ...COMMANDS.filter(({ name }) => name !== 'war')] });
  return room;
}

const naming =
  (...paths) =>
  (t) =>
    notice(paths.map((command) => t.show({ command })).join(' '));

it('gives a reply the buttons of the first commands that it names', async () => {
  const paths = ['credit', 'class team', 'credit', 'today', 'help', 'profile'];
  const { ada } = await classThatSays(toUser(naming(...paths)));
  const reply = await ada.run('/war');
  expect(reply.buttons).toEqual(['My credit', 'My day', 'Help']);
  expect((await ada.press(reply, 'My credit')).text).toBe((await ada.run('/credit')).text);
});

it('offers no button that only asks the same again', async () => {
  const { teacher } = await openClass();
  const typed = await teacher.run('/class schedule');
  const pressed = await teacher.press(await teacher.run('/help about:staff'), 'Daily post');
  for (const seen of [typed, pressed]) {
    expect(seen.text).toContain('use /class schedule');
    expect(seen.buttons).not.toContain('Daily post');
  }
});

it('takes no command from what a member typed', async () => {
  const { ada } = await classThatSays(toUser((t) => notice(t.show('</credit:1> /credit'))));
  expect((await ada.run('/war')).buttons).toEqual([]);
});

it("offers staff's command only in a private reply to that same command", async () => {
  const { teacher } = await classThatSays(toUser(naming('class log')));
  expect((await teacher.run('/war')).buttons).toEqual([]);
  const paused = await teacher.run('/class pause minutes:5');
  expect(paused.buttons).toEqual(['End the pause']);
  expect((await paused.announcement()).buttons).toEqual([]);
});

it("lets nobody but its owner press a button for staff's command", async () => {
  const view = (t) => notice('…', [{ type: 1, components: [commandButton(t, 'class log')] }]);
  const { ada } = await classThatSays(toChannel(view));
  expectRefusal(await ada.press(await ada.run('/war'), 'Staff log'), 'whoever ran the command');
});
