import { describe, expect, it, vi } from 'vitest';
import { DAY, openClass } from '../../support/class.js';
import { BLUE, expectRefusal, makeGuild, RED } from '../../support/people.js';

/** Ada, Cy and Dee are Red, and Ben is Blue. It is a Monday. */
async function openTeams() {
  const guild = makeGuild();
  const roles = [[], [RED.id], [BLUE.id], [RED.id], [RED.id]];
  guild.members = guild.members.map((member, index) => ({ ...member, roleIds: roles[index] }));
  const room = await openClass({ guilds: [guild] });
  for (const { name } of [RED, BLUE]) await room.teacher.run(`/class team role:${name}`);
  const award = (name, points) => room.teacher.run(`/class award member:${name} points:${points}`);
  const ranking = async (options = '') => {
    const { text } = await room.teacher.run(`/leaderboard by:teams ${options}`.trim());
    return text.split('\n\n')[0].split('\n').slice(1);
  };
  return { ...room, guild, award, ranking };
}

describe('team standings', () => {
  it('rank by points for each member who played, so the larger team does not win', async () => {
    const { award, ranking, dee } = await openTeams();
    await award('Ada', 30);
    await award('Cy', 20);
    expect(await ranking()).toEqual([
      '🥇 Red · score 25 · 2 players',
      'Blue · nobody has played yet',
    ]);
    await award('Ben', 20);
    await dee.run('/war');
    expect(await ranking()).toEqual([
      '🥇 Blue · score 20 · 1 player',
      '🥈 Red · score 16.7 · 3 players',
    ]);
    expect(await ranking('game:war')).toEqual([
      '1 Red · score 0 · 1 player',
      'Blue · nobody has played yet',
    ]);
  });

  it('leave points with the team that earned them, and take the first of two roles', async () => {
    const { award, ranking, ben } = await openTeams();
    await award('Ben', 12);
    const moved = ben.with({ roleIds: [BLUE.id, RED.id] });
    await moved.run('/war');
    expect(await ranking()).toEqual([
      '🥇 Blue · score 12 · 1 player',
      '2 Red · score 0 · 1 player',
    ]);
    expect((await moved.run('/leaderboard by:teams')).text).toContain('Ben plays for Red.');
  });

  it('count a late payment for the week and the team that earned it', async () => {
    const { app, ada, guild, clock, wait, ranking } = await openTeams();
    const { ledger } = app().classroom;
    const member = () => ({ guildId: guild.id, userId: ada.id, now: clock.now });
    await ada.run('/war');
    const earned = ledger.earnedNow(member());
    wait(7 * DAY);
    await ada.with({ roleIds: [BLUE.id] }).run('/war');
    ledger.pay(member(), { key: 'late', source: 'war', amount: 9, isOutsideCap: true }, earned);
    expect((await ranking())[0]).toBe('1 Blue · score 0 · 1 player');
    expect((await ada.run('/leaderboard by:teams')).text).toContain(
      'Last week’s winner is Red, with a score of 9.',
    );
  });

  it('share a tied week, and name no winner of a week without points', async () => {
    const { award, ada, wait } = await openTeams();
    await award('Ada', 5);
    await award('Ben', 5);
    wait(7 * DAY);
    await ada.run('/war');
    expect((await ada.run('/leaderboard by:teams')).text).toContain('winners are Red and Blue');
    wait(7 * DAY);
    expect((await ada.run('/leaderboard by:teams')).text).not.toContain('Last week');
  });

  it('leave out a member who is off the leaderboards or erased, so no sum gives their points', async () => {
    const { award, ranking, cy, teacher } = await openTeams();
    await award('Ada', 10);
    const without = [await ranking(), await ranking('period:all')];
    await cy.run('/privacy settings ranked:false');
    await award('Cy', 30);
    expect([await ranking(), await ranking('period:all')]).toEqual(without);
    expect((await teacher.run('/class season')).text).toContain('Red · score 10 · 1 player');
    await cy.run('/privacy settings ranked:true');
    expect((await ranking())[0]).toBe('🥇 Red · score 20 · 2 players');
    await cy.press(await cy.run('/privacy delete'), 'Erase my data');
    expect((await ranking())[0]).toBe('🥇 Red · score 10 · 1 player');
  });

  it('are announced at a season’s end, and start again with the same teams', async () => {
    const { award, ranking, teacher } = await openTeams();
    const nobody = ['Red · nobody has played yet', 'Blue · nobody has played yet'];
    await award('Ben', 8);
    const ended = await teacher.press(await teacher.run('/class season'), 'End the season');
    expect((await ended.announcement()).list('Teams')).toEqual([
      '🥇 **Blue** · score 8 · 1 player',
    ]);
    expect(await ranking()).toEqual(nobody);
    expect((await ranking('period:all'))[0]).toBe('🥇 Blue · score 8 · 1 player');
    await teacher.press(await teacher.run('/class season erase:true'), 'End and erase');
    expect(await ranking('period:all')).toEqual(nobody);
  });

  it('are a tap from the members’ leaderboard, and off when that is', async () => {
    const { ada, teacher } = await openTeams();
    const teams = await ada.press(await ada.run('/leaderboard period:season'), 'Teams');
    expect(teams.title).toBe('Teams · this season');
    expect((await ada.press(teams, 'Members')).title).toBe('Leaderboard · this season');
    await teacher.run('/class settings leaderboards:false');
    expectRefusal(await ada.run('/leaderboard by:teams'), /leaderboards/i);
  });

  it('say so where there are no teams', async () => {
    const { ada } = await openClass();
    expect((await ada.run('/leaderboard by:teams')).text).toContain('no teams yet');
    expect((await ada.run('/leaderboard')).buttons).not.toContain('Teams');
  });
});

describe('/class team', () => {
  it('refuses @everyone, a repeat, an eleventh team and removing what is no team', async () => {
    const roles = Array.from({ length: 11 }, (_, index) => ({
      id: String(400000000000000100n + BigInt(index)),
      name: `${'*'.repeat(96)}Lab${index}`.slice(-100),
    }));
    const { teacher, dump } = await openClass({ guilds: [{ ...makeGuild(), roles }] });
    for (const { id } of roles.slice(0, 10)) await teacher.run(`/class team role:${id}`);
    const before = dump();
    expectRefusal(await teacher.run('/class team role:@everyone'), /cannot be a team/);
    expectRefusal(await teacher.run(`/class team role:${roles[0].id}`), /already a team/);
    expectRefusal(await teacher.run(`/class team role:${roles[10].id}`), /has 10 teams/);
    expectRefusal(await teacher.run(`/class team role:${roles[10].id} remove:true`), /not a team/);
    expect(dump()).toEqual(before);
    expect((await teacher.run('/leaderboard by:teams')).text).toContain(roles[9].name);
    expect((await teacher.run('/class settings')).text).toContain(roles[9].name);
  });

  it('asks before a removal only if points would go, and members keep theirs', async () => {
    const { teacher, ada, award, ranking, dump } = await openTeams();
    await award('Ada', 7);
    expect((await teacher.run('/class team role:Blue remove:true')).text).toContain(
      'no longer a team',
    );
    const ask = () => teacher.run('/class team role:Red remove:true');
    await teacher.press(await ask(), 'Cancel');
    expect(await ranking()).toEqual(['🥇 Red · score 7 · 1 player']);

    const [first, second] = [await ask(), await ask()];
    expect(first.text).toContain('Red has 7 points.');
    await teacher.press(first, 'Remove the team');
    expect(dump()).toMatchObject({ teams: [], team_points: [], team_members: [] });
    await teacher.run('/class team role:Red');
    expectRefusal(await teacher.press(second, 'Remove the team'), /no longer on the list/);
    expect(await ranking()).toEqual(['Red · nobody has played yet']);
    expect((await ada.run('/profile')).text).toContain('7 this week');
  });

  it('hides a large team at once, and leaves the rest of its rows to housekeeping', async () => {
    const { teacher, ada, app, guild, clock, ranking, dump, restart } = await openTeams();
    await ada.run('/war');
    const { ledger, transactions } = app().classroom;
    const caller = { guildId: guild.id, userId: ada.id, interactionId: '1', now: clock.now };
    const payManyWeeks = () => {
      for (let week = 1; week <= 1100; week++) {
        const member = { ...caller, now: clock.now - week * 7 * DAY };
        ledger.pay(member, { key: `old:${week}`, source: 'staff', amount: 1 });
      }
    };
    await transactions.change(caller, payManyWeeks, 5000);
    await teacher.press(await teacher.run('/class team role:Red remove:true'), 'Remove the team');
    expect(await ranking('period:all')).toEqual(['Blue · nobody has played yet']);
    expect(dump().team_points).not.toEqual([]);
    await restart();
    expect(dump()).toMatchObject({ teams: [{ name: 'Blue' }], team_points: [] });
  });

  it('follows a renamed role, and tells staff of a deleted one, whose points stay', async () => {
    const { teacher, standIn, guild, award, ranking, wait, restart } = await openTeams();
    await award('Ada', 4);
    standIn.renameRole(guild.id, BLUE.id, 'Navy');
    await vi.waitFor(async () => expect((await ranking())[1]).toContain('Navy'));
    await restart({}, () => standIn.deleteRole(guild.id, RED.id));
    expect((await teacher.run('/class log')).text).toContain('The role Red was deleted');
    expect((await teacher.run('/class settings')).text).toContain('⚠️ The role Red');
    expect((await ranking())[0]).toBe('🥇 Red · score 4 · 1 player');
    wait(7 * DAY);
    expect(await ranking()).toEqual(['Navy · nobody has played yet']);

    await teacher.run('/class team role:Blue remove:true');
    expect((await teacher.run('/class settings')).text).not.toContain('⚠️ The role');
  });

  it('notices a role that is deleted while the bot runs', async () => {
    const { standIn, guild, dump } = await openTeams();
    standIn.deleteRole(guild.id, BLUE.id);
    await vi.waitFor(
      () => expect(dump().teams.map(({ state }) => state)).toEqual(['active', 'lost']),
      5000,
    );
  });
});
