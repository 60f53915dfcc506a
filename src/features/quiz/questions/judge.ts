import { javaJobsIn } from '../../../classroom/java/thread.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type * as Jobs from './jobs.js';
import type { Question } from './question.js';

const job = javaJobsIn<typeof Jobs>('features/quiz/questions/jobs');

/**
 * Runs a teacher's question on the engine's thread, for its key and its wrong options.
 * @throws Refusal if it cannot be asked, with the cause.
 */
export async function judgeQuestion(text: string): Promise<Question> {
  const judged = await job('judge', text);
  if ('key' in judged) throw new Refusal(judged.key, judged.values);
  return judged;
}
