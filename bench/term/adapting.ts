// Whether the daily questions follow what a student believes, and the teacher's dates.
import { range, sumBy } from 'es-toolkit/math';
import { daysAfter } from '../../src/classroom/calendar.js';
import { partOf, TOPICS } from '../../src/classroom/course-parts.js';
import { BELIEFS } from '../../src/classroom/java/beliefs/names.js';
import type { Subject } from '../../src/features/quiz/questions/question.js';
import { SUBJECTS } from '../../src/features/quiz/subjects.js';
import { shuffled } from '../../src/exercises/random.js';
import { itemAt } from '../../src/platform/lists.js';
import { verdict } from '../report.js';
import {
  canShow,
  followUps,
  Learner,
  playLearners,
  weeksWithNewTemplate,
  type Mind,
} from './learners.js';
import { GUILD_ID, School } from './school.js';
import { WEEKS } from './students.js';

const FIRST_DAY = '2027-01-11';
const PRACTICE_RUN = 20;

/** Each holds a third of the beliefs, until they are explained two to four times. */
function believers(school: School, count: number): Mind[] {
  return range(count).map((index) => ({
    beliefs: shuffled(school.random, BELIEFS).slice(0, BELIEFS.length / 3),
    explanations: 2 + (index % 3),
    slips: 0.1,
  }));
}

export function dateOf(subject: Subject): string {
  return daysAfter(FIRST_DAY, 7 * (SUBJECTS.indexOf(subject) % TOPICS.length));
}

/** A topic a week, and an exercise in each of the first three. */
export function planWeekly(school: School): Promise<void> {
  return school.asTeacher(() => {
    for (const each of SUBJECTS)
      school.app.classroom.course.set(GUILD_ID, partOf(each), dateOf(each));
  });
}

/** The repeats in one run of practice on each subject, while the day's questions still wait. */
export function practiceRepeats(school: School): Promise<number> {
  const { daily, practice } = school.app.quiz;
  return school.play(new Learner(999, {}).student, (caller) => {
    daily.open(caller);
    return sumBy(SUBJECTS, (subject) => {
      const ids = range(PRACTICE_RUN).map(() => practice.next(caller, subject)?.question.id);
      return PRACTICE_RUN - new Set(ids).size;
    });
  });
}

function reportFollowUps(who: string, learners: readonly Learner[]): void {
  const all = learners.flatMap(followUps);
  const share = all.filter(Boolean).length / all.length;
  const figure = `${Math.round(100 * share)}% of ${all.length}`;
  verdict(`A shown belief is asked again the next day, ${who}`, figure, share >= 0.9);
}

export async function reportAdapting(): Promise<void> {
  const open = new School(1);
  const minds = [{}, { beliefs: ['assignment-copies'] }, { slips: 1 }] satisfies Mind[];
  const everyone = await playLearners(open, [...minds, ...believers(open, 30)]);
  const learners = everyone.slice(minds.length);
  reportFollowUps('for believers', learners);
  reportFollowUps('for a guesser', [itemAt(everyone, 2)]);
  const weeks = Math.min(...everyone.map(weeksWithNewTemplate));
  verdict('Weeks with a new template, at fewest', String(weeks), weeks === WEEKS);
  const [never = 0, always = 0] = everyone.map(
    ({ askings }) => askings.filter((each) => canShow(each, 'assignment-copies')).length,
  );
  const asked = `${always} if believed, ${never} if not`;
  verdict('Questions on "assignment copies"', asked, always > never);
  const left = sumBy(learners, ({ beliefsLeft }) => beliefsLeft);
  console.log(
    `Beliefs left after the term: ${left} of ${learners.length * Math.floor(BELIEFS.length / 3)}`,
  );
  const repeats = await practiceRepeats(open);
  verdict(`Repeats in ${PRACTICE_RUN} practice questions`, String(repeats), repeats === 0);
  await open.app.close();

  const planned = new School(2);
  await planWeekly(planned);
  const inClass = await playLearners(planned, [...minds, ...believers(planned, 12)]);
  const askings = inClass.flatMap((each) => each.askings);
  const early = askings.filter(({ day, question }) => day < dateOf(question.topic)).length;
  verdict('Questions before their date', `${early} of ${askings.length}`, early === 0);
  reportFollowUps('with a topic a week', inClass.slice(minds.length));
  await planned.app.close();
}
