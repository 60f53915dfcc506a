import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../commands/index.js';
import { parsePet } from '../src/features/lab/examples/pets/words.js';
import { EXAMPLES, parseWarCase } from '../src/features/lab/examples/war/words.js';
import { parseFace } from '../src/features/mahjong/faces/face-names.js';
import { parseEntry } from '../src/features/war/rules/roster-entry.js';
import { commandDefinitions } from '../src/platform/discord/command.js';
import { Diagnosis } from '../src/platform/discord/diagnosis.js';
import { addTranslations } from '../src/platform/discord/localizations.js';
import { Catalogues, shippedCatalogues } from '../src/platform/text/catalogues.js';
import { calendarDate, percentage } from '../src/platform/text/phrase.js';
import { inEveryLanguage, Words } from '../src/platform/text/words.js';
import { COMMAND_LIST } from '../src/playground/stand-in/command-limits.js';
import { readCatalogue } from './support/catalogues.js';
import { DAY, openClass } from './support/class.js';
import { withTranslations } from './support/languages.js';
import { makeGuild } from './support/people.js';
import { PSEUDO_LOCALE, pseudoCatalogues } from './support/pseudo-locale.js';

const TEXTS = {
  es: 'teacher-settings-title = Ajustes\nteacher-resumed-news = Seguimos\ncommand-help = Ayuda',
  de: `teacher-settings-title = Einstellungen
teacher-resumed-news = Weiter
teacher-resumed = Erledigt
files-refused = Keine Dateien
command-help = Hilfe
command-arena =
    .type = Deine Wahl
choice-type-Dragon = Drache
mahjong-layout-choice = { $name } ({ $tiles } Steine)`,
  'zh-CN': 'teacher-settings-title = 设置',
};
const wordsOf = (texts = TEXTS) => new Words(new Catalogues(withTranslations(texts)));
const defined = (name, words) =>
  commandDefinitions(COMMANDS, words).find((each) => each.name === name);

async function classIn(server, members, more = {}) {
  const guild = makeGuild();
  const people = guild.members.map((member) => ({ ...member, locale: members }));
  const room = await openClass({
    expectsFaults: 'uploadsRestricted' in more,
    guilds: [{ ...guild, locale: server, members: people, ...more }],
  });
  await room.restart({ words: wordsOf() });
  const sent = [];
  room.standIn.onCall = ({ body }) => void sent.push(JSON.stringify(body));
  return { ...room, sent, guild };
}

it.each([
  ['es-ES', 'es'],
  ['es-419', 'es'],
  ['de', 'de'],
  ['zh-CN', 'zh-CN'],
  ['zh-TW', 'en'],
  ['en-GB', 'en'],
  ['fr', 'en'],
])('serves %s in %s', (locale, language) => {
  expect(shippedCatalogues().languageFor(locale)).toBe(language);
});

it('writes percentages and dates as the reader does', () => {
  const words = wordsOf();
  const shown = (locale) =>
    [percentage(12.5), calendarDate('2027-01-11')].map((value) => words.in(locale).show(value));
  expect(shown('en-US')).toEqual(['12.5%', 'January 11, 2027']);
  expect(shown('de')).toEqual(['12,5\u00a0%', '11. Januar 2027']);
  expect(shown('zh-CN')).toEqual(['12.5%', '2027年1月11日']);
});

it('writes a message that includes a term or another message', () => {
  const t = wordsOf({ de: 'a = { b }!\n# Note\nb = Hallo { -welt }\n-welt = Welt' }).in('de');
  expect(t('a')).toBe('Hallo Welt!');
});

describe('a public message', () => {
  it("follows the server's Discord language until staff choose one", async () => {
    const { teacher, sent, guild, postsIn } = await classIn('es-419', 'de');
    const lecture = guild.channels[1];
    const newsAfter = async (setting) => {
      expect((await teacher.run(`/class settings ${setting}`)).text).toContain('Einstellungen');
      const before = postsIn(lecture.id).length;
      await teacher.run('/class pause minutes:5');
      await expect.poll(() => postsIn(lecture.id)).toHaveLength(before + 1);
      expect((await teacher.run('/class resume')).text).toContain('Erledigt');
      await expect.poll(() => postsIn(lecture.id)).toHaveLength(before + 2);
      return postsIn(lecture.id).at(-1).text;
    };
    expect(await newsAfter('add-channel:#lecture')).toContain('Seguimos');
    expect(await newsAfter('language:de')).toContain('Weiter');
    expect(sent.join()).toContain('Deutsch');
    await teacher.run('/class settings language:auto');
    await teacher.run('/class pause minutes:5');
    await teacher.run('/class settings all-channels:True');
    sent.length = 0;
    await teacher.run('/class resume');
    await expect.poll(() => sent.join()).toContain('Seguimos');
  });

  it('has its note about refused files in the same language', async () => {
    const { teacher, ada } = await classIn('en-US', 'en-US', { uploadsRestricted: true });
    await teacher.run('/class settings language:de');
    expect((await ada.run('/mahjong start')).message.content).toContain('Keine Dateien');
  });

  it('is in the chosen language when it is the scheduled post', async () => {
    const { teacher, restart, sendPosts, postsIn, guild, wait } = await classIn('en-US', 'en-US');
    const folder = pseudoCatalogues();
    rmSync(join(folder, 'de'), { recursive: true });
    renameSync(join(folder, PSEUDO_LOCALE), join(folder, 'de'));
    await restart({ words: new Words(new Catalogues(folder)) });
    await teacher.run('/class settings language:de time-zone:UTC');
    await teacher.run('/class schedule time:10am');
    wait(DAY);
    await sendPosts({ isEarly: true });
    expect(postsIn(guild.channels[0].id).at(-1).text).toMatch(/[ａ-ｚ]{3}/);
  });
});

describe('the registered commands', () => {
  it('have translations for each locale that a folder serves', () => {
    const words = wordsOf();
    expect(defined('help', words).description_localizations).toEqual({
      de: 'Hilfe',
      'es-ES': 'Ayuda',
      'es-419': 'Ayuda',
    });
    const [type] = defined('arena', words).options;
    expect(type.description_localizations).toEqual({ de: 'Deine Wahl' });
    expect(type.choices[0]).toEqual({
      name: 'Dragon',
      value: 'Dragon',
      name_localizations: { de: 'Drache' },
    });
    const [layout] = defined('mahjong', words).options.find(({ name }) => name === 'start').options;
    expect(layout.choices[0].name_localizations.de).toMatch(/\d+ Steine/);
  });

  it('stay English where a translation is too long for Discord', () => {
    const keys = [...readCatalogue('data/locales/en').keys()];
    const long = keys
      .filter((key) => /^command-class\b/.test(key))
      .map((key) => `${key.replace(/^.*\./, '    .')} = ${'x'.repeat(100)}`);
    const words = wordsOf({ de: `command-help = ${'x'.repeat(101)}`, es: long.join('\n') });
    expect(defined('help', words).description_localizations).toBeUndefined();

    const big = {
      name: 'class',
      description: 'x',
      options: [{ name: 'x'.repeat(7950), description: 'x' }],
    };
    const t = Object.assign(() => '', { plain: () => 'x'.repeat(100) });
    expect(addTranslations(big, {}, [{ language: 'de', locales: ['de'], t }])).toEqual([
      'de: /class is over 8000 characters in all',
    ]);
    expect(big.description_localizations).toBeUndefined();
    expect(COMMAND_LIST.safeParse(commandDefinitions(COMMANDS, words)).success).toBe(true);
  });

  it('are out of date to doctor when only a translation differs', async () => {
    const { standIn } = await classIn('en-US', 'en-US');
    const diagnosis = new Diagnosis(standIn);
    await diagnosis.checkToken();
    const check = (texts) =>
      diagnosis.checkCommands(commandDefinitions(COMMANDS, wordsOf(texts)), undefined, []);
    expect(await check(TEXTS)).toContain('are registered');
    for (const word of ['Hilfe', 'Drache']) {
      await expect(check({ ...TEXTS, de: TEXTS.de.replace(word, 'Neu') })).rejects.toThrow(
        "not this release's",
      );
    }
  });
});

describe('typing', () => {
  it.each([
    ['Dragón rojo', 'Red Dragon'],
    ['cinco de círculos', 'Circle 5'],
    ['viento del oeste', 'West Wind'],
    ['otoño', 'Fall'],
    ['Weißer Drache', 'White Dragon'],
    ['Südwind', 'South Wind'],
    ['Kreis fünf', 'Circle 5'],
    ['bambus3', 'Bamboo 3'],
    ['Frühl', 'Spring'],
    ['五筒', 'Circle 5'],
    ['幺鸡', 'Bamboo 1'],
    ['绿龙', 'Green Dragon'],
    ['梅花', 'Plum'],
  ])('reads the tile %s', (typed, name) => expect(parseFace(typed)).toBe(parseFace(name)));

  it.each([
    ['DRAGÓN', 'Dragon'],
    ['elfos', 'Elf'],
    ['Kobold', 'Goblin'],
    ['精灵', 'Elf'],
    ['神灯精灵', 'Genie'],
  ])('reads the type %s', (type, meant) => {
    expect(parseEntry({ name: 'A', type, color: 'red', age: 1 }).type).toBe(meant);
  });

  const roster = [{ name: 'Kobold', type: 'Elf', color: 'green', age: 30 }];
  it.each([
    ['dragón joven', 'young dragon'],
    ['elfa roja con escudo', 'red elf with a shield'],
    ['Dschinn ohne Zauberstab', 'genie with no wand'],
    ['Drache, 39 Jahre alt', 'dragon 39'],
    ['有盾牌的精灵', 'elf with a shield'],
    ['没有魔杖的灯神', 'genie with no wand'],
    ['39岁的龙', 'dragon 39'],
    ['Kobold mit Schild', 'Kobold with a shield'],
    ['Kobold有盾', 'Kobold with a shield'],
    ['sí mismo', 'itself'],
    ['自己', 'itself'],
  ])('reads the creature %s', (victim, english) => {
    const read = (typed) => parseWarCase({ attacker: 'goblin', victim: typed }, roster);
    expect(read(victim)).toEqual(read(english));
  });

  it.each([
    ['Zorblax nivel 7', 'Zorblax 7'],
    ['Stufe 7 Zorblax', 'Zorblax 7'],
    ['7级Zorblax', 'Zorblax 7'],
    ['agua 7', 'water 7'],
    ['火7级', 'fire 7'],
  ])('reads the pet %s', (typed, english) => {
    expect(parsePet(typed, [])).toEqual(parsePet(english, []));
  });

  it("understands each of the lab's labels in each language", () => {
    const read = (victim) => parseWarCase({ attacker: 'dragon 99', victim }, []);
    for (const t of inEveryLanguage()) {
      for (const value of EXAMPLES) expect(read(t(`lab-choice-${value}`))).toEqual(read(value));
    }
  });
});
