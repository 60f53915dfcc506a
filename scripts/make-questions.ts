// Works out every question in data/java/questions, into dist/questions. It is a step of the build.
import { mkdirSync, writeFileSync } from 'node:fs';
import { groupBy, uniq } from 'es-toolkit';
import { BANK_FOLDER } from '../src/features/quiz/questions/bank.js';
import type { Template } from '../src/features/quiz/questions/question.js';
import { questionsOf, templateFiles } from '../src/features/quiz/questions/templates.js';
import { loadJava } from '../src/java/index.js';

export async function makeQuestions(): Promise<void> {
  const java = await loadJava();
  const byTemplate = templateFiles().map((file) => questionsOf(java, file));
  const index = byTemplate.flatMap((questions): Template[] =>
    questions.slice(0, 1).map(({ template, topic, level }) => ({
      id: template,
      topic,
      level,
      variants: questions.map(({ id, options }) => ({
        id,
        beliefs: uniq(options.flatMap(({ beliefs }) => beliefs)),
      })),
    })),
  );
  const files = { index, ...groupBy(byTemplate.flat(), ({ topic }) => topic) };
  mkdirSync(BANK_FOLDER, { recursive: true });
  for (const [name, data] of Object.entries(files)) {
    writeFileSync(`${BANK_FOLDER}/${name}.json`, JSON.stringify(data));
  }
}
