import { readFileSync } from 'node:fs';
import { ButtonStyle } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { elementOfName } from '../../../src/exercises/pets/element.js';
import { shippedSpecies, wildOnlySpecies } from '../../../src/features/pets/species-table.js';
import { DAY, MINUTE, openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import { withTitan } from '../../support/pets.js';

const opponents = (seen) => [...seen.text.matchAll(/^\d\. (\w+)/gm)].map(([, name]) => name);
const chances = (seen) => [...seen.text.matchAll(/(\d+)% chance of/g)].map(([, n]) => Number(n));
const prizes = (seen) => [...seen.text.matchAll(/chance of (\d+) XP/g)].map(([, n]) => Number(n));
const fight = (person, seen, index) => person.press(seen, `Fight ${index + 1}`);

async function wholeBook(person) {
  const pages = [await person.run('/pet species')];
  while (!/Page (\d+) of \1\b/.test(pages.at(-1).text))
    pages.push(await person.press(pages.at(-1), 'Next'));
  return pages.map(({ text }) => text).join('\n');
}

describe('a hunt', () => {
  it('takes a newcomer from the card to the end of the energy in five private taps', async () => {
    const { ada } = await openClass();
    const offer = await ada.press(await ada.press(await ada.run('/today'), 'Hunt'), 'Ashkit');
    expect(offer.text).toContain('Ashkit is your first pet');
    expect(offer.file.subarray(0, 2)).toEqual(Buffer.from([0xff, 0xd8]));
    const next = await ada.press(await fight(ada, offer, 0), 'Next hunt');
    const end = await ada.press(next, 'Play all 9 for me');
    expect(end.title).toMatch(/You won \d of 9 hunts/);
    expect([offer, next, end].map(({ isPrivate }) => isPrivate)).toEqual([true, true, true]);
    expect(end.buttons[0]).toMatch(/^Next: |Finish my day/);
    expect((await ada.run('/today')).text).toContain('You have used today’s energy');
    expectRefusal(await ada.run('/attack'), 'no energy');
  });

  it('shows a result alone, and adopts the rare species once for two taps', async () => {
    const { ada, dump } = await withTitan();
    const offer = await ada.run('/pet hunt');
    const name = opponents(offer)[2];
    const result = await fight(ada, offer, 2);
    expect(result.message.embeds).toHaveLength(1);
    expect(result.buttons).toEqual(['Next hunt', `Adopt ${name}`]);
    const [adopted] = await Promise.all([1, 2].map(() => ada.press(result, `Adopt ${name}`)));
    // Whoever follows the button that stands out would swap a grown pet for this one.
    expect(adopted.parts).toMatchObject([
      { label: 'Make it my active pet', style: ButtonStyle.Secondary },
      { label: 'My day' },
    ]);
    expect(dump().pets).toHaveLength(2);
    expect(opponents(await ada.run('/pet species'))[0]).toBe(name);
  });

  it('opens the book at a common species that was just beaten', async () => {
    const { ada } = await withTitan();
    const offer = await ada.run('/pet hunt');
    const book = await ada.press(await fight(ada, offer, 0), 'Species book');
    expect(book.text).toMatch(new RegExp(`${opponents(offer)[0]} .*\\n.*✅ free to adopt`));
  });

  it('keeps its offer through a restart, a new day and a change of pet', async () => {
    const { ada, restart, wait } = await withTitan();
    await ada.run('/pet adopt species:Woolly');
    const first = await ada.run('/pet hunt');
    await restart();
    wait(8 * DAY);
    const switched = await ada.choose(await ada.run('/pet hunt'), '#2');
    expect([opponents(switched), prizes(switched)]).toEqual([opponents(first), prizes(first)]);
    expect(chances(first)).toEqual([100, 100, 100]);
    expect(chances(switched)[1]).toBeLessThan(90);
  });

  it('explains an offer that was made for a stronger pet, and fits the next to the active one', async () => {
    const { teacher, ada } = await withTitan();
    await teacher.run('/class award member:Ada xp:9000');
    await ada.run('/pet adopt species:Woolly');
    const switched = await ada.choose(await ada.run('/pet hunt'), '#2');
    expect(switched.text).toContain('All three are strong for this pet');
    const lost = await fight(ada, switched, 1);
    expect(lost.text).toContain('Woolly loses');
    const next = await ada.press(lost, 'Next hunt');
    expect(next.text).toMatch(/^1\. \w+ · level 1\b/m);
    expect(next.text).not.toContain('All three are strong');
  });

  it('fits in a day of at most 34 taps, with every opponent chosen by hand', async () => {
    const { ada } = await openClass();
    let [seen, taps] = [await ada.run('/today'), 1];
    const isStep = ({ label, disabled }) =>
      !disabled && /^(Next|Quiz$|A$|Goblin|Ashkit|Fight 1)/.test(label?.replace(/^\W+/, ''));
    while (!seen.text.includes('⚡ 0 of 10 energy') && taps <= 34) {
      seen = await ada.use(
        seen,
        seen.parts.find(({ label }) => /^Next/.test(label)) ?? seen.parts.find(isStep),
      );
      taps++;
    }
    expect(taps).toBeLessThanOrEqual(34);
  });

  it('pays the XP that it showed, once, for one energy', async () => {
    const { ada, dump } = await withTitan();
    const offer = await ada.run('/pet hunt');
    const replies = await Promise.all([fight(ada, offer, 1), fight(ada, offer, 1)]);
    expect(replies.filter(({ text }) => text.includes('That button was old'))).toHaveLength(1);
    expect(dump().pets[0].xp).toBe(prizes(offer)[1]);
    expect((await ada.run('/pet hunt')).text).toContain('9 of 10 energy');
  });

  it('shows the chances again, and fights nothing, once the pet has grown', async () => {
    const { teacher, ada } = await withTitan();
    const offer = await ada.run('/pet hunt');
    await teacher.run('/class award member:Ada xp:900');
    const again = await fight(ada, offer, 0);
    expect(again.text).toMatch(/That button was old[^]*10 of 10 energy/);
    expect(opponents(again)).toEqual(opponents(offer));
  });

  it('sums up the XP and points of the rest, and plays 25 at most', async () => {
    const { teacher, ada, dump } = await withTitan();
    await teacher.run('/class settings energy:30 points-cap:1000');
    const end = await ada.press(await ada.run('/pet hunt'), 'Play 25 for me');
    expect(end.title).toBe('You won 25 of 25 hunts');
    expect(end.text).toContain(`gains ${dump().pets[0].xp.toLocaleString('en')} XP`);
    expect(end.text).toContain('125 points');
    expect((await ada.press(end, 'Next hunt')).buttons).toContain('Play all 5 for me');
  });

  it('leaves a wild battle running, and waits for a duel until it stalls', async () => {
    const { ada, ben, wait } = await openClass();
    for (const person of [ada, ben]) await person.run('/pet adopt species:Ashkit');
    const battle = await ada.run('/attack');
    await fight(ada, await ada.run('/pet hunt'), 0);
    expect((await ada.press(battle, 'Flee')).title).toBe('Wild battle over');
    await ben.press(await ada.run('/attack target:Ben'), 'Accept');
    expectRefusal(await fight(ada, await ada.run('/pet hunt'), 0), 'You are in a battle');
    await ada.run('/pet adopt species:Inklet');
    wait(2 * MINUTE);
    expect((await ada.run('/pet choose pet:2')).text).toContain('Inklet');
    expect((await fight(ada, await ada.run('/pet hunt'), 0)).text).toMatch(/Inklet[^]*HP/);
    expect((await ben.run('/attack')).text).toContain('Ada');
  });

  it('tells the class only of an evolution and of the first to beat a rare species', async () => {
    const { teacher, ada, ben } = await withTitan();
    await ben.run('/pet adopt species:Titan');
    await teacher.run('/class award member:Ada xp:13299');
    const all = await ada.press(await ada.run('/pet hunt'), 'Play all 10 for me');
    const news = await all.announcement();
    expect(news.isPrivate).toBe(false);
    expect(news.text).toMatch(/Ada’s Titan evolves[^]*Ada is the first here to beat/);
    const second = await ben.press(await ben.run('/pet hunt'), 'Play all 10 for me');
    expect(second.text).toContain('You can now adopt');
    await ben.run('/pet list');
    expect(second.exchange.followUps).toEqual([]);
  });
});

it('keeps wild battles private in a new server, until staff say otherwise', async () => {
  const { teacher, ada, restart } = await withTitan();
  expect((await ada.run('/attack')).isPrivate).toBe(true);
  await teacher.run('/class settings private-battles:false');
  await restart();
  expect((await ada.run('/attack')).isPrivate).toBe(false);
  expect((await ada.run('/pet hunt')).isPrivate).toBe(true);
  for (const label of ['Wild battle', 'Evolution'])
    expect((await ada.press(await ada.run('/pet list'), label)).isPrivate).toBe(true);
});

describe('the wild-only species', () => {
  it('are 28, follow the letter rule, and share no name or picture with another', () => {
    const wildOnly = wildOnlySpecies();
    const all = [...shippedSpecies(), ...wildOnly];
    const icons = JSON.parse(readFileSync('data/art/icons.json', 'utf8'));
    const art = all.flatMap(({ name, element }) =>
      (element ? ['young', 'evolved'] : ['young']).map((form) => icons[`${form}:${name}`]),
    );
    expect(wildOnly).toHaveLength(28);
    expect(wildOnly.filter(({ name, element }) => element !== elementOfName(name))).toEqual([]);
    expect(art).not.toContain(undefined);
    expect(new Set(art).size).toBe(art.length);
  });

  it('can be adopted only by a member who has beaten them', async () => {
    const { ada, ben } = await withTitan();
    const offer = await ada.run('/pet hunt');
    const name = opponents(offer)[2];
    expectRefusal(await ada.run(`/pet adopt species:${name}`), 'first beat it');
    expect((await fight(ada, offer, 2)).text).toContain(`You can now adopt ${name}`);
    expect((await ada.suggestions('/pet adopt species:'))[0].value).toBe(name);
    expect((await ada.choose(await ada.run('/pet species'), name)).title).toBe(name);
    expectRefusal(await ben.run(`/pet adopt species:${name}`), 'first beat it');
    expect(await ben.suggestions(`/pet adopt species:${name}`)).toEqual([]);
  });

  it('arrive two a week from a season’s first hunt, and stay', async () => {
    const { teacher, ada, ben, wait, app, dump } = await withTitan();
    const found = async (person) =>
      /now adopt (.*)\./
        .exec((await person.press(await person.run('/pet hunt'), 'Play all 10 for me')).text)?.[1]
        .match(/[A-Z]\w+/g)
        .sort();
    wait(30 * DAY);
    expect(await found(ada)).toEqual(['Brandpup', 'Hoplet']);
    wait(6 * DAY);
    expect(await found(ada)).toBeUndefined();
    wait(DAY);
    expect(await found(ada)).toEqual(['Swiftling', 'Twigsprout']);
    await ben.run('/pet adopt species:Titan');
    expect(await found(ben)).toHaveLength(4);

    const arriving = (day) => app().pets.wilderness.arrivingAfter(dump().guilds[0].id, day);
    expect(arriving('2027-02-16').map(({ name }) => name)).toEqual(['Swiftling', 'Twigsprout']);
    expect(arriving('2027-02-17')).toEqual([]);

    await teacher.press(await teacher.run('/class season'), 'End the season');
    expect((await ada.run('/pet species')).text).toContain('Week 1 ');
    expect((await ada.run('/pet adopt species:Swiftling')).title).toBe('Swiftling');
  });
});

describe('/pet species', () => {
  it('lists every species once, the server’s own too', async () => {
    const { ada } = await withTitan();
    const book = await wholeBook(ada);
    const names = [...book.matchAll(/^\d\. (\w+) ·/gm)].map(([, name]) => name);
    const expected = [
      'Titan',
      ...[...shippedSpecies(), ...wildOnlySpecies()].map(({ name }) => name),
    ];
    expect(names.sort()).toEqual(expected.sort());
    expect(book).toMatch(/Mistmane.*\n.*arrives in week 14/);
  });

  it('is where the last suggestion leads when they do not all fit', async () => {
    const { ada } = await openClass();
    const last = (await ada.suggestions('/pet adopt species:')).at(-1);
    expect(last.name).toContain('and more');
    expect((await ada.run(`/pet adopt species:${last.value}`)).title).toBe(
      'Species: 0 of 54 beaten',
    );
  });
});

describe('a moderator', () => {
  const ROWS = 'ashkit,40,5,150\nHoplet,40,5,150\nFeeble,5,1,150\nSlow,25,3,150\nPlain,1,1,1,no';
  const WARNINGS = /called ashkit and Hoplet\. Yours take[^]*⚠️ Feeble is too weak to evolve/;

  it('is warned on adding a species that replaces another or is too weak, and not otherwise', async () => {
    const { teacher } = await openClass();
    const add = async (options) => (await teacher.run(`/species add ${options} xp-value:150`)).text;
    expect(await add('name:Owlet hp:40 attack:5')).toContain('already has a species called Owlet');
    expect(await add('name:Feeble hp:1 attack:1')).toContain('too weak to evolve');
    expect(await add('name:Fine hp:30 attack:4')).not.toContain('⚠️');
  });

  it('is warned on importing, in either mode', async () => {
    const { teacher } = await openClass();
    expect((await teacher.run('/species import', ROWS)).text).toMatch(WARNINGS);
    const question = await teacher.run('/species import mode:replace', ROWS);
    expect((await teacher.press(question, 'Replace')).text).toMatch(WARNINGS);
  });
});
