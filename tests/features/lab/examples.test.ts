import { describe, expect, it } from 'vitest';
import { HOUR } from '../../../src/classroom/calendar.js';
import { openClass, setRoster } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import { java, methods, outcome, printed } from './support.js';

describe('/lab war', () => {
  it('shows the Java, the methods, and no value that stayed the same, in private', async () => {
    const { ada } = await openClass();
    const seen = await ada.run('/lab war attacker:dragon victim:elf with a shield');
    expect([seen.isPrivate, outcome(seen)]).toEqual([true, 'Ivy stays alive']);
    expect(seen.text).toContain(
      [
        'Dragon attacker = new Dragon(',
        '  "Blaze", "Dragon", "red", 120);',
        'Elf victim = new Elf(',
        '  "Ivy", "Elf", "green", 200);',
        'victim.setShield(true);',
        'attacker.kill(victim);',
      ].join('\n'),
    );
    expect(methods(seen)).toEqual(['Dragon.kill(Elf)', 'Elf.die()']);
    expect(java(seen).at(-1)).toBe('attacker.kill(victim);');
    expect(seen.text).toContain('With a shield it refuses');
    expect([...seen.selects[0].options.map(({ label }) => label), ...seen.buttons]).toEqual([
      'Age 39',
      'No shield',
      'Attack a genie',
      'Swap them',
      'Edit the Java',
    ]);
  });

  it('lets its Java be edited, and runs that as any other', async () => {
    const { ada } = await openClass();
    const example = await ada.run('/lab war attacker:dragon victim:elf with a shield');
    const form = await ada.press(example, 'Edit the Java');
    const code = form.modal.values.code.replace('setShield(true)', 'setShield(false)');
    expect(printed(await ada.submit(form, { code }))).toBe('false');
  });

  it('walks to the neighbouring cases, in the same message and after a restart', async () => {
    const { ada, restart } = await openClass();
    const young = await ada.run('/lab war attacker:dragon 25 victim:elf with a shield');
    expect(methods(young)).toEqual(['Dragon.kill(Elf) prints “I am too young to kill !”']);
    await restart();
    const dead = await ada.choose(await ada.choose(young, 'Age 40'), 'No shield');
    expect([dead.message.id, outcome(dead)]).toEqual([young.message.id, 'Blaze kills Ivy']);
    expect(methods(dead)).toEqual([
      'Dragon.kill(Elf)',
      'Elf.die()',
      'MagicalCreature.die() (through super)',
    ]);
    expect(java(dead).at(-1)).toBe('// victim.getAlive(): true → false');
    expect(methods(await ada.choose(dead, 'Swap them'))[0]).toMatch(
      /^MagicalCreature.kill\(Dragon\) \(inherited\)/,
    );
  });

  it('takes creatures from the roster, and keeps their names as text', async () => {
    const { teacher, ada } = await openClass();
    await setRoster(teacher, '```@a:b|*c*,Genie,blue,7', 'Old Fern,Elf,lime,9');
    const seen = await ada.run('/lab war attacker:```@a:b|*c* victim:old fern with a shield');
    const next = await ada.choose(seen, 'With a wand');
    expect(next.raw).toContain('"@a b *c*", "Genie", "blue", 7);');
    expect(outcome(await ada.choose(next, 'No shield'))).toBe('\\@a b \\*c\\* kills Old Fern');
  });

  it('suggests what was typed, the cases that the rules tell apart, and the roster', async () => {
    const { ada } = await openClass();
    const names = async (line) =>
      (await ada.suggestions(`/lab war ${line}`)).map(({ name }) => name);
    expect(await names('attacker:dragon 2')).toEqual(['dragon 2']);
    expect(await names('attacker:elf')).toEqual(['elf', 'elf with a shield', 'elf with no shield']);
    expect(await names('attacker:cind')).toEqual(['Cinderwing']);
    expect(await names('attacker:')).not.toContain('itself');
    const choices = await ada.suggestions('/lab war attacker:dragon victim:');
    expect(choices.map(({ value }) => value)).toContain('itself');
    for (const { name, value } of choices.slice(0, 9)) {
      const picked = await ada.run(`/lab war attacker:dragon victim:${value}`);
      expect(methods(picked)[0]).toMatch(/^Dragon.kill/);
      // Discord sends the label instead when a member edits the command after choosing.
      expect((await ada.run(`/lab war attacker:dragon victim:${name}`)).raw).toBe(picked.raw);
    }
  });

  it('refuses in private, with an example', async () => {
    const { ada } = await openClass();
    expectRefusal(
      await ada.run('/lab war attacker:dargon 25 victim:elf'),
      /Did you mean dragon\? Try “dragon 25/,
    );
  });
});

describe('/lab pets', () => {
  it('shows the last level-up when there is no target', async () => {
    const { ada } = await openClass();
    const seen = await ada.run('/lab pets attacker:Ashkit 20');
    expect(outcome(seen)).toBe('Ashkit reaches level 20');
    expect((await ada.press(seen, 'Edit the Java')).modal.values.code).toContain(
      'pet.gainXp(12150);\npet.gainXp(1150);',
    );
    expect(methods(seen)).toEqual([
      'CuteCreature.gainXp(1150) (inherited)',
      'EvolvableCuteCreature.levelUp()',
      'CuteCreature.levelUp() (through super)',
    ]);
    expect(java(seen)).toEqual([
      '// pet: Ashkit, level 19',
      'pet.gainXp(1150);',
      '// pet.getMaxHp(): 85 → 101',
      '// pet.getAttackDamage(): 41 → 47',
      '// pet.getXpValue(): 330 → 340',
      '// pet.getElement(): null → fire',
    ]);
    expect(java(await ada.choose(seen, 'Level 10')).join()).toMatch(/^(?!.*Element).*72 → 76/);
    expect(methods(await ada.run('/lab pets attacker:Ashkit 999'))).toHaveLength(3);
    expect((await ada.run('/lab pets attacker:Ashkit 1')).text).toContain('this is its first one');
  });

  it('shows the elemental attack on each element, and its refusal at level 19', async () => {
    const { ada } = await openClass();
    let seen = await ada.run('/lab pets attacker:Ashkit 20 target:Kelpup 20');
    const titles = [outcome(seen)];
    for (const element of ['air', 'earth', 'fire']) {
      seen = await ada.choose(seen, `Against ${element}`);
      titles.push(outcome(seen));
    }
    expect(titles).toEqual([11, 188, 47, 0].map((damage) => `Ashkit deals ${damage} damage`));
    const early = await ada.choose(seen, 'Attacker at level 19');
    expect(methods(early)[0]).toContain('no elemental attack until it evolves');
  });

  it('shows the XP for a defeat', async () => {
    const { ada } = await openClass();
    expect(methods(await ada.run('/lab pets attacker:Ashkit target:Nimbat'))).toEqual([
      'EvolvableCuteCreature.elementalAttack(…)',
      'CuteCreature.takeDamage(188) (inherited)',
      'CuteCreature.gainXp(340) (inherited)',
    ]);
  });

  it('shows a regular attack for a pet with no element, with new chance at each press', async () => {
    const { ada } = await openClass();
    let seen = await ada.run('/lab pets attacker:Woolly 5 target:Ashkit 20');
    expect(seen.text).toMatch(/plain CuteCreature.*Chance decides/s);
    const damages = new Set();
    for (let press = 0; press < 12; press++) {
      const damage = 101 - Number(/101 → (\d+)/.exec(seen.text)?.[1] ?? 101);
      expect(outcome(seen)).toBe(damage ? `Woolly deals ${damage} damage` : 'Woolly misses');
      damages.add(damage);
      seen = await ada.choose(seen, 'Attack again');
    }
    expect([damages.has(0), damages.size > 3]).toEqual([true, true]);
  });

  it("knows a server's own species, and says when one is made up", async () => {
    const { teacher, ada } = await openClass();
    await teacher.run('/species add name:Robo 2 hp:90 attack:9 xp-value:10 element:fire');
    const seen = await ada.run('/lab pets attacker:robo 2 25 target:Zorblax');
    expect((await ada.press(seen, 'Edit the Java')).modal.values.code).toMatch(
      /"Firepup", 90, 9, 10, false\);/,
    );
    expect(seen.text).toMatch(/fire on earth.*made up the species Zorblax.*calls Robo 2 Firepup/s);
  });

  it('completes the species and keeps the level', async () => {
    const { ada } = await openClass();
    const values = async (typed) =>
      (await ada.suggestions(`/lab pets attacker:${typed}`)).map(({ value }) => value);
    expect(await values('ashk 7')).toEqual(['Ashkit 7', 'ashk 7']);
    expect(await values('ashkit level')).toEqual(['Ashkit 20']);
    expect(await values('ashkit 0')).toEqual([]);
    expect(await values('')).toContain('Kelpup 20');
  });
});

describe('in a lecture', () => {
  it('staff show a case during a pause in any channel, and only they change it', async () => {
    const { teacher, ada, dump, postsIn } = await openClass();
    await teacher.run('/class settings add-channel:games');
    await (await teacher.run('/class pause minutes:30')).announcement();
    const [lecturer, student] = [teacher.in('lecture'), ada.in('lecture')];
    expectRefusal(await ada.run('/war'), 'paused');
    const [before, posts] = [dump(), postsIn(ada.seat.channel.id).length];

    const own = await lecturer.run('/lab war attacker:dragon 25 victim:goblin');
    const shown = await lecturer.press(own, 'Show the class');
    expect([own.isPrivate, shown.isPrivate, shown.raw]).toEqual([true, false, own.raw]);
    expect(shown.buttons).not.toContain('Show the class');

    const match = '/tile match first:circle 3 second:bamboo 3';
    const matches = [await lecturer.run(match), await student.run(match)];
    expect(matches.map(({ isPrivate }) => isPrivate)).toEqual([false, true]);

    const copy = await student.choose(shown, 'Swap them');
    expect([copy.isPrivate, outcome(copy)]).toEqual([true, 'Blaze stays alive']);
    expect(copy.buttons).not.toContain('Show the class');
    const changed = await lecturer.choose(shown, 'Age 40');
    expect([changed.message.id, outcome(changed)]).toEqual([shown.message.id, 'Blaze kills Nub']);
    expect([dump(), postsIn(ada.seat.channel.id).length]).toEqual([before, posts]);
  });

  it('somebody who is no longer staff cannot show one', async () => {
    const { teacher } = await openClass();
    const own = await teacher.run('/lab pets attacker:Ashkit');
    expectRefusal(
      await teacher.with({ isStaff: false }).press(own, 'Show the class'),
      'Only staff',
    );
  });

  it('a TA shows and changes one for four hours after /class lab, and no student does', async () => {
    const { teacher, ada, wait, restart, standIn } = await openClass();
    const role = '400000000000000001';
    standIn.allowRole(ada.seat.guild.id, 'class', role);
    const assistant = teacher.with({ isStaff: false, roleIds: [role] });
    const example = '/lab war attacker:dragon 25 victim:goblin';
    await assistant.run('/class pause minutes:30');
    expect((await assistant.run(example)).buttons).toEqual(['Edit the Java']);
    const start = await assistant.run('/class lab');
    await restart();
    const own = await assistant.press(start, 'A war example');
    const shown = await assistant.press(own, 'Show the class');
    const changed = await assistant.choose(shown, 'No shield');
    expect([shown.isPrivate, changed.message.id]).toEqual([false, shown.message.id]);
    const program = await assistant.run('/lab java', 'int n;');
    expect((await assistant.press(program, 'Show the class')).isPrivate).toBe(false);
    expect((await ada.run(example)).buttons).toEqual(['Edit the Java']);
    wait(4 * HOUR);
    expectRefusal(await assistant.press(own, 'Show the class'), 'run /class lab first');
  });

  it('a new server gets no row', async () => {
    const { teacher, dump } = await openClass();
    const before = dump();
    await teacher.choose(await teacher.run('/lab war attacker:Ember victim:Fern'), 'Swap them');
    await teacher.press(await teacher.run('/lab pets attacker:Ashkit'), 'Show the class');
    expect([dump(), before.guilds]).toEqual([before, []]);
  });
});

it('/tile match shows the same trace', async () => {
  const { ada } = await openClass();
  expect(methods(await ada.run('/tile match first:circle 3 second:bamboo 3'))).toEqual([
    'RankTile.matches(BambooTile) (inherited) returns false',
    'Tile.matches(BambooTile) (through super) returns false',
  ]);
  expect(methods(await ada.run('/tile match first:west second:east'))).toEqual([
    'CharacterTile.matches(CharacterTile) returns false',
    'Tile.matches(CharacterTile) (through super) returns true',
  ]);
});
