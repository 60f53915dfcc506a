// Chooses the room's question.
import { sortBy } from 'es-toolkit/array';
import { shuffled, type Random } from '../../exercises/random.js';
import { Refusal } from '../../platform/text/refusal.js';
import { templateOf } from './showing.js';
import type { Candidate } from './stock.js';

/**
 * The id of a question that the room has not had, if there is one. The teacher's own go first.
 * @throws Refusal if there is no candidate.
 */
export function roomQuestion(
  random: Random,
  candidates: readonly Candidate[],
  asked: readonly string[],
): string {
  const templates = asked.map(templateOf);
  const [best] = sortBy(shuffled(random, candidates), [
    ({ id }) => asked.filter((each) => each === id).length,
    ({ template }) => templates.includes(template),
    ({ isOwn }) => !isOwn,
  ]);
  if (!best) throw new Refusal('quiz-room-no-question');
  return best.id;
}
