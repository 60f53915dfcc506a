import { sum, sumBy } from 'es-toolkit/math';
import { daysAfter, weekOf } from '../../classroom/calendar.js';
import type { MemberNow } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { FEWEST_MEMBERS } from '../../classroom/crowd.js';
import type { InsightPart } from '../../classroom/hooks.js';
import { isBelief, type Belief } from '../../classroom/java/beliefs/names.js';
import { schoolDay } from '../../classroom/ledger.js';
import type { Guild } from '../../classroom/store/guild-store.js';
import type { Question, Subject } from './questions/question.js';
import { beliefsIn } from './showing.js';
import type { CountStore, Span, Tally } from './store/count-store.js';
import { SUBJECTS } from './subjects.js';

const ALL_WEEKS = { from: '0000-01-01', until: '9999-01-01' };

export type Figure<Name> = Tally & { readonly subject: Name };

export interface Findings {
  /** In teaching order. */
  readonly topics: readonly Figure<Subject>[];
  /** Commonest first. */
  readonly beliefs: readonly Figure<Belief>[];
  /** By their names. */
  readonly teams: readonly Tally[];
}

export interface InsightReport {
  readonly week: Findings;
  readonly season: Findings;
  /** What the other features add. */
  readonly others: readonly InsightPart[];
}

function teamSubject(teamId: string): string {
  return `team:${teamId}`;
}

/** @param votes How many chose each option. */
function talliesOf(question: Question, votes: readonly number[]): Tally[] {
  const { topic, options, right } = question;
  const answered = sum(votes);
  const showing = (belief: Belief): number =>
    sum(options.map(({ beliefs }, at) => (beliefs.includes(belief) ? (votes[at] ?? 0) : 0)));
  return [
    { subject: topic, answered, matching: votes[right] ?? 0 },
    ...beliefsIn(question).map((subject) => ({ subject, answered, matching: showing(subject) })),
  ];
}

/**
 * What a class gets wrong. Answers join a figure only in batches from five members or more, so the
 * difference between two weeks, two looks, or a figure and a room's votes rests on five too.
 */
export class Insight {
  constructor(
    private readonly counts: CountStore,
    private readonly classroom: Classroom,
  ) {}

  countDaily(member: MemberNow, teamId: string | null, question: Question, choice: number): void {
    const week = this.#thisWeek(member);
    const votes = question.options.map((_, at) => Number(at === choice));
    const tallies = talliesOf(question, votes);
    const matching = Number(choice === question.right);
    if (teamId !== null) tallies.push({ subject: teamSubject(teamId), answered: 1, matching });
    for (const tally of tallies) this.#addToBatch(week, member.userId, tally);
  }

  countRoom(asker: MemberNow, question: Question, votes: readonly number[]): void {
    if (sum(votes) < FEWEST_MEMBERS) return;
    const week = this.#thisWeek(asker);
    for (const tally of talliesOf(question, votes)) this.counts.add(week, tally, sum(votes));
  }

  report(member: MemberNow): InsightReport {
    const week = this.#thisWeek(member);
    const others = this.classroom.features.flatMap(
      ({ feature, parts }) => feature.insight?.(parts, member.guildId, member.now) ?? [],
    );
    return { week: this.#findings(week), season: this.ofSeason(week.guildId, week.season), others };
  }

  ofSeason(guildId: string, season: number): Findings {
    return this.#findings({ guildId, season, ...ALL_WEEKS });
  }

  forgetPastSeasons({ id, season }: Guild): void {
    this.counts.forgetSeasonsBefore(id, season);
  }

  #addToBatch(week: Span, memberId: string, tally: Tally): void {
    const batch = this.counts.addWaiting(week, memberId, tally);
    if (batch.length < FEWEST_MEMBERS) return;
    const answered = sumBy(batch, (each) => each.answered);
    const matching = sumBy(batch, (each) => each.matching);
    this.counts.add(week, { ...tally, answered, matching }, batch.length);
    this.counts.clearWaiting(week, tally.subject);
  }

  #findings(span: Span): Findings {
    const scores = this.counts.scores(span);
    const named = <Name extends string>(stored: string, subject: Name): Figure<Name>[] =>
      scores.filter((each) => each.subject === stored).map((each) => ({ ...each, subject }));
    return {
      topics: SUBJECTS.flatMap((subject) => named(subject, subject)),
      beliefs: this.counts
        .beliefs(span)
        .filter((each): each is Figure<Belief> => isBelief(each.subject)),
      teams: this.classroom.teams
        .active(span.guildId)
        .flatMap(({ id, name }) => named(teamSubject(id), name)),
    };
  }

  #thisWeek({ guildId, now }: MemberNow): Span {
    const { day, season } = schoolDay(this.classroom.settings(guildId), now);
    return { guildId, season, from: weekOf(day), until: daysAfter(weekOf(day), 7) };
  }
}
