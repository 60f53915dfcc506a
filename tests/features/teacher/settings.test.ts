import { describe, expect, it } from 'vitest';
import { DAY, openClass, setRoster } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';

describe('/class settings', () => {
  it('shows the defaults, and refuses what it cannot use', async () => {
    const { teacher } = await openClass();
    expect((await teacher.run('/class settings')).text).toMatch(
      /Time zone: UTC[^]*Daily energy: 10[^]*war moves: 100/,
    );
    expectRefusal(await teacher.run('/class settings time-zone:Mars energy:3'), 'not a time zone');
    expectRefusal(await teacher.run('/class settings remove-channel:games'), 'not on the list');
    expectRefusal(await teacher.run('/class settings time-zone:EST'), 'Type a large city');
    const [zone] = await teacher.suggestions('/class settings time-zone:new york');
    expect(zone.value).toBe('America/New_York');
    const { text } = await teacher.run('/class settings time-zone:new york');
    expect(text).toContain('America/New_York ✅');
    expect(text).not.toContain('Daily energy');
    expect((await teacher.run('/class settings')).text).toMatch(
      /America\/New_York\n[^]*Daily energy: 10\n/u,
    );
  });

  it('offers the time zone of a large city', async () => {
    const { teacher } = await openClass();
    const [zone] = await teacher.suggestions('/class settings time-zone:Mumbai');
    expect((await teacher.run(`/class settings time-zone:${zone.value}`)).text).toContain(
      'Asia/Kolkata',
    );
  });

  it('keeps games, buttons too, to the allowed channels and their threads', async () => {
    const { teacher, ada } = await openClass();
    const elsewhere = await ada.in('lecture').run('/war moves:1');
    await teacher.run('/class settings add-channel:games');
    expectRefusal(
      await ada.in('lecture').press(elsewhere, '5 more moves'),
      `Play in <#${ada.seat.channel.id}>`,
    );
    expect((await ada.in('thread').run('/war moves:1')).title).toBe('War 1 · move 2');
    await teacher.run('/class settings all-channels:true');
    expect((await ada.in('lecture').run('/war moves:1')).title).toBe('War 1 · move 3');
  });

  it("limits a member's war moves, buttons included, and never staff's", async () => {
    const { teacher, ada, wait } = await openClass();
    await teacher.run('/class settings war-moves:7');
    const last = await ada.press(await ada.run('/war moves:5'), '5 more moves');
    expect(last.text).toMatch(/moves 6 to 7[^]*your last war move for today/);
    expectRefusal(await ada.press(last, '5 more moves'), 'your 7 war moves for today');
    expect((await teacher.run('/war moves:8')).title).toContain('8 to 15');
    wait(DAY);
    expect((await ada.run('/war moves:1')).title).toContain('move 16');
  });

  it('lets goblins hunt', async () => {
    const { teacher, ada } = await openClass();
    await setRoster(teacher, 'Snag,Goblin,grey,5', 'Fern,Elf,green,5');
    expect((await ada.run('/war')).title).toBe('No war can be fought');
    await teacher.run('/class settings goblins-hunt:true');
    expect((await ada.run('/war')).names()).toEqual(['Snag']);
  });

  it('keeps wild battles private, and still shows the class an evolution', async () => {
    const { teacher, ada } = await openClass();
    await teacher.run('/class settings private-battles:true');
    await teacher.run('/species add name:Titan hp:9000 attack:900 xp-value:1');
    await ada.run('/pet adopt species:Titan');
    await teacher.run('/class award member:Ada xp:13299');
    const end = await ada.press(await ada.run('/evolve'), 'Train (1 energy)');
    expect([end.isPrivate, (await ada.run('/attack')).isPrivate]).toEqual([true, true]);
    expect((await end.announcement()).text).toContain('Titan evolves!');
  });

  it('refills once a calendar day, through a change of zone and a clock change', async () => {
    const { teacher, ada, clock } = await openClass({ startsAt: '2027-03-13T02:00:00Z' });
    await teacher.run('/class settings war-moves:1');
    const canPlayAt = async (time) => {
      clock.now = Date.parse(time);
      return !(await ada.run('/war moves:1')).isPrivate;
    };
    expect(await canPlayAt('2027-03-13T02:01:00Z')).toBe(true);
    await teacher.run('/class settings time-zone:America/Chicago'); // There it is still the 12th.
    expect(await canPlayAt('2027-03-13T02:02:00Z')).toBe(false);
    expect(await canPlayAt('2027-03-14T05:59:00Z')).toBe(false);
    expect(await canPlayAt('2027-03-14T06:00:00Z')).toBe(true);
    const midnight = Date.parse('2027-03-15T05:00:00Z'); // The 14th has 23 hours.
    expectRefusal(await ada.run('/war moves:1'), `<t:${midnight / 1000}:R>`);
    expect(await canPlayAt('2027-03-15T04:59:00Z')).toBe(false);
    expect(await canPlayAt('2027-03-15T05:00:00Z')).toBe(true);
  });
});

it('lists the settings, and explains the one that is picked', async () => {
  const { teacher } = await openClass();
  const list = await teacher.run('/class settings');
  expect(list.text).toMatch(/Daily energy: \d+\nDaily points limit/);
  const energy = await teacher.choose(list, 'Daily energy');
  expect(energy.text).toMatch(/wild battles a day[^]*use \/class settings with its option/);
});
