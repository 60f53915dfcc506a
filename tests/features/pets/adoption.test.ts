import { describe, expect, it } from 'vitest';
import { DAY, openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import { withAshkit } from '../../support/pets.js';

describe('/pet', () => {
  it.each(['/attack', '/evolve', '/pet list'])(
    '%s offers starters, of which one can be had',
    async (line) => {
      const { ada } = await openClass();
      const offer = await ada.run(line);
      expect([offer.isPrivate, offer.buttons.length]).toEqual([true, 5]);
      const card = await ada.press(offer, 'Ashkit');
      expect(card.isPrivate).toBe(true);
      expect(card.list('Element')).toEqual(['🔥 fire at level 20']);
      expect(card.file.subarray(0, 2)).toEqual(Buffer.from([0xff, 0xd8]));
      expectRefusal(await ada.press(offer, 'Tuskle'), 'already have your first pet');
    },
  );

  it('takes a suggestion by its label too, and tells namesakes apart', async () => {
    const { ada } = await openClass();
    const [choice] = await ada.suggestions('/pet adopt species:ink');
    expect(choice.name).toBe('Inklet · 40 HP · 5 attack · evolves into 💧 water');
    await ada.run(`/pet adopt species:${choice.name}`);
    expect(await ada.suggestions('/pet adopt species:water')).toHaveLength(5);
    await ada.run('/pet adopt species:inklet');
    expectRefusal(await ada.run('/pet choose pet:Inklet'), '#1 Inklet or #2 Inklet');
    const [, second] = await ada.suggestions('/pet choose pet:');
    await ada.run(`/pet choose pet:${second.name}`);
    await ada.run('/pet rename nickname:Blot');
    const list = await ada.run('/pet list');
    expect(list.text).toMatch(/#2 Blot.*active/);
    expect((await ada.choose(list, '#1')).text).toMatch(/#1 Inklet.*active/);
  });

  it('finds a species by its label in any wording, but not by other words after its name', async () => {
    const { teacher, ada } = await openClass();
    await teacher.run('/species import', 'Ash,9000,5,150\nAsh Cat,9000,5,150');
    const adopt = (typed) => ada.run(`/pet adopt species:${typed}`);
    expectRefusal(await adopt('Ash Dog'), 'no species called');
    expectRefusal(await adopt('Ashkit 2'), 'no species called');
    expect((await adopt('Ash Cat (Angriff 5, 9.000 KP)')).title).toBe('Ash Cat');
    expect((await adopt('Ash tiene 9000 PS')).title).toBe('Ash');
    const [choice] = await ada.suggestions('/pet adopt species:Ash Cat');
    expect((await adopt(choice.name)).title).toBe('Ash Cat');
  });

  it('allows three adoptions a day, releases or not, and six pets', async () => {
    const { ada, wait } = await openClass();
    const adopt = () => ada.run('/pet adopt species:Woolly');
    for (let pet = 0; pet < 3; pet++) await adopt();
    const question = await ada.run('/pet release pet:1');
    expect((await ada.press(question, 'Release')).text).toContain('Your active pet is Woolly');
    expectRefusal(await ada.press(question, 'Release'), 'That question is over');
    expectRefusal(await adopt(), '3 pets a day');
    wait(DAY);
    for (let pet = 0; pet < 3; pet++) await adopt();
    wait(DAY);
    await adopt();
    const full = await adopt();
    expectRefusal(full, 'You have 6 pets');
    const asked = await ada.choose(await ada.press(full, 'Release a pet'), '#6');
    await ada.press(asked, 'Release');
    expect((await adopt()).title).toBe('Woolly');
  });

  it('keeps a last pet that could not be replaced today', async () => {
    const { ada, wait } = await withAshkit();
    const early = await ada.run('/pet release pet:Sparky');
    for (let pet = 0; pet < 2; pet++) {
      await ada.run('/pet adopt species:Woolly');
      await ada.press(await ada.run('/pet release pet:Woolly'), 'Release');
    }
    expectRefusal(await ada.run('/pet release pet:Sparky'), 'Sparky is your last pet');
    expectRefusal(await ada.press(early, 'Release'), 'Sparky is your last pet');
    wait(DAY);
    const released = await ada.press(await ada.run('/pet release pet:Sparky'), 'Release');
    expect(released.text).toContain('Sparky returns to the wild');
  });

  it('makes about one pet in fifty special', async () => {
    const { app, clock } = await openClass();
    const caller = (id) => ({
      guildId: '1',
      userId: `${id}`,
      userName: 'x',
      interactionId: `${id}`,
      now: clock.now,
      channelId: '1',
    });
    const specials = app().transactions.read(caller(0), () =>
      Array.from({ length: 4000 }, (_, id) => {
        app().classroom.gate.admit(caller(id));
        return app().pets.owned.adopt(caller(id), 'Ashkit');
      }).filter(({ isSpecial }) => isSpecial),
    );
    expect(specials.length / 4000).toBeCloseTo(1 / 50, 2);
  });
});
