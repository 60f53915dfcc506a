// The quiz's side of /class content.
import { readFileSync } from 'node:fs';
import type { ContentKind } from '../../classroom/content.js';
import { packagePath } from '../../platform/package-root.js';
import type { JudgedQuestion } from './own-questions.js';
import type { QuizParts } from './parts.js';
import { judgeQuestion } from './questions/judge.js';
import { browseButton, reviewView } from './views/review.js';

export const QUESTION_FILES: ContentKind<QuizParts, JudgedQuestion> = {
  name: 'question',
  get example() {
    return readFileSync(packagePath('data', 'java', 'first-question.java'), 'utf8').trim();
  },
  judge: async (file) => ({ file, question: await judgeQuestion(file) }),
  clash: ({ own }, guildId, judged) => own.twinOf(guildId, judged),
  save: ({ own }, caller, judged, replacing) => own.save(caller, judged, replacing),
  list: ({ reviews }, guildId) => reviews.list(guildId),
  preview: ({ reviews }, { guildId, userId }, template) => {
    const review = reviews.ofTemplate(guildId, template);
    return (t) => reviewView(t, review, userId);
  },
  browseButton,
  text: ({ own }, guildId, template) => own.file(guildId, template),
  remove: ({ own }, caller, template) => own.remove(caller, template),
};
