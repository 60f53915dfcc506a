import { describe, expect, it } from 'vitest';
import { parseTimeZone, suggestTimeZones } from '../../../src/classroom/time-zones.js';
import { pickPet, toPet } from '../../../src/features/pets/pet.js';
import { matchingNames } from '../../../src/platform/discord/choices.js';
import { parseLabel, parseWhole } from '../../../src/platform/text/fields.js';
import { findNamed, findWholeName } from '../../../src/platform/text/lookup.js';
import { indexByName, nameKey, tidy } from '../../../src/platform/text/names.js';

const named = (...names) => names.map((name) => ({ name }));
const NOT_FOUND = { cause: 'There is no elf.', advice: 'Look.' };
const find = (names, typed, how = findNamed) => how(named(...names), typed, NOT_FOUND).name;

describe('a name', () => {
  it.each([
    ["O'Neil", 'o’neil'],
    ['O’Neil', 'o´neil'],
    ['"Z"', '„z“'],
    ['A--B', 'a—b'],
    ['Wait...', 'wait…'],
    ['Zoë', 'zoe'],
    ['Ash 3', 'Ａｓｈ　٣'],
    ['Iris', 'İris'],
    ['Ace❤', 'ace❤\ufe0f'],
  ])('%s is found and suggested as %s', (name, typed) => {
    expect(find([name, `${name} II`], typed)).toBe(name);
    expect(matchingNames(typed, named('Other', name))).toEqual([{ name, value: name }]);
  });

  it.each([
    ['Éclair', 'eclair', true],
    ["O'Neil", 'O’Neil', true],
    ['Σοφία', 'ΣΟΦΙΑ', true],
    ['Ash 3', 'Ａｓｈ　٣', true],
    ['Май', 'Маи', false],
    ['ガメ', 'カメ', false],
    ['कुल', 'कल', false],
    ['Hạ', 'Hà', false],
    ['Tuấn', 'Tuân', false],
  ])('%s and %s are one name: %s', (one, other, isSame) => {
    expect(nameKey(one) === nameKey(other)).toBe(isSame);
  });

  it('is still told from a stored one that folds to the same', () => {
    const names = ["O'Neil", 'O’Neil'];
    expect(names.map(indexByName(named(...names)))).toEqual(named(...names));
    expect(names.map((name) => find(names, name.toUpperCase()))).toEqual(names);
    expect(() => find(names, 'o`neil')).toThrow("Say which: O'Neil or O’Neil.");
  });

  it('is completed when only one begins so, unless the whole name is asked for', () => {
    const names = ['Glim', 'Ash', 'Ashley'];
    expect(['Gl', 'ash', 'ashl'].map((typed) => find(names, typed))).toEqual(names);
    expect(() => find(names, 'As')).toThrow('Say which: Ash or Ashley.');
    expect(() => find(['Glim'], ' ')).toThrow('There is no elf');
    expect(() => find(names, 'Gl', findWholeName)).toThrow('Did you mean Glim?');
  });

  it.each(['\u3164', '\u115f\u1160', '\uffa0 \u2800', '\u200d\ufe0f', '\u00ad'])(
    'that looks blank is missing (%#)',
    (blank) => {
      expect(tidy(blank)).toBe('');
      expect(() => parseLabel('nickname', blank, 32)).toThrow('The nickname is missing.');
      expect(find([blank, '\u3164\u3164'], blank)).toBe(blank);
    },
  );

  it('is refused for its length before its accents are sorted', () => {
    const name = `a${'\u0301\u0316'.repeat(250_000)}`;
    expect(() => parseLabel('name', name, 40)).toThrow('too many characters; the most is 40');
  });
});

it('finds a pet as it was typed, and calls one with a blank nickname by its species', () => {
  const species = { name: 'Mossling', hp: 10, attack: 2, xpValue: 5, element: null };
  const pets = ["O'Neil", '\u3164'].map((nickname, index) =>
    toPet({ slot: index + 1, nickname, species, xp: 0 }),
  );
  expect(pets[1].name).toBe('Mossling');
  expect(['o’neil', 'o’n', '＃２'].map((typed) => pickPet(pets, typed).slot)).toEqual([1, 1, 2]);
});

it('reads digits of any script, and no power as digits', () => {
  const read = (typed) => parseWhole('age', typed, 0, 9999);
  expect(['٤٠', '४०', '４０', '1’250'].map(read)).toEqual([40, 40, 40, 1250]);
  expect(() => read('10²')).toThrow('not a whole number');
});

describe('a time zone', () => {
  it.each(
    Object.entries({
      Kolkata: 'Asia/Kolkata',
      mumb: 'Asia/Kolkata',
      Boston: 'America/New_York',
      seattle: 'America/Los_Angeles',
      IST: 'Asia/Kolkata',
      EST: 'America/New_York',
      pdt: 'America/Los_Angeles',
      CET: 'Europe/Berlin',
      'sao paulo': 'America/Sao_Paulo',
      'Washington DC': 'America/New_York',
      'St Louis': 'America/Chicago',
      Bangalore: 'Asia/Kolkata',
      ET: 'America/New_York',
      UK: 'Europe/London',
      Vietnam: 'Asia/Ho_Chi_Minh',
      '': 'UTC',
    }),
  )('"%s" offers %s first, and its label is understood', (typed, zone) => {
    const [first] = suggestTimeZones(typed);
    expect([first.value, parseTimeZone(first.name)]).toEqual([zone, zone]);
  });

  it('is taken by its city, and by every name that Node has for it', () => {
    expect(['Mumbai', 'kyiv', 'Detroit', 'US/Eastern', 'utc'].map(parseTimeZone)).toEqual([
      'Asia/Kolkata',
      'Europe/Kyiv',
      'America/Detroit',
      'America/New_York',
      'UTC',
    ]);
    const zones = Intl.supportedValuesOf('timeZone');
    expect(zones.map(parseTimeZone)).toEqual(zones);
  });

  it('is not guessed from an abbreviation, or from a name that two cities share', () => {
    expect(() => parseTimeZone('Birmingham')).toThrow('Europe/London or America/Chicago');
    expect(() => parseTimeZone('IST')).toThrow('Type a large city');
  });
});
