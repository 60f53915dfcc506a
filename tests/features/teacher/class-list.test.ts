import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { canvasRows, moodleRows } from '../../../src/features/teacher/gradebook/files.js';
import { readClassList } from '../../../src/features/teacher/class-list/reader.js';
import { workbook } from '../../support/workbook.js';

const read = (file) => readClassList(Buffer.from(file));
const studentsOf = async (file) => (await read(file)).students;
const plain = (...ids) => ids.map((id) => ({ plain: id }));

it('takes only the ids from Canvas’s export', async () => {
  const file = [
    'Student,ID,SIS User ID,SIS Login ID,Section,Email (4711)',
    ',,,,,Manual Posting',
    '    Points Possible,,,,,10.00',
    '"Lovelace, Ada",501,0012345,alove,Lab A,9',
    '"Lovelace, Ada",501,0012345,alove,Lab B,9',
    '"Okri, Ben",502,501,bokri,Lab A,',
    `"Student, Test",599,,${'3f'.repeat(20)},Lab A,`,
  ].join('\r\n');
  expect(await read(file)).toEqual({
    students: [
      { canvas: '501', number: '0012345', login: 'alove' },
      { canvas: '502', number: '501', login: 'bokri' },
    ],
    headings: ['SIS User ID', 'SIS Login ID'],
    titles: [],
  });
});

it.each([
  [
    'Moodle’s export',
    'First name;Last name;ID number;Institution;Email address\nAda;L;007;;ada@x.edu\nBen;O;;;ben@x.edu',
    [{ number: '007', email: 'ada@x.edu' }, { email: 'ben@x.edu' }],
  ],
  [
    'one id a line',
    '\ufeff007\r\n\r\n 812345678901234567 \r\n007',
    plain('007', '812345678901234567'),
  ],
  ['ids that look like headings', 'ID001\nID002', plain('ID001', 'ID002')],
  ['full-width digits', 'ID\n００７', plain('007')],
  ['a row of totals', 'Name,ID\nAda,101\nBen,102\nTotal,203', plain('101', '102')],
  [
    'Canvas in German',
    'Student,ID,SIS User ID\nMögliche Punkte,,\nAda,5,007',
    [{ canvas: '5', number: '007' }],
  ],
  ['logins', 'alove\nbokri', plain('alove', 'bokri')],
  ['a title and an unknown heading', 'Class of 2027\nKennung\n101\n102', plain('101', '102')],
  ['guarded ids', 'ID\n\'007\n"=""008"""', plain('007', '008')],
  ['an ID column that is not Canvas’s', 'Student,ID,Section\nAda,007,A', plain('007')],
  ['row numbers', 'ID,Student number\n1,007', [{ number: '007' }]],
])('reads %s', async (_, file, students) => expect(await studentsOf(file)).toEqual(students));

it.each([
  ['Name,Section\nAda Lovelace,A', 'no column of ids'],
  ['Name\nada\nben', 'no column of ids'],
  ['Ada Lovelace\nBen Okri', 'no column of ids'],
  ['Ada\nBen', 'no column of ids'],
  ['Ada,101\nBen,102', 'no column of ids'],
  ['101,Ada\n102,Ben', 'no column of ids'],
  ['', 'no students'],
  ['ID', 'no students'],
  ['101\n102,103', 'line 2: It has more than one value'],
  ['101\n=1+1', 'line 2: "=1+1" is not a student id'],
  ['-101\n102', 'line 1: "-101" is not a student id'],
  ['ID\n8.12346E+17', 'line 2: "8.12346E+17" looks like an id that a spreadsheet changed'],
  ['Name,ID\nAda,1\nBen,', 'line 3: It has no id'],
  ['Name,ID\nLovelace,Ada,1', 'line 2: It has 3 values'],
  ['ID,Email\n1,a@x.edu\n2,A@x.edu', 'line 3: "A@x.edu" is already on line 2'],
  ['ID,ID\n1,2', 'two ID columns'],
])('refuses %j', (file, reason) => expect(read(file)).rejects.toThrow(reason));

it('keeps every digit that a workbook still has', async () => {
  const sheet = (...cells) =>
    `<worksheet><sheetData>${cells.map(([style, value], at) => `<row r="${at + 1}"><c r="A${at + 1}" s="${style}"><v>${value}</v></c></row>`).join('')}</sheetData></worksheet>`;
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`;
  const styled = (...cells) =>
    zipSync({ ...unzipSync(workbook(sheet(...cells))), 'xl/styles.xml': strToU8(styles) });
  expect(await studentsOf(styled([1, 12345], [0, 12346], [0, '812345678901234567']))).toEqual(
    plain('0012345', '12346', '812345678901234567'),
  );
  for (const rounded of ['8.12345678901235E+17', '812345678901235000'])
    await expect(read(styled([0, rounded]))).rejects.toThrow('a spreadsheet changed');
});

it('keeps an id of unknown kind out of the column for Canvas’s own numbers', () => {
  expect(canvasRows([{ student: { plain: '501' }, score: 40 }])[2]).toEqual([
    '501',
    '',
    '501',
    '501',
    '',
    40,
  ]);
});

it('never gives Moodle an empty id', () => {
  const rowsFor = (...students) => moodleRows(students.map((student) => ({ student, score: 10 })));
  expect(rowsFor({ number: '1', email: 'a@x' }, { email: 'b@x' })).toEqual([
    ['Email', 'Menagerie'],
    ['a@x', 10],
    ['b@x', 10],
  ]);
  expect(rowsFor({ number: '1' }, { email: 'b@x' })).toEqual([
    ['ID number', 'Menagerie'],
    ['1', 10],
  ]);
});
