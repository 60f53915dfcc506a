import { createInterface } from 'node:readline';
import { Answers, Doubt } from '../features/teacher/class-list/doubts.js';
import { readClassList, type ClassListFile } from '../features/teacher/class-list/reader.js';
import { fileNotes, samplesOf } from '../features/teacher/class-list/views.js';
import { ID_KINDS } from '../features/teacher/gradebook/student.js';
import { toCsv } from '../platform/tables/csv.js';
import { Refusal } from '../platform/text/refusal.js';
import { inEnglish } from '../platform/text/words.js';
import { readTableFile } from './read-file.js';

/** Prints the ids that /class enrol would keep. @throws Refusal that lists what is wrong with the file. */
export async function checkClassList(path: string): Promise<void> {
  const file = await settled(await readTableFile(path));
  const { students } = file;
  for (const note of fileNotes(file)) console.error(inEnglish().show(note));
  const kinds = ID_KINDS.filter((kind) => students.some((student) => student[kind]));
  const rows = students.map((student) => kinds.map((kind) => student[kind] ?? ''));
  process.stdout.write(toCsv([kinds, ...rows]));
}

/** Asks what /class enrol would ask. The questions go to standard error, apart from the ids. */
async function settled(bytes: Uint8Array): Promise<ClassListFile> {
  let result = await readClassList(bytes);
  if (!(result instanceof Doubt)) return result;
  const answers: string[] = [];
  console.error(menuOf(result));
  const input = createInterface({ input: process.stdin, terminal: false });
  try {
    for await (const typed of input) {
      const option = result.options[Number(typed) - 1];
      if (option) answers.push(option.answer);
      result = await readClassList(bytes, new Answers(answers));
      if (!(result instanceof Doubt)) return result;
      console.error(menuOf(result));
    }
  } finally {
    input.close();
  }
  throw new Refusal('terminal-class-list-unanswered');
}

function menuOf({ question, options, subject }: Doubt): string {
  const t = inEnglish();
  const line = (each: NonNullable<Doubt['subject']>): string =>
    [t.show(each.label), samplesOf(each)].filter(Boolean).join(': ');
  return [
    t.show(question),
    ...(subject ? [line(subject)] : []),
    ...options.map((option, at) => `  ${at + 1}. ${line(option)}`),
    t('terminal-class-list-choose', { count: options.length }),
  ].join('\n');
}
