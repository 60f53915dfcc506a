import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { Answers, Doubt } from '../../../src/features/teacher/class-list/doubts.js';
import { canvasRows, itemOf, moodleRows } from '../../../src/features/teacher/gradebook/files.js';
import { readClassList } from '../../../src/features/teacher/class-list/reader.js';
import { MINUTE, openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import { sheetXml, workbook } from '../../support/workbook.js';

const read = (file, answers = []) => readClassList(Buffer.from(file), new Answers(answers));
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
    headings: { number: 'SIS User ID', login: 'SIS Login ID', canvas: 'ID' },
    dropped: [],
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
  [
    'Canvas’s roster',
    'Student Name,Student ID,Student SIS ID,Email,Section Name\nAda L,501,007,a@x.edu,A',
    [{ canvas: '501', number: '007', email: 'a@x.edu' }],
  ],
  [
    'Brightspace',
    'OrgDefinedId,Username,End-of-Line Indicator\n#0070001,#aquill,#',
    [{ number: '0070001', login: 'aquill' }],
  ],
  ['one column of Brightspace', 'OrgDefinedId\n#0070001', [{ number: '0070001' }]],
  ['Chinese headings', '学号,姓名\n2027001,张三', [{ number: '2027001' }]],
  [
    'Moodle’s colons',
    '"First name":"Last name":"ID number":Institution:Department:"Email address":"Quiz: One (Real)"\nFirst:Last:1001:::a@example.edu:41.50',
    [{ number: '1001', email: 'a@example.edu' }],
  ],
  [
    'times, which are no columns',
    'Saved:today\nID,Seen\n101,9:30:00\n102,9:45:00',
    plain('101', '102'),
  ],
  [
    'a note with a comma after the id',
    'Name,ID,Notes\nAda,101,\nBen,102,late, ill',
    plain('101', '102'),
  ],
  ['a row without its note', 'Name,ID,Notes\nAda,101,late\nBen,102', plain('101', '102')],
  [
    'ids of several shapes',
    'Name,ID,Mark\nAda,101,100\nBen,1002,100\nCy,guest,99',
    plain('101', '1002', 'guest'),
  ],
  ['guarded ids', 'ID\n\'007\n"=""008"""', plain('007', '008')],
  ['an ID column that is not Canvas’s', 'Student,ID,Section\nAda,007,A', plain('007')],
  ['row numbers', 'ID,Student number\n1,007', [{ number: '007' }]],
])('reads %s', async (_, file, students) => expect(await studentsOf(file)).toEqual(students));

it.each([
  ['Name,Section\nAda Lovelace,A', 'looks like ids'],
  ['Name\nada\nben', 'looks like ids'],
  ['Ada Lovelace\nBen Okri', 'looks like ids'],
  ['Ada\nBen', 'looks like ids'],
  ['Ada,41.5\nBen,38.0', 'looks like ids'],
  ['ID\nAda\nBen', 'looks like ids'],
  ['', 'no students'],
  ['ID', 'no students'],
  ['101\n102,103', 'line 2: It has more than one value'],
  ['101\n=1+1', 'line 2: "=1+1" is not a student id'],
  ['-101\n102', 'line 1: "-101" is not a student id'],
  ['ID\n8.12346E+17', 'line 2: "8.12346E+17" looks like an id that a spreadsheet changed'],
  ['Name,ID\nAda,1\nBen,', 'line 3: It has no id'],
  ['Name,ID\nBen,2\nLovelace,Ada,1', 'line 3: Its values may have moved'],
  ['Name,ID,Notes\nDoe,00101,\nRoe, B,00102', /^line 3: .* "B" where the id belongs/],
  ['Name,ID,Notes\nDoe,00101,\nRoe, de,00102', /^line 3: .* "de" where/],
  ['Name,ID,Notes\nDoe,00101,\nRoe, 3,00102', /^line 3: .* "3" where/],
  ['Name,ID,Mark\nDoe,00101,90\n00102,85', /^line 3: .* "85" where/],
  ['Name,ID,Mark\nDoe,101,90\n102,100', /^line 3: .* "100" where/],
  ['Name,Login,Notes\nDoe,adoe,\nRoe, B,broe', /^line 3: .* "B" where/],
  ['ID,Name\n101,Ada\n102,Ben,103,Cy', /^line 3: Its values may have moved/],
  ['Name,ID\nLovelace,Ada,1', 'line 2: It has 3 values'],
  ['ID,Name,Email\n101,Ada,a@x.edu\n,Roe, B,b@x.edu', 'line 3: Its values may have moved'],
  ['Name,Year,ID number,Notes\nDoe,2026,1001,\nRoe, B,2026,1002', /^line 3: .* "2026" where/],
  ['ID\nFirst:Last:1001:41.50', 'line 2: It has more than one value'],
  ['ID\n101\nWithdrawn\n102', 'line 3: It has no id'],
  ['Ada,101\nName,ID\nBen,102', 'line 1: It looks like a student'],
  ['ID,Email\n1,a@x.edu\n1,b@x.edu', 'line 3: "1" is already on line 2'],
])('refuses %j', (file, reason) => expect(read(file)).rejects.toThrow(reason));

const numbers = (...ids) => ids.map((number) => ({ number }));

it.each([
  ['学籍番号,氏名\n2027001,山田\n2027002,田中', ['kind-number'], numbers('2027001', '2027002')],
  ['PersonRef\n#0070001\n#0070002', ['heading', 'kind-number'], numbers('0070001', '0070002')],
  ['Class of 2027\nKennung\n101\n102', ['kind-plain'], plain('101', '102')],
  ['Détails,,\nNom,Dossier,Note\nRoe,0071,9.5', ['kind-number'], numbers('0071')],
  ['Qui,,Notes\nNom,Dossier,Note\nRoe,0071,9.5', ['kind-number'], numbers('0071')],
  ['alove\nbokri', ['student'], plain('alove', 'bokri')],
  ['kennung\nbokri', ['heading', 'kind-login'], [{ login: 'bokri' }]],
  ['Ada,101\nBen,102', ['kind-canvas'], [{ canvas: '101' }, { canvas: '102' }]],
  ['Ref,Note\n101,email\n102,see me\n103,see me', ['kind-number'], numbers('101', '102', '103')],
  ['ID,ID\n1,2', ['column-1', 'kind-number'], numbers('2')],
  ['Student ID,Registry\n501,0071\n502,0072', ['column-1', 'kind-number'], numbers('0071', '0072')],
  ['Student number,ID number\n501,0071', ['column-1'], numbers('0071')],
  ['Student Name,Student ID,Section Name\nAda L,501,A', ['kind-canvas'], [{ canvas: '501' }]],
  [
    'Matr.-Nr.,Email\n0071,a@x.edu',
    ['column-0', 'kind-number'],
    [{ number: '0071', email: 'a@x.edu' }],
  ],
  ['Name,ID,Notes\nRoe, B,00102', ['kind-number'], numbers('00102')],
  ['First:Last:1001:::a@example.edu:41.50', ['column-2', 'kind-number'], numbers('1001')],
])('asks about %j until it is told %j', async (file, answers, students) => {
  for (const [at, answer] of answers.entries()) {
    const doubt = await read(file, answers.slice(0, at));
    expect(doubt).toBeInstanceOf(Doubt);
    expect(doubt.options.map((option) => option.answer)).toContain(answer);
  }
  expect((await read(file, answers)).students).toEqual(students);
});

it('takes no far-off grade for a short id that moved', async () => {
  const file = 'Name,ID,Year,Lab,Mark\nAda,101,2,A,70\nBen,102,2,A,80\nCy,99,2,B,100';
  expect(await studentsOf(file)).toEqual(plain('101', '102', '99'));
});

it('leaves out a bad or shared id that its student does not need', async () => {
  const { students, dropped } = await read(
    'ID number,Email\n101,not given\n102,home@x.edu\n103,Home@x.edu\n104,d@x.edu\nto come,e@x.edu',
  );
  expect(students).toEqual([
    ...numbers('101', '102', '103'),
    { number: '104', email: 'd@x.edu' },
    { email: 'e@x.edu' },
  ]);
  expect(dropped.map(({ line }) => line)).toEqual([2, 3, 4, 6]);
});

it('asks which of two sheets is the list', async () => {
  const file = workbook(
    sheetXml([['Read me']]),
    sheetXml([['ID'], [101]]),
    sheetXml([['ID'], [201]]),
  );
  expect((await read(file)).options.map(({ answer }) => answer)).toEqual(['sheet-2', 'sheet-3']);
  expect((await read(file, ['sheet-3'])).students).toEqual(plain('201'));
});

it('says what to save in place of an .ods file', () =>
  expect(read(zipSync({ 'content.xml': strToU8('<office:document-content/>') }))).rejects.toThrow(
    /\.ods.*Save it as \.xlsx or \.csv/,
  ));

it('needs a time zone first, also as a server’s first command', async () => {
  const { teacher } = await openClass();
  expectRefusal(await teacher.run('/class enrol', '101'), 'time zone');
});

describe('a doubtful upload', () => {
  const FILE =
    'Nom,Dossier,Portable,Note\nLovelace,0070001,5550101,41.5\nOkri,0070002,5550102,38.5';
  async function asked() {
    const room = await openClass();
    await room.teacher.run('/class settings time-zone:UTC');
    return { ...room, question: await room.teacher.run('/class enrol', FILE) };
  }

  it('is settled from menus across a restart, and stores only the column that was picked', async () => {
    const { teacher, ada, question, restart, dump } = await asked();
    expect(question.text).toMatch(/Column 2, "Dossier"\n0070001 · 0070002\nColumn 3/);
    const second = await teacher.choose(question, 'Column 2');
    expect(JSON.stringify(dump())).not.toMatch(/Lovelace|Dossier|0070001|5550101|41\.5/);
    await restart();
    const saved = await teacher.choose(second, 'Student number');
    expect(saved.text).toMatch(/2 students[^]*Student number, from "Dossier"\n0070001 · 0070002/);
    expect(JSON.stringify(dump())).not.toMatch(/Lovelace|5550101|41\.5|attachments/);
    expect((await ada.run('/credit id:0070002')).text).toContain('is linked');
  });

  it('is forgotten on Cancel, and cannot be answered late', async () => {
    const { teacher, question, wait, dump } = await asked();
    await teacher.press(question, 'Cancel');
    expect(dump().class_list_uploads).toEqual([]);
    const again = await teacher.run('/class enrol', FILE);
    wait(16 * MINUTE);
    expectRefusal(await teacher.choose(again, 'Column 2'), /question/);
    expect(dump().class_lists).toEqual([]);
  });
});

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
  expect(canvasRows([{ student: { plain: '501' }, score: 40 }], itemOf(1, 100))[2]).toEqual([
    '501',
    '',
    '501',
    '501',
    '',
    40,
  ]);
});

it('never gives Moodle an empty id', () => {
  const rowsFor = (...students) =>
    moodleRows(
      students.map((student) => ({ student, score: 10 })),
      itemOf(1, 100),
    );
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
