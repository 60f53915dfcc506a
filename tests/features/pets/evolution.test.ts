import { describe, expect, it } from 'vitest';
import { openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import { withAshkit, withTitan } from '../../support/pets.js';

const finished = (person, reply) =>
  reply.buttons.includes('Auto-finish') ? person.press(reply, 'Auto-finish') : reply;

describe('evolution', () => {
  it('comes once from three attacks at once, one XP short', async () => {
    const { ada } = await withTitan(13_299);
    const replies = await Promise.all([1, 2, 3].map(() => ada.run('/attack')));
    const evolutions = replies.filter(({ text }) => text.includes('Titan evolves!'));
    expect(evolutions).toHaveLength(1);
    expect(evolutions[0].text).toContain('HP 9,045 → 9,061 · attack 936 → 942');
    expect((await ada.run('/pet show')).list('Attack')).toEqual(['942']);
    expect((await ada.run('/pet list')).text).toContain('(1 of 4)');
  });

  it('comes from an award too, in front of the class, and changes the portrait', async () => {
    const { teacher, ada } = await withAshkit();
    expectRefusal(await teacher.run('/class award member:Ben xp:5'), 'Ben has no pet');
    const young = await ada.run('/evolve');
    expect(young.text).toMatch(
      /evolves by itself at level 20\. Its element will be 🔥 fire[^]*13,300 XP more\. That is about \d+ wild/u,
    );
    const award = await teacher.run('/class award member:Ada xp:20000');
    expect((await award.announcement()).text).toContain('Ada’s Sparky evolves!');
    const grown = await ada.run('/evolve');
    expect(grown.text).toContain('4× damage to 🌪️ air');
    expect(grown.file).not.toEqual(young.file);
    expect((await finished(ada, await ada.run('/attack move:elemental'))).text).toContain('faints');
  });

  it('trains once for two presses', async () => {
    const { ada, ben } = await withTitan();
    const road = await ada.run('/evolve');
    const train = (person, on) => person.press(on, 'Train (1 energy)');
    expectRefusal(await train(ben, road), 'whoever ran the command');
    const replies = await Promise.all([train(ada, road), train(ada, road)]);
    expect(replies[0].text).toMatch(/Titan wins![^]*9 of 10 energy/);
    expectRefusal(replies[1], 'That training is done');
    expect((await train(ada, replies[0])).text).toContain('8 of 10 energy');
  });

  it("has buttons that stay with a resting pet, and use anyone else's own", async () => {
    const { ada, ben } = await withTitan(13_299);
    await ada.run('/pet adopt species:Woolly');
    await ada.run('/pet choose pet:Woolly');
    await ben.run('/pet adopt species:Inklet');
    const end = await ada.press(await ada.run('/evolve pet:Titan'), 'Train (1 energy)');
    expect((await ada.press(end, 'Its new attack')).text).toContain('Titan · level 20');
    expect((await ada.press(end, 'Battle again')).text).toContain('Ada’s Titan');
    expect((await ben.press(end, 'Battle again')).text).toContain('Ben’s Inklet');
  });

  it('offers no battle without energy', async () => {
    const { teacher, ada } = await withAshkit();
    await teacher.run('/class settings energy:1');
    const end = await ada.press(await ada.run('/attack'), 'Flee');
    expect(end.buttons).toEqual(['Duel a classmate', 'Evolution']);
    const road = await ada.run('/evolve');
    expect(road.buttons).toEqual(['Duel a classmate']);
    const midnight = Date.parse('2027-01-12T00:00:00Z') / 1000;
    for (const { message } of [end, road])
      expect(message.embeds[0].description).toContain(`More energy:** <t:${midnight}:f>`);
  });

  it('says once when energy returns, after the last training', async () => {
    const { teacher, ada } = await withAshkit();
    await teacher.run('/class settings energy:1');
    const { text } = await ada.press(await ada.run('/evolve'), 'Train (1 energy)');
    expect(text.match(/More energy/g)).toHaveLength(1);
  });

  it('promises no early end to a pet that rarely wins', async () => {
    const { teacher, ada } = await openClass();
    await teacher.run('/species add name:Mite hp:1 attack:1 xp-value:1');
    await ada.run('/pet adopt species:Mite');
    expect((await ada.run('/evolve')).text).toContain('more than 1,000 wild battles');
  });

  it('says when a species never evolves', async () => {
    const { ada } = await openClass();
    await ada.run('/pet adopt species:Woolly');
    expect((await ada.run('/evolve')).text).toContain('never evolves');
    expectRefusal(await ada.run('/attack move:elemental'), 'never evolves');
  });
});
