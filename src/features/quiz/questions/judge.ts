import { javaJobsIn } from '../../../classroom/java/thread.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { subjectCalled } from '../subjects.js';
import type * as Jobs from './jobs.js';
import type { Question } from './question.js';

/** A teacher may write a topic as the bot shows it, and the engine's thread has no catalogues. */
const TOPIC_LINE = /^([ \t]*\/\/+[ \t]*topic[ \t]*[:：])(.*)/gim;

const job = javaJobsIn<typeof Jobs>('features/quiz/questions/jobs');

/**
 * Runs a teacher's question on the engine's thread, for its key and its wrong options.
 * @throws Refusal if it cannot be asked, with the cause.
 */
export async function judgeQuestion(text: string): Promise<Question> {
  const named = text.replace(
    TOPIC_LINE,
    (_, start: string, name: string) => start + (subjectCalled(name) ?? name),
  );
  const judged = await job('judge', named);
  if ('key' in judged) throw new Refusal(judged.key, judged.values);
  return judged;
}
