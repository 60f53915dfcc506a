import { expect } from 'vitest';
import { questionOf } from '../../src/features/quiz/questions/bank.js';
import { codeOf, LETTERS } from '../../src/features/quiz/showing.js';
import { shipped } from '../../src/features/quiz/stock.js';
import { Words } from '../../src/platform/text/words.js';

const t = new Words().in('en-US');

/** The bank's daily or practice question on a message, by the code in its buttons. */
export function questionOn(seen) {
  const values = seen.parts[0].custom_id.split(':').map(Number);
  return questionOf(shipped().find(({ id }) => values.includes(codeOf(id))).id);
}

/** Each option with its letter, found by reading the message and not by repeating the shuffle. */
export function answersOn(seen, question = questionOn(seen)) {
  return question.options.map((option, index) => {
    const letters = LETTERS.filter((letter) =>
      `${seen.raw}\n`.includes(`${t('quiz-option', { letter, text: option.text })}\n`),
    );
    expect(letters).toHaveLength(1);
    return { ...option, letter: letters[0], isRight: index === question.right };
  });
}

export function rightOn(seen, question?) {
  return answersOn(seen, question).find(({ isRight }) => isRight).letter;
}

/** A wrong option, and one that shows a belief if there is one. */
export function wrongOn(seen, question?) {
  const wrong = answersOn(seen, question).filter(({ isRight }) => !isRight);
  return wrong.find(({ beliefs }) => beliefs.length > 0) ?? wrong[0];
}

/** The next daily question, past any worked example. */
export async function askDaily(person) {
  const seen = await person.run('/quiz');
  return seen.partFor('quiz.ask') ? person.use(seen, seen.partFor('quiz.ask')) : seen;
}

/** Answers the next daily questions, each rightly or wrongly. Returns the last reply. */
export async function answerDaily(person, ...areRight) {
  let reply;
  for (const isRight of areRight) {
    const asked = await askDaily(person);
    reply = await person.press(asked, isRight ? rightOn(asked) : wrongOn(asked).letter);
  }
  return reply;
}

/** Puts a question to the room, which everybody answers, and reveals it. */
export async function askRoom(teacher, people) {
  const asked = await teacher.run('/class quiz topic:overriding');
  for (const person of people) await person.press(asked, 'A');
  return teacher.press(asked, 'Reveal (staff)');
}
