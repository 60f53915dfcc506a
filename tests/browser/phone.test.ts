import { expect, it } from 'vitest';
import { openClass } from '../support/class.js';
import { answerLineup, sendLineup } from '../support/lineups.js';
import { BLUE, makeGuild, RED } from '../support/people.js';
import { fitsPhone, measure, recordMessages, show } from './phone.js';
import { playTwoDays } from './two-days.js';

/** A class with teams, a class list and a daily post. Its second day is a Monday. */
async function openTerm(locale) {
  const { members, ...rest } = makeGuild();
  const inTeam = (member, index) => ({ ...member, locale, roleIds: [[RED, BLUE][index % 2].id] });
  const guild = { ...rest, locale, members: members.map(inTeam) };
  const room = await openClass({ guilds: [guild], startsAt: '2027-01-10T09:00:00Z', step: 1000 });
  await room.teacher.run('/class settings time-zone:UTC');
  await room.teacher.run('/class enrol', 'id\ns1\ns2\ns3\ns4');
  await room.teacher.run('/class schedule time:8am');
  for (const { name } of [RED, BLUE]) await room.teacher.run(`/class team role:${name}`);
  return room;
}

it.each(['en-US', 'de', 'es-ES'])(
  "fits each reply of a student's first two days on a phone, in %s",
  async (locale) => {
    const room = await openTerm(locale);
    const { teacher, ada, ben } = room;
    const all = recordMessages(room);
    const pressed = await playTwoDays(room, async (day) => {
      await room.sendPosts();
      if (day === 1) return;
      await answerLineup(ben, await sendLineup(ada, ben));
      // Her pet evolves in today's hunt.
      await teacher.run('/class award member:Ada xp:13000');
    });
    expect(pressed).toEqual(
      expect.arrayContaining(['arena.result', 'workshop.pick', 'credit.form']),
    );

    const recorded = all.filter(({ isPrivate, userId }) => !isPrivate || userId !== teacher.id);
    const page = await show(recorded, ada);
    const sizes = await measure(page);
    const tall = sizes.flatMap((size, index) => {
      const { title, description } = recorded[index].embeds[0] ?? {};
      return fitsPhone(size) ? [] : [`${size.height} px: ${title ?? description}`];
    });
    expect(tall).toEqual([]);
  },
  120_000,
);

it('fails a reply that is too tall, or that ends in its code', async () => {
  const room = await openClass();
  const recorded = recordMessages(room);
  await room.ada.run('/today');
  const rows = 'row\n'.repeat(30);
  const code = `\`\`\`\n${rows}\`\`\``;
  const texts = ['Short', rows, `Pick one.\n${code}`, `${code}\nPick one.`];
  const messages = texts.map((description, id) => ({
    ...recorded[0],
    id,
    embeds: [{ description }],
  }));
  const sizes = await measure(await show(messages, room.ada));
  expect(sizes.map(fitsPhone)).toEqual([true, false, false, true]);
});
