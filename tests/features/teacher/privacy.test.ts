import { expect, it, vi } from 'vitest';
import { loadSqlite } from '../../../src/platform/database/sqlite.js';
import { fillEveryTable } from '../../support/busy-class.js';
import { DAY, openClass } from '../../support/class.js';
import { expectRefusal, makeGuild } from '../../support/people.js';
import { launch, openStandIn } from '../../support/program.js';
import { answerDaily } from '../../support/quiz.js';
import { takeFirstPair } from '../../support/solitaire.js';

const erase = async (person) => person.press(await person.run('/privacy delete'), 'Erase my data');
const exportOf = async (person) => JSON.parse((await person.run('/privacy export')).file);

/** `table.column` for every cell in which this text appears. */
function cellsWith(tables, text) {
  const cells = Object.entries(tables).flatMap(([table, rows]) =>
    rows.flatMap((row) =>
      Object.keys(row)
        .filter((column) => `${row[column]}`.includes(text))
        .map((column) => `${table}.${column}`),
    ),
  );
  return [...new Set(cells)].sort();
}

it('exports and erases every column that holds member ids', async () => {
  const room = await openClass();
  await fillEveryTable(room);
  const db = new (loadSqlite())(room.path, { readonly: true });
  const bySchema = db
    .prepare(
      `SELECT tables.name || '.' || keys."from" FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
       WHERE keys."table" = 'members' AND keys."from" <> 'guild_id'`,
    )
    .pluck()
    .all();
  db.close();

  const people = [room.teacher, room.ada, room.ben];
  const seen = new Set();
  for (const person of people) {
    const exported = await exportOf(person);
    for (const cell of cellsWith(room.dump(), person.id)) {
      expect(exported[cell]?.length, `${cell} is exported`).toBeGreaterThan(0);
      seen.add(cell);
    }
    const others = room.students.filter((other) => other !== person).map(({ id }) => id);
    expect(JSON.stringify(exported)).not.toMatch(
      new RegExp(['dice', 'faces', ...others].join('|')),
    );
  }
  expect([...seen].sort()).toEqual(['members.id', ...bySchema].sort());

  for (const person of people) {
    await erase(person);
    expect([cellsWith(room.dump(), person.id), cellsWith(room.dump(), person.name)]).toEqual([
      [],
      [],
    ]);
  }
});

it("leaves the others' games whole", async () => {
  const room = await openClass();
  const { question, duel, board } = await fillEveryTable(room);
  const { ada, ben } = room;
  await erase(ada);
  expect((await takeFirstPair(ben, board)).text).toContain('30 tiles left');
  expect((await ben.press(question, 'Give')).isPrivate).toBe(false);
  expectRefusal(await ben.press(duel, 'Attack'), 'That battle is over');
  expect((await ben.run('/attack')).text).toContain('Pet of Ben');
});

it("does not refill the day's allowances, and keeps them only for the day", async () => {
  const { teacher, ada, wait, restart, dump } = await openClass();
  await teacher.run('/class settings war-moves:2');
  await ada.run('/war moves:2');
  await erase(ada);
  expectRefusal(await ada.run('/war'), 'war moves for today');
  wait(DAY + 1000);
  await restart();
  expect([dump().allowances, dump().handled_interactions]).toEqual([[], []]);
});

it('never deletes a server that is being played in', async () => {
  const { ada, app, clock, wait, dump } = await openClass();
  for (let week = 0; week < 6; week++) {
    await ada.run('/pet adopt species:Ashkit');
    await app().housekeeping.sweep(() => clock.now, {
      serves: () => true,
      isMemberOf: () => week === 0,
    });
    wait(7 * DAY);
  }
  expect(dump().pets).toHaveLength(6);
});

it.each(['https://example.org/my_class_(2)', undefined])(
  'shows the link %s',
  async (privacyUrl) => {
    const { ada } = await openClass({ parts: { privacyUrl } });
    await ada.run('/pet adopt species:Ashkit');
    for (const line of ['/help', '/privacy export', '/privacy settings', '/privacy delete'])
      expect(/is used: <(.*)>/.exec((await ada.run(line)).raw)?.[1]).toBe(privacyUrl);
  },
);

it('turns challenges off', async () => {
  const { ada, ben } = await openClass();
  for (const person of [ada, ben]) await person.run('/pet adopt species:Ashkit');
  await ben.run('/privacy settings challenges:false');
  expectRefusal(await ada.run('/attack target:Ben'), 'Ben is not taking challenges');
});

it('deletes a server 30 days after removal, unless the bot returns, and never for an outage', async () => {
  const guilds = [0, 1, 2].map((index) => makeGuild(index));
  const [removed, returning, down] = guilds;
  const room = await openClass({ guilds });
  const { standIn, people, wait, restart, dump } = room;
  await fillEveryTable(room);
  for (const guild of guilds) await people(guild).teacher.run('/class settings energy:5');
  const leaving = () =>
    dump()
      .guilds.filter((guild) => guild.left_at)
      .map(({ id }) => id);
  standIn.removeGuild(down.id, true);
  for (const { id } of [removed, returning]) standIn.removeGuild(id);
  await vi.waitFor(() => expect(leaving()).toEqual([removed.id, returning.id]));
  wait(29 * DAY);
  await restart();
  standIn.addGuild(returning);
  await vi.waitFor(() => expect(leaving()).toEqual([removed.id]));
  wait(DAY);
  await restart();
  expect(dump().guilds.map(({ id }) => id)).toEqual([returning.id, down.id]);
  expect(cellsWith(dump(), removed.id)).toEqual([]);
});

it('takes the link from PRIVACY_URL, if that is a web address', async () => {
  const { ada, start, cwd, env } = await openStandIn();
  const refused = launch(['start'], { cwd, env: { ...env, PRIVACY_URL: 'example.org' } });
  expect(await refused.exited).toBe(78);
  expect(refused.output.stderr).toContain('PRIVACY_URL must be an address');
  await start({ PRIVACY_URL: 'https://example.org/our class>' });
  expect((await ada.run('/help')).raw).toContain('<https://example.org/our%20class%3E>');
});

it('shows others none of the counts that an unranked member’s points add up from', async () => {
  const { ada, ben } = await openClass();
  await ada.run('/privacy settings ranked:false');
  await answerDaily(ada, true, true, false);
  const seen = await ben.run('/profile member:Ada');
  expect(seen.text).toContain('points and record are private');
  expect(seen.text).not.toMatch(/\d/);
  expect((await ada.run('/profile')).text).toContain('2 daily questions right');
});

it('stores nobody for a question, when their choice has outlived an erasure', async () => {
  const { teacher, ada, app, dump } = await openClass();
  const guildId = ada.seat.guild.id;
  const { classroom } = app();
  const isStored = () => dump().members.some(({ id }) => id === ada.id);
  await ada.run('/privacy settings ranked:false');
  await ada.press(await ada.run('/privacy delete'), 'Cancel');
  expect(isStored()).toBe(true);
  classroom.erasures.beginForEveryone(guildId);
  await teacher.run('/help');
  await ada.press(await ada.run('/privacy delete'), 'Cancel');
  expect(isStored()).toBe(false);
  expect(classroom.members.preferences({ guildId, userId: ada.id }).isRanked).toBe(false);
});

it('changes each preference with a button', async () => {
  const { ada } = await openClass();
  const settings = await ada.run('/privacy settings');
  const leave = settings.parts.find(({ label }) => label === 'Leave the leaderboards');
  const left = await ada.use(settings, leave);
  expect(left.text).toMatch(/Ranked: no[^]*Challenges: on/);
  const closed = await ada.press(left, 'Turn challenges off');
  expect(closed.text).toMatch(/Ranked: no[^]*Challenges: off/);
  expect((await ada.press(closed, 'Join the leaderboards')).text).toMatch(/Ranked: yes/);
});
