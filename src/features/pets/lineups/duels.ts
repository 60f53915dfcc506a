import { playTime, startOfNextDay } from '../../../classroom/calendar.js';
import { classmate, type Caller, type MemberNow } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { phrase, type Value } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { OwnedPets } from '../owned-pets.js';
import type { Growth } from '../pet.js';
import type { DuelLimit, Rewards } from '../rewards.js';
import { requireChallengeable } from '../rivals.js';
import { chosenIn, type Draft, type Ordering, type Orderings } from './orderings.js';
import { playDuel } from './play.js';
import type { DuelRecords, DuelReport, ResultReport } from './records.js';
import { placeOf, type Candidate } from './squads.js';
import type { LineupDuel, LineupStore } from './store.js';

/** Each can ping someone, and cancelling one frees its member to send the next. */
const CHALLENGES = { kind: 'lineup-challenges', perDay: 10 };

export interface SentChallenge extends DuelReport {
  readonly limits: readonly DuelLimit[];
  /** False for a rematch on the same day. */
  readonly shouldPing: boolean;
}

export interface PlayedDuel {
  readonly report: ResultReport;
  readonly growth: Growth | undefined;
}

/** How line-up duels are offered, answered and turned down. */
export class LineupDuels {
  constructor(
    private readonly store: LineupStore,
    private readonly classroom: Classroom,
    private readonly owned: OwnedPets,
    private readonly rewards: Rewards,
    private readonly records: DuelRecords,
    private readonly orderings: Orderings,
  ) {}

  /**
   * Begins the choice for a new challenge, or for the answer to the rival's own. A member has one
   * open challenge at a time, so if there is one, it is returned instead.
   */
  begin(caller: Caller, rivalId: string, name?: Value): Ordering | DuelReport {
    const theirs = this.#openFrom(caller, rivalId);
    if (theirs) return this.orderAnswer(caller, theirs.id);
    const own = this.#recentlySent(caller).find((duel) => this.records.isOpen(caller, duel));
    return own
      ? this.records.report(caller, own)
      : this.orderChallenge(caller, rivalId, undefined, name);
  }

  orderChallenge(
    caller: Caller,
    rivalId: string,
    draft?: Draft,
    name = this.classroom.nameOf(caller.guildId, rivalId),
  ): Ordering {
    const rival = classmate(caller, rivalId);
    this.#requireNoSpam(caller, rivalId, name);
    requireChallengeable(this.classroom, this.owned, rival, name);
    return this.orderings.toChallenge(caller, rival, draft);
  }

  send(caller: Caller, rivalId: string, draft: Draft): SentChallenge {
    const ordering = this.orderChallenge(caller, rivalId, draft);
    const expiresAt = this.#endOfNextDay(caller);
    const isRematch = this.#recentlySent(caller).some(
      (earlier) => earlier.rivalId === rivalId && earlier.expiresAt >= expiresAt,
    );
    const duel: LineupDuel = {
      guildId: caller.guildId,
      id: caller.interactionId,
      memberId: caller.userId,
      rivalId,
      stage: 'open',
      lentLevel: ordering.lentLevel,
      order: chosenIn(ordering).map(placeOf),
      result: null,
      isSeen: false,
      expiresAt,
    };
    this.store.save(duel);
    this.classroom.allowances.spend(caller, CHALLENGES);
    this.classroom.ledger.notePlay(caller, 'pets', duel.id);
    return {
      ...this.records.report(caller, duel),
      limits: ordering.limits,
      shouldPing: !isRematch,
    };
  }

  orderAnswer(caller: Caller, id: string, draft?: Draft): Ordering {
    const { duel, lineup } = this.#toAnswer(caller, id);
    return this.orderings.toAnswer(caller, duel, lineup, draft);
  }

  /** Gives the second order, and plays the three fights. */
  fight(caller: Caller, id: string, draft: Draft): PlayedDuel {
    const { duel, lineup } = this.#toAnswer(caller, id);
    const answer = chosenIn(this.orderings.toAnswer(caller, duel, lineup, draft));
    const sides = [
      { member: classmate(caller, duel.memberId), lineup },
      { member: caller, lineup: answer },
    ] as const;
    const { result, growth } = playDuel(id, sides, this.classroom.newDice().random, this.rewards);
    const played: LineupDuel = { ...duel, stage: 'played', result };
    this.store.save(played);
    this.classroom.ledger.notePlay(caller, 'pets', id);
    return { report: this.records.resultReport(caller, played, result), growth };
  }

  /** Declines or, for the challenger, cancels. */
  decline(caller: Caller, id: string): DuelReport {
    const duel = this.records.find(caller, id);
    if (!this.records.isOpen(caller, duel)) throw new Refusal('lineup-over');
    const ended: LineupDuel = {
      ...duel,
      stage: duel.memberId === caller.userId ? 'cancelled' : 'declined',
    };
    this.store.save(ended);
    return this.records.report(caller, ended);
  }

  /** The member's open challenge, if this pet is in its order. */
  needing(caller: Caller, petId: string): DuelReport | undefined {
    const duel = this.#recentlySent(caller).find((each) =>
      this.records.openLineup(caller, each)?.some(({ pet }) => pet?.id === petId),
    );
    return duel && this.records.report(caller, duel);
  }

  /** Cancels the member's challenge if a pet of its order is gone. Returns it, if so. */
  followRelease(caller: Caller): DuelReport | undefined {
    const broken = this.#recentlySent(caller).find(
      (duel) => duel.stage === 'open' && !this.records.isOpen(caller, duel),
    );
    if (!broken) return undefined;
    this.store.save({ ...broken, stage: 'cancelled' });
    return this.records.report(caller, broken);
  }

  countOpen(guildId: string, now: number): number {
    return this.store.countOpen(guildId, playTime(this.classroom.settings(guildId), now));
  }

  /** An order that was given in one season must not win points in the next. */
  endSeason(guildId: string): void {
    this.store.cancelOpen(guildId);
  }

  /** In play time, so a pause moves it on. */
  #endOfNextDay(caller: Caller): number {
    const guild = this.classroom.settings(caller.guildId);
    const end = startOfNextDay(guild, startOfNextDay(guild, caller.now));
    return playTime(guild, caller.now) + end - caller.now;
  }

  #recentlySent(member: MemberNow): LineupDuel[] {
    return this.store.sentBy(member, this.classroom.playTime(member));
  }

  #openFrom(caller: Caller, challengerId: string): LineupDuel | undefined {
    return this.#recentlySent(classmate(caller, challengerId)).find(
      (duel) => duel.rivalId === caller.userId && this.records.isOpen(caller, duel),
    );
  }

  #toAnswer(caller: Caller, id: string): { duel: LineupDuel; lineup: Candidate[] } {
    const duel = this.records.find(caller, id);
    const lineup = this.records.openLineup(caller, duel);
    if (!lineup) throw new Refusal('lineup-over');
    if (duel.rivalId !== caller.userId) throw new Refusal('lineup-one-at-a-time');
    if (this.classroom.pauses.isMuted(classmate(caller, duel.memberId))) {
      throw new Refusal('lineup-challenger-away', {
        name: this.classroom.nameOf(caller.guildId, duel.memberId),
      });
    }
    return { duel, lineup };
  }

  /** One open challenge at a time, and no second one to a member who did not play the first, until that one's deadline. */
  #requireNoSpam(caller: Caller, rivalId: string, name: Value): void {
    const recent = this.#recentlySent(caller);
    if (recent.some((duel) => this.records.isOpen(caller, duel)))
      throw new Refusal('lineup-one-at-a-time');
    if (this.#openFrom(caller, rivalId)) throw new Refusal('lineup-answer-theirs', { name });
    const unplayed = recent.find((duel) => duel.rivalId === rivalId && duel.stage !== 'played');
    if (unplayed) {
      throw new Refusal(
        'lineup-challenged-recently',
        { name },
        this.classroom.realTime(caller.guildId, unplayed.expiresAt),
      );
    }
    this.classroom.allowances.require(
      caller,
      CHALLENGES,
      phrase('lineup-daily-limit', { count: CHALLENGES.perDay }),
    );
  }
}
