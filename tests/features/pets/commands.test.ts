import { describe, expect, it } from 'vitest';
import { DAY, openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';

/** Ada has a pet that wins every wild battle with its first hit. */
async function withTitan(xp = 0) {
  const room = await openClass();
  await room.teacher.run('/species add name:Titan hp:9000 attack:900 xp-value:100');
  await room.ada.run('/pet adopt species:Titan');
  if (xp) await room.teacher.run(`/class award member:Ada xp:${xp}`);
  return room;
}

async function withAshkit(options?) {
  const room = await openClass(options);
  await room.ada.run('/pet adopt species:Ashkit nickname:Sparky');
  return room;
}

const finished = (person, reply) =>
  reply.buttons.includes('Auto-finish') ? person.press(reply, 'Auto-finish') : reply;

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

describe('wild battles', () => {
  it('are played in place, a turn for each press, by their owner, across a restart', async () => {
    const { ada, ben, restart } = await withAshkit();
    const first = await ada.run('/attack');
    expect(first.text.match(/[█░]{10}/g)).toHaveLength(2);
    expect(first.buttons).toEqual(['Attack', 'Auto-finish', 'Flee']);
    expectRefusal(await ben.press(first, 'Attack'), 'someone else’s battle');
    await restart();
    const [second, again] = await Promise.all([
      ada.press(first, 'Attack'),
      ada.press(first, 'Attack'),
    ]);
    expect(second.message.id).toBe(first.message.id);
    expectRefusal(again, 'That turn has been played');
    const end = await ada.press(await ada.run('/attack'), 'Auto-finish');
    expect(end.text).toMatch(/faints[^]*9 of 10 energy/);
    expectRefusal(await ada.press(second, 'Attack'), 'That battle is over');
  });

  it('refuse an elemental attack before evolving, at no cost', async () => {
    const { ada, dump } = await withAshkit();
    for (let attempt = 0; attempt < 2; attempt++) {
      const before = dump();
      expectRefusal(await ada.run('/attack move:elemental'), 'until it evolves at level 20');
      expect(dump()).toEqual(before);
      await ada.run('/attack');
    }
  });

  it('hold the pet until they end', async () => {
    const { ada } = await withAshkit();
    await ada.run('/pet adopt species:Woolly');
    const question = await ada.run('/pet release pet:Sparky');
    const battle = await ada.run('/attack');
    expectRefusal(await ada.press(question, 'Release'), 'is in a battle');
    expectRefusal(await ada.run('/pet choose pet:Woolly'), 'cannot change pets');
    expect((await ada.press(battle, 'Flee')).text).toContain('Sparky flees');
    expect((await ada.run('/pet choose pet:Woolly')).text).toContain('now your active pet');
  });

  it('cost one of ten energy, which a restart does not refill and midnight does', async () => {
    const { ada, restart, clock } = await withAshkit();
    for (let battle = 0; battle < 10; battle++) await ada.press(await ada.run('/attack'), 'Flee');
    await restart();
    clock.now = Date.parse('2027-01-11T23:59:00Z');
    const midnight = Date.parse('2027-01-12T00:00:00Z');
    expectRefusal(
      await ada.run('/attack'),
      new RegExp(`no energy left[^]*<t:${midnight / 1000}:R>`),
    );
    expect((await ada.run('/pet list')).buttons).not.toContain('Wild battle');
    clock.now = midnight;
    expect((await ada.run('/pet list')).buttons).toContain('Wild battle');
    expect((await ada.run('/attack')).text).toContain('9 of 10 energy');
  });
});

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

describe('/species', () => {
  const FILE =
    'Species;Max HP;Attack Dmg;XP Value;Evolves?;Element\r\n龍;40,0;5;150;Yes;AIR\r\n=Rock;50;4;140;no;\r\nÉclair;40;5;150;;';

  it('imports as people save, and exports what imports again', async () => {
    const { teacher } = await openClass();
    await teacher.run('/species import', FILE);
    const exported = `${(await teacher.run('/species export')).file}`;
    expect(exported).toBe(
      "\ufeffname,hp,attack,xp-value,evolves,element\n'=Rock,50,4,140,no,\nÉclair,40,5,150,yes,fire\n龍,40,5,150,yes,air\n",
    );
    expect((await teacher.run('/species import', exported)).text).toContain('0 of them new');
  });

  it('names each bad line, and holds at most 500', async () => {
    const { teacher, dump } = await openClass();
    const bad = await teacher.run(
      '/species import',
      'Ok,1,1,1\n龍,1,1,1\nB,0,1,1\nC,1,1,1,perhaps\nD,1,1,1,yes,fier',
    );
    expect(bad.text).toMatch(
      /line 2: .*Latin letter.*\nline 3: The HP.*\nline 4: .*yes or no.*\nline 5: .*Did you mean fire/,
    );
    expectRefusal(await teacher.run('/species import', 'A,1,1,1\nTotal,1,1,1'), 'row of totals');
    expect(dump().species).toEqual([]);
    await teacher.run(
      '/species import',
      Array.from({ length: 500 }, (_, n) => `S${n},1,1,1`).join('\n'),
    );
    expectRefusal(
      await teacher.run('/species add name:More hp:1 attack:1 xp-value:1'),
      'the limit is 500',
    );
    expect(dump().species).toHaveLength(500);
  });

  it('takes Éclair and eclair for one name, and keeps both where both are stored', async () => {
    const { teacher, ada, app, dump } = await openClass();
    const stored = () => dump().species.map(({ name, hp }) => `${name} ${hp}`);
    await teacher.run('/species import', 'eclair,40,5,150');
    const again = await teacher.run('/species add name:Éclair hp:40 attack:5 xp-value:150');
    expectRefusal(again, 'already has a species called "eclair"');
    expectRefusal(await teacher.run('/species import', 'Zoë,1,1,1\nzoe,1,1,1'), 'line 2');
    await teacher.run('/species import', 'Éclair,41,5,150');
    expect(stored()).toEqual(['Éclair 41']);

    const twin = { name: 'eclair', hp: 42, attack: 5, xpValue: 150, element: 'fire' };
    app().pets.species.store.species.save(ada.seat.guild.id, twin);
    await teacher.run('/species import', 'ECLAIR,43,5,150');
    expect(stored().sort()).toEqual(['ECLAIR 43', 'Éclair 41']);
    const question = await teacher.run('/species import mode:replace', 'Éclair,41,5,150');
    expect(question.text).toContain('would be removed: ECLAIR');
    expect((await ada.run('/pet adopt species:éclair')).title).toBe('Éclair');
    await teacher.run('/species remove name:eclair');
    expect(stored()).toEqual(['Éclair 41']);
  });

  it('harms no pet by removing or replacing', async () => {
    const { teacher, ada } = await withTitan(500);
    const before = (await ada.run('/pet show')).text;
    const question = await teacher.run('/species import mode:replace', FILE);
    expect(question.text).toContain('1 name would be removed: Titan');
    await teacher.press(question, 'Replace');
    await teacher.run('/species remove name:éclair');
    expect((await ada.run('/pet show')).text).toBe(before);
    expectRefusal(await ada.run('/pet adopt species:Éclair'), 'no species called');
  });
});
