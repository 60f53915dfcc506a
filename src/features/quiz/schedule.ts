// Chooses a member's daily questions from what they have shown so far.
import { sortBy, uniq } from 'es-toolkit/array';
import { daysAfter } from '../../classroom/calendar.js';
import type { Belief } from '../../classroom/java/beliefs/names.js';
import { shuffled, type Random } from '../../exercises/random.js';
import type { Path } from './path.js';
import { dueDay, levelOf, type Progress } from './progress.js';
import type { Subject } from './questions/question.js';
import { templateOf } from './showing.js';
import type { Candidate } from './stock.js';
import { SUBJECTS } from './subjects.js';

export const QUESTIONS_A_DAY = 3;

/** After a right answer, a belief is checked once more, this many days later. */
const RECHECK_GAP = 3;

/** Beliefs may take a whole day, but not keep the current topic waiting for longer than this. */
const LONGEST_WAIT = 3;

export interface Situation {
  readonly today: string;
  readonly pool: readonly Candidate[];
  readonly progress: Progress;
  readonly path: Path;
  /** The questions whose answers they have seen in practice. */
  readonly practised: ReadonlySet<string>;
}

/** What ranks a candidate. The lowest goes first. */
type Rank = (candidate: Candidate) => number | string | boolean;

/** The fewer templates a member has still to meet, the more days lie between them, so they last. */
function daysBetweenNew(unmet: number): number {
  if (unmet > 40) return 1;
  return unmet > 15 ? 2 : 4;
}

/** One day's choice, as it is made. */
class Choice {
  readonly chosen: Candidate[] = [];
  #left: readonly Candidate[];
  readonly #isNewDue: boolean;
  readonly #recentFrom: string;

  constructor(
    random: Random,
    private readonly situation: Situation,
    private readonly count: number,
  ) {
    const { today, pool, progress } = situation;
    this.#left = shuffled(random, pool);
    const unmet = uniq(pool.filter((each) => this.#isNew(each)).map((each) => each.template));
    this.#isNewDue = (progress.lastNewDay ?? '') <= daysAfter(today, -daysBetweenNew(unmet.length));
    this.#recentFrom = daysAfter(today, -1);
  }

  /** Asks about a belief again, in another form than the one that showed it. */
  askAbout(belief: Belief, waiting: readonly Belief[] = []): void {
    if (this.chosen.some(({ beliefs }) => beliefs.includes(belief))) return;
    const { progress, path } = this.situation;
    const missedId = progress.beliefs.get(belief)?.missedId ?? '';
    this.#take(
      ({ id, beliefs }) => beliefs.includes(belief) && id !== missedId,
      ({ topic }) => !path.reached.includes(topic),
      ({ template }) => template === templateOf(missedId),
      ({ beliefs }) => -waiting.filter((each) => beliefs.includes(each)).length,
      ...this.#ranksForReview(),
    );
  }

  askTeachers(): void {
    this.#take(
      (each) => each.isOwn && this.#isNew(each),
      ({ topic }) => SUBJECTS.indexOf(topic),
    );
  }

  teach(subject: Subject | undefined): void {
    this.#take(
      ({ topic, isOwn }) => topic === subject && !isOwn,
      (each) => this.#isRecent(each),
      (each) => this.#isKnown(each),
      (each) => this.#distanceInLevel(each),
      (each) => this.#lastDay(each.template),
    );
  }

  review(subject: Subject | undefined): void {
    this.#take(({ topic }) => topic === subject, ...this.#ranksForReview());
  }

  /** Takes the rest from the topics that have waited longest, and only then from any that is open. */
  fill(): void {
    const { progress, path } = this.situation;
    for (let place = this.chosen.length; place < this.count; place++) {
      this.#take(
        () => true,
        ({ topic }) => (path.reached.includes(topic) ? -1 : SUBJECTS.indexOf(topic)),
        ({ topic }) => this.chosen.some((each) => each.topic === topic),
        ({ topic }) => progress.topics.get(topic)?.lastDay ?? '',
        ...this.#ranksForReview(),
      );
    }
  }

  #take(fits: (candidate: Candidate) => boolean, ...ranks: Rank[]): void {
    if (this.chosen.length === this.count) return;
    // A teacher's question has one form, so it comes again only if nothing else fits.
    const isSpent: Rank = (each) => each.isOwn && !this.#isNew(each);
    const [best] = sortBy(this.#left.filter(fits), [isSpent, ...ranks]);
    if (!best) return;
    this.chosen.push(best);
    this.#left = this.#left.filter(({ template }) => template !== best.template);
  }

  #ranksForReview(): Rank[] {
    const wantsNew = this.#isNewDue && !this.chosen.some((each) => this.#isNew(each));
    return [
      (each) => this.#isRecent(each),
      (each) => this.#isNew(each) !== wantsNew,
      (each) => this.#isKnown(each),
      (each) => this.#lastDay(each.id),
      (each) => this.#distanceInLevel(each),
      (each) => this.#lastDay(each.template),
    ];
  }

  #lastDay(questionOrTemplate: string): string {
    return this.situation.progress.lastAsked.get(questionOrTemplate) ?? '';
  }

  #isNew({ template }: Candidate): boolean {
    return this.#lastDay(template) === '';
  }

  #isRecent({ template }: Candidate): boolean {
    return this.#lastDay(template) >= this.#recentFrom;
  }

  #isKnown({ id }: Candidate): boolean {
    return this.#lastDay(id) !== '' || this.situation.practised.has(id);
  }

  #distanceInLevel({ topic, level }: Candidate): number {
    return Math.abs(level - levelOf(this.situation.progress.topics.get(topic)));
  }
}

/** The subject that has been due for longest. An exercise that they have not met is due at once. */
function dueSubject({ today, progress, path }: Situation): Subject | undefined {
  const due = path.reached
    .filter((subject) => subject !== path.current && subject !== path.taught)
    .map((subject) => {
      const topic = progress.topics.get(subject);
      return { subject, day: topic ? dueDay(topic) : '' };
    })
    .filter(({ day }) => day <= today);
  return sortBy(due, ['day'])[0]?.subject;
}

/**
 * Up to `count` questions, each of another template. In order of need: the beliefs that the member
 * has just shown, a question of their teacher's, the topic at hand, and whatever is due to return.
 */
export function chooseQuestions(random: Random, situation: Situation, count: number): string[] {
  const { today, progress, path } = situation;
  const choice = new Choice(random, situation, count);
  const held = sortBy([...progress.beliefs], [([, { lastDay }]) => lastDay]);
  const fresh = held.flatMap(([belief, { isFresh }]) => (isFresh ? belief : [])).reverse();
  const recheckUpTo = daysAfter(today, -RECHECK_GAP);
  const [recheck] = held.find(([, each]) => !each.isFresh && each.lastDay <= recheckUpTo) ?? [];
  const lastTaught = path.current && progress.topics.get(path.current)?.lastDay;
  const isKeptWaiting =
    (lastTaught ?? progress.lastNewDay ?? today) <= daysAfter(today, -LONGEST_WAIT);

  for (const belief of fresh) {
    if (isKeptWaiting && path.current && choice.chosen.length === count - 1) break;
    choice.askAbout(belief, fresh);
  }
  choice.askTeachers();
  for (const subject of uniq([path.taught, path.current])) choice.teach(subject);
  choice.review(dueSubject(situation));
  if (recheck) choice.askAbout(recheck);
  for (let again = 1; again < count; again++) choice.teach(path.taught ?? path.current);
  choice.fill();
  // Easier first. The order does not tell which question follows up a miss.
  return sortBy(shuffled(random, choice.chosen), ['level']).map(({ id }) => id);
}
