import { expect, it } from 'vitest';
import { parseType } from '../../../src/features/war/rules/roster-entry.js';
import { openClass } from '../../support/class.js';
import { typeClass } from '../../support/creature-types.js';

it.each([
  ['werewolves', 'Werewolf'],
  ['HARPIES', 'Harpy'],
  ['zombies', 'Zombie'],
  ['elves', 'Elf'],
])('reads %s as %s', (typed, type) => {
  expect(parseType(typed, ['Elf', 'Harpy', 'Werewolf', 'Zombie'])).toBe(type);
});

it('warns of a kill or a die that overrides nothing', async () => {
  const { teacher } = await openClass();
  const send = async (methods) => {
    const content = typeClass('Wolf', 'MagicalCreature', methods);
    return (await teacher.run('/roster type', content)).text;
  };
  const kill = 'public void kill(MagicalCreature other) { other.die(); }';
  const overload = kill.replace('MagicalCreature', 'Elf');
  expect(await send(kill.replace('kill', 'Kill'))).toContain('overrides nothing. The war calls');
  expect(await send(overload)).toContain('overrides nothing. The war calls');
  expect(await send('public void die(int how) {}')).toContain('overrides nothing. Attackers call');
  const sound = await send(kill + overload);
  expect(sound).toContain('falls to a dragon’s first attack');
  expect(sound).not.toContain('overrides nothing');
});

it('leads staff from the list to a waiting offer with one press', async () => {
  const { teacher, ada } = await openClass();
  const starters = await ada.press(await ada.run('/workshop'), 'Invent a creature');
  const form = await ada.press(await ada.choose(starters, '🧌 Troll'), 'Change it');
  const desk = await ada.submit(form, form.modal.values);
  await ada.submit(await ada.press(desk, 'Offer it'), { name: 'Clay' });
  const read = await teacher.press(await teacher.run('/roster type'), 'Read MyTroll');
  expect(read.buttons).toEqual(['Accept', 'Decline', 'Types']);
});
