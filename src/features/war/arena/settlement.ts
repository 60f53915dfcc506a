import { sum } from 'es-toolkit/math';
import { daysAfter } from '../../../classroom/calendar.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { coinFlip } from '../../../exercises/random.js';
import { diceFromState } from '../../../platform/dice.js';
import { itemAt } from '../../../platform/lists.js';
import { playRound, RIGHT_TO_EQUIP, type Scorecard, type Round } from './round.js';
import type { Entry } from './store/entry-store.js';
import type { ArenaStores } from './store/index.js';
import type { RoundRecord } from './store/round-store.js';

/** How long a result can be read, counted from the day on which it was settled. */
export const DAYS_KEPT = 14;

/** How many entries one step handles. Each takes a few milliseconds. */
const A_STEP = { equipped: 100, paid: 40, forgotten: 500 };

export function replay({ entrants, dice }: RoundRecord): Round {
  return playRound(entrants, diceFromState(dice).random);
}

/**
 * Takes a round whose day is over through its stages. Each step saves how far it came in the same
 * transaction as its work, so a crash loses nothing and repeats nothing.
 */
export class ArenaSettlement {
  constructor(
    private readonly store: ArenaStores,
    private readonly classroom: Classroom,
  ) {}

  isDue(guildId: string, today: string): boolean {
    return this.store.rounds.isAnyDue(guildId, today);
  }

  settleSome(guildId: string, today: string, now: number): void {
    const round = this.store.rounds.firstDue(guildId, today);
    if (round?.stage === 'open') this.#equipSome(round);
    else if (round?.stage === 'paying') this.#paySome(round, today, now);
    else if (round) this.#forgetSome(round);
  }

  /** How many picks `cancelOpen` would cancel. */
  countOpen(guildId: string): number {
    return sum(this.store.rounds.open(guildId).map((round) => this.store.entries.count(round)));
  }

  /** A season's standings are final, so today's picks cannot pay into it. Members may pick again. */
  cancelOpen(guildId: string): void {
    const { season } = this.classroom.settings(guildId);
    for (const round of this.store.rounds.open(guildId)) {
      this.store.entries.delete(round);
      this.store.rounds.save({ ...round, season, isRestarted: true });
    }
  }

  #equipSome(round: RoundRecord): void {
    const entrants = [...round.entrants];
    const entries = this.store.entries.unplaced(round, A_STEP.equipped);
    const hasQuiz = this.classroom.course.isOpenOn(round.guildId, 'quiz', round.day);
    const coin = hasQuiz ? undefined : this.classroom.newDice().random;
    for (const entry of entries) {
      const { right } = this.classroom.agenda.dailyAnswers(entry, round.day);
      this.store.entries.savePlace(entry, entrants.length);
      const isEarned = right >= RIGHT_TO_EQUIP;
      const gear =
        coin && !isEarned
          ? { isEquipped: coinFlip(coin), isByCoin: true }
          : { isEquipped: isEarned };
      entrants.push({ type: entry.type, ...gear });
    }
    const stage = entries.length < A_STEP.equipped ? 'paying' : 'open';
    if (entrants.length === 0) this.store.rounds.delete(round);
    else this.store.rounds.save({ ...round, entrants, stage });
  }

  #paySome(round: RoundRecord, today: string, now: number): void {
    const { scorecards } = replay(round);
    for (const entry of this.store.entries.inPlaces(round, round.paidCount, A_STEP.paid)) {
      this.#pay(entry, itemAt(scorecards, entry.place), round.season, now);
    }
    const paidCount = Math.min(round.paidCount + A_STEP.paid, round.entrants.length);
    if (paidCount < round.entrants.length) return this.store.rounds.save({ ...round, paidCount });
    const dueAfter = daysAfter(today, DAYS_KEPT);
    this.store.rounds.save({ ...round, paidCount, stage: 'settled', dueAfter });
  }

  #pay(entry: Entry, scorecard: Scorecard, season: number, now: number): void {
    const { guildId, userId, day, teamId } = entry;
    this.store.entries.saveScorecard(entry, scorecard);
    this.store.creatures.countRound(entry, scorecard.isAlive);
    if (scorecard.points === 0) return;
    this.classroom.ledger.pay(
      { guildId, userId, now },
      { key: `arena:${day}`, source: 'arena', amount: scorecard.points, isOutsideCap: true },
      { day, season, teamId },
    );
  }

  #forgetSome(round: RoundRecord): void {
    const deleted = this.store.entries.delete(round, A_STEP.forgotten);
    if (deleted < A_STEP.forgotten) this.store.rounds.delete(round);
  }
}
