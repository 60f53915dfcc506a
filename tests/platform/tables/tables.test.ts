import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CREATURE_TYPES } from '../../../src/exercises/war/create-creature.js';
import { SPECIES_TABLE } from '../../../src/features/pets/species-table.js';
import { ROSTER_TABLE, rosterCells } from '../../../src/features/war/roster-table.js';
import { toCsvFile } from '../../../src/platform/tables/csv.js';
import { readTable } from '../../../src/platform/tables/table.js';
import { nameKey, tidy } from '../../../src/platform/text/names.js';
import { Refusal } from '../../../src/platform/text/refusal.js';
import { SEEDED } from '../../support/dice.js';
import { sheetXml, workbook, workbookSharing } from '../../support/workbook.js';

const read = async (file) => (await readTable(Buffer.from(file), ROSTER_TABLE)).entries;

const CLEAN = 'Zoë,Dragon,red,40\nO’Fern,Elf,sea green,1250';
const ENTRIES = [
  { name: 'Zoë', type: 'Dragon', color: 'red', age: 40, isAlive: true },
  { name: 'O’Fern', type: 'Elf', color: 'sea green', age: 1250, isAlive: true },
];
const CELLS = ENTRIES.map(({ name, type, color, age }) => [name, type, color, age]);

describe('files as people save them', () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      'a byte-order mark and CRLF': `\ufeff${CLEAN.replace('\n', '\r\n')}\r\n`,
      'CR alone': CLEAN.replace('\n', '\r'),
      'semicolons with a header': `Name;Type;Colour;Age\n${CLEAN.replaceAll(',', ';')}`,
      tabs: CLEAN.replaceAll(',', '\t'),
      "Excel's sep line": `sep=;\n${CLEAN.replaceAll(',', ';')}`,
      'UTF-16 with a mark': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'Windows-1252': Buffer.from(CLEAN.replace('’', '\x92'), 'latin1'),
      'decomposed accents': CLEAN.normalize('NFD'),
      'a title, another order and extra columns':
        'Period 3, spring\n\nNotes,AGE (years),Creature Name,colour,Kind\n"a, b",40,Zoë,red,dragon\n,1250,O’Fern,sea green,ELVES',
      'a title and no header': `Our creatures,,,\n${CLEAN}`,
      'blank rows, padding and quotes':
        '\n,,,\n "Zoë" , Dragon ,"red", 40.0 \n\n"O’Fern",elf,sea  green,"1,250"\n,,,\n',
      'an extra column of numbers': CLEAN.replace(/$/gm, ',250'),
      'a named column of numbers': `name,type,color,age,power\n${CLEAN.replace(/$/gm, ',250')}`,
      'thousands of empty rows': `Title\n${CLEAN}${'\n,,,'.repeat(100_000)}`,
      'an empty first column': CLEAN.replace(/^/gm, ','),
      'a repeated header': CLEAN.replace(/^/gm, 'name,type,color,age\n'),
      'three backticks': `\`\`\`csv\n${CLEAN}\n\`\`\`\n`,
      'backticks on the same lines': `\`\`\`${CLEAN}\`\`\``,
      'a Markdown table': `name,type,color,age\n---,:--,---,--:\n${CLEAN}`.replace(/,|^|$/gm, '|'),
      'a long note': `name,type,color,age,note\n${CLEAN},${'so '.repeat(9000)}`,
      'a name padded past the longest value': CLEAN.replace('ë', `ë${' '.repeat(2000)}`),
      'a full stop after a type': CLEAN.replace('Elf', 'Elf.'),
      'colour codes': CLEAN.replace('Zoë', '\x1b[32mZoë\x1b[0m'),
      xlsx: workbook(sheetXml([['Roster'], [], ['Name', 'Type', 'Colour', 'Age'], ...CELLS])),
      'xlsx behind a sheet of notes': workbook(sheetXml([['Read me']]), sheetXml(CELLS)),
    }),
  )('%s', async (_, file) => {
    expect(await read(file)).toEqual(ENTRIES);
  });
});

describe('bad files', () => {
  const farOff =
    '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>';
  const sameText = sheetXml(Array(2000).fill(Array(26).fill(0))).replaceAll('<c ', '<c t="s" ');
  const HEADER = 'name,type,color,age';
  it.each([
    ['line 2: "1,250" is two values', `${HEADER},status\nOld,Dragon,red,1,250,alive`],
    ['line 2: "1,250" is two values', `${HEADER},status\nOld,Dragon,red,1,250`],
    ['line 3: "1,250" is two values', `${HEADER},note\nA,Elf,red,1,shy\nOld,Dragon,red,1,250`],
    ['line 1: "1,250" is two values', 'Old,Dragon,red,1,250'],
    ['line 1: "1,250" is two values', 'Old,Dragon,red,1,250\nFern,Elf,green,210,'],
    ['line 2: "1,250" is two values', `${HEADER},note\nOld,Dragon,red,1,250\nB,Elf,red,3,`],
    ['line 1: "Ash，Genie，red，500" looks like', `Ash，Genie，red，500\n${CLEAN}`],
    ['line 1: "Ash - Genie - red - 500" looks like', `Ash - Genie - red - 500\n${CLEAN}`],
    ['line 2: It has 5 values, but the header names 4', 'age,type,color,name\n1,Elf,red,Li, Bo'],
    ['line 1: It has more values than one row needs', 'A,Dragon,black,4,B,Elf,green,2'],
    [
      'line 2: It has more values than one row needs',
      `${HEADER},,,,\nA,Dragon,black,4,B,Elf,green,2`,
    ],
    ['line 1: "Ash;Genie;red;500" looks like one of the rows', `Ash;Genie;red;500\n${CLEAN}`],
    ['line 1: "Ash|Geni|sea green|5" looks like', `Ash\tGeni\tsea green\t5\n${CLEAN}`],
    ['line 1: "Old Tom Goblin red 5" looks like', `Old Tom Goblin red 5\n${CLEAN}`],
    ['line 1: "A, Dargon, red, 1" looks like', `A,Dargon,red,1\n${HEADER}\n${CLEAN}`],
    ['too many characters; the most is 40', `a${'\u0301\u0316'.repeat(260_000)},Elf,red,1`],
    ['line 1: It has more values than one row needs', `A,Elf,red,1,B;Elf;red;2\n${CLEAN}`],
    ['line 1: It has more than 256 values', 'a,'.repeat(500_000)],
    ['more than 50 sheets', workbook(...Array(51).fill(sheetXml(CELLS)))],
    ['unpacks to more than 10 MB', workbookSharing(['a b'.repeat(10_000)], sameText)],
    ['line 4: "Dargon" is not a type. Did you mean Dragon?', `${CLEAN}\n\nA,Dargon,red,1`],
    [
      'line 3: "Pony" is not a type. Use Dragon, Elf, Genie, Goblin, Troll,',
      `${CLEAN}\nA,Pony,red,1`,
    ],
    ['line 3: "ZOË" is already on line 1.', `${CLEAN}\nZOË,Elf,red,1`],
    ['line 3: The age is missing.', `${CLEAN}\nA,Elf,red`],
    ['line 3: It has one value', `${CLEAN}\nA Elf red 1`],
    ['line 3: A quotation mark opens here', `${CLEAN}\n"A,Elf,red,1\nB,Elf,red,1`],
    ['"1,000" is two values', 'A,Elf,red,1,000'],
    ['"1.250" can be read two ways', 'A,Elf,red,1.250'],
    ['"40.5" is not a whole number', 'A,Elf,red,40.5'],
    ['"-1" is not a whole number', 'A,Elf,red,-1'],
    ['from 0 to 1,000,000', 'A,Elf,red,1000001'],
    ['41 characters; the most is 40', `${'n'.repeat(41)},Elf,red,1`],
    ['31 characters; the most is 30', `A,Elf,${'c'.repeat(31)},1`],
    ['The header has no age column', 'name,type,color\nA,Elf,red'],
    ['The header has two age columns', 'name,type,color,age,Age\nA,Elf,red,1,2'],
    ['With no header, the columns are name,type,color,age', 'Elf,A,red,1'],
    ['has no rows', 'name,type,color,age\n'],
    ['has no rows', ''],
    ['the most is 2,000.', 'A,Elf,red,1\n'.repeat(2001)],
    ['larger than 1 MB', ' '.repeat(2 ** 20 + 1)],
    ['not a table', Buffer.from('\x89PNG\r\n\x1a\n\0 and so on', 'latin1')],
    ['not a readable .xlsx', workbook(sheetXml(CELLS)).subarray(0, 100)],
    ['unpacks to more than 10 MB', workbook(' '.repeat(11 * 2 ** 20))],
    ['cells far outside its table', workbook(farOff)],
    [
      'cells far outside its table',
      workbook(...Array(9).fill(farOff.replaceAll('1048576', '999').replace('XFD', 'CZ'))),
    ],
    ['the most is 2,000.', `Title\n${'a,b\n'.repeat(250_000)}`],
    ['line 1: The name "((((', `${'('.repeat(400_000)},${'['.repeat(400_000)},b,c`],
    ['"1,250" is two values', 'A,Elf,red,7\nB,Elf,red,1,250'],
  ])('%s', async (cause, file) => {
    await expect(read(file)).rejects.toThrow(cause);
  });
});

it('reads back whatever it exports', async () => {
  const unit = fc.constantFrom(...'ab1 é😀"\',;|=+-@\\');
  const label = fc.string({ unit, minLength: 1, maxLength: 8 }).map(tidy).filter(Boolean);
  const row = fc.record({
    name: label,
    type: fc.constantFrom(...CREATURE_TYPES),
    color: label,
    age: fc.integer({ min: 0, max: 1_000_000 }),
    isAlive: fc.boolean(),
  });
  const rosters = fc.uniqueArray(row, { minLength: 1, selector: ({ name }) => nameKey(name) });
  await fc.assert(
    fc.asyncProperty(rosters, async (rows) => {
      expect(await read(toCsvFile(rosterCells(rows)))).toEqual(rows);
    }),
    { ...SEEDED, numRuns: 500 },
  );
});

it('meets a damaged file with entries or a refusal, never a crash', async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });
  const files = fc.constantFrom(Buffer.from(CLEAN), workbook(sheetXml(CELLS)));
  await fc.assert(
    fc.asyncProperty(files, damage, async (file, changes) => {
      const bytes = Buffer.from(file);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const result = await read(bytes).catch((error) => error);
      expect(result instanceof Refusal || result.length > 0).toBe(true);
    }),
    SEEDED,
  );
});

describe('a row with several numbers', () => {
  const readSpecies = (text) => readTable(Buffer.from(text), SPECIES_TABLE);

  it('is refused for a split number after a pair that only looks split', async () => {
    const file = 'name,hp,attack,xp-value,notes\nBig,40,100,1,000';
    await expect(readSpecies(file)).rejects.toThrow('"1,000" is two values');
  });

  it('may pad them with zeros', async () => {
    const { entries } = await readSpecies('name,hp,attack,xp-value\nBig,040,005,150');
    expect(entries).toMatchObject([{ hp: 40, attack: 5, xpValue: 150 }]);
  });
});
