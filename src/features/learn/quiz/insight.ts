import { daysAfter, weekOf } from '../../../classroom/calendar.js';
import type { MemberNow } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { schoolDay } from '../../../classroom/ledger.js';
import type { Guild } from '../../../classroom/store/guild-store.js';
import type { Question } from '../questions/question.js';
import { hasCrowd, noteMistakesIn, subjectOf, type Figure } from './crowd.js';
import { mistakesBehind } from './showing.js';
import type { CountStore, ExerciseCount, MistakeCount } from './store/count-store.js';
import type { QuizDayStore, Span } from './store/day-store.js';

const MISTAKES_SHOWN = 5;
/** Far more than it takes to find five members. Reading fewer could only hide a figure. */
const DAYS_READ = 2000;
const ALL_WEEKS = { from: '0000-01-01', until: '9999-01-01' };

export interface Findings {
  readonly exercises: readonly ExerciseCount[];
  /** The mistakes made most, commonest first. */
  readonly mistakes: readonly MistakeCount[];
}

export interface InsightReport {
  readonly week: Findings;
  readonly season: Findings;
}

/** What a class gets wrong, with no names, and with no figure that rests on a few members. */
export class Insight {
  constructor(
    private readonly counts: CountStore,
    private readonly days: QuizDayStore,
    private readonly classroom: Classroom,
  ) {}

  /** @param choices The place of each answer that was given to this question. */
  count(member: MemberNow, question: Question, choices: readonly number[]): void {
    if (choices.length === 0) return;
    const week = this.#thisWeek(member);
    const answered = choices.length;
    const correct = choices.filter((choice) => choice === question.right).length;
    this.counts.addAnswers(week, {
      exercise: question.exercise,
      answered,
      correct,
      largestRoom: answered,
    });
    const allMade = choices.flatMap((choice) => mistakesBehind(question, choice));
    for (const mistake of noteMistakesIn(question)) {
      const made = allMade.filter((each) => each === mistake).length;
      this.counts.addMistake(week, { mistake, chances: answered, made, largestRoom: answered });
    }
  }

  report(member: MemberNow): InsightReport {
    const week = this.#thisWeek(member);
    return {
      week: this.#findings(week, MISTAKES_SHOWN, this.#isSafeToSubtract(week)),
      season: this.#findings({ ...week, ...ALL_WEEKS }, MISTAKES_SHOWN),
    };
  }

  /** With every mistake that was made. */
  ofSeason(guildId: string, season: number): Findings {
    return this.#findings({ guildId, season, ...ALL_WEEKS }, Infinity);
  }

  forgetPastSeasons({ id, season }: Guild): void {
    this.counts.forgetSeasonsBefore(id, season);
  }

  #findings(span: Span, most: number, isSafe: (figure: Figure) => boolean = () => true): Findings {
    const days = this.days.answeredIn(span, DAYS_READ);
    const isShown = (figure: Figure): boolean => hasCrowd(figure, days) && isSafe(figure);
    const mistakes: MistakeCount[] = [];
    for (const each of this.counts.mistakes(span)) {
      if (mistakes.length < most && each.made > 0 && isShown(each)) mistakes.push(each);
    }
    return { exercises: this.counts.answers(span).filter(isShown), mistakes };
  }

  /** The season's figure less the week's is that of the earlier weeks, so they need a crowd too. */
  #isSafeToSubtract(week: Span): (figure: Figure) => boolean {
    const span = { ...week, from: ALL_WEEKS.from, until: week.from };
    const days = this.days.answeredIn(span, DAYS_READ);
    const figures = [...this.counts.answers(span), ...this.counts.mistakes(span)];
    return (figure) => {
      const earlier = figures.find((each) => subjectOf(each) === subjectOf(figure));
      return !earlier || hasCrowd(earlier, days);
    };
  }

  #thisWeek({ guildId, now }: MemberNow): Span {
    const { day, season } = schoolDay(this.classroom.settings(guildId), now);
    return { guildId, season, from: weekOf(day), until: daysAfter(weekOf(day), 7) };
  }
}
