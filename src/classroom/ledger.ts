import type { Allowance, Allowances } from './allowances.js';
import { dayOf, weekOf } from './calendar.js';
import type { MemberNow } from './caller.js';
import type { Guild } from './store/guild-store.js';
import type { ClassroomStore } from './store/index.js';
import type { Game, Payment, SchoolDay } from './store/ledger-store.js';
import type { MemberKey } from './store/member-store.js';

export type Period = 'week' | 'season' | 'all';

/** What a member got, and why it was less than they won, if it was. */
export interface Paid {
  readonly points: number;
  readonly shortfall: 'daily-cap' | 'paid-before' | null;
}

/** When points were earned, and for which team. */
export interface Earned extends SchoolDay {
  readonly teamId: string | null;
}

export function schoolDay(guild: Guild, now: number): SchoolDay {
  return { day: dayOf(guild, now), season: guild.season };
}

/** The names under which a day's points are totalled. A new season starts a new week too. */
export function periodsOf({ day, season }: SchoolDay): Record<Period, string> {
  return { week: `${season}/${weekOf(day)}`, season: String(season), all: 'all' };
}

/** The one way in for points, and the record of who played when. */
export class Ledger {
  #isHoldingBack = false;

  constructor(
    private readonly store: ClassroomStore,
    private readonly allowances: Allowances,
  ) {}

  /**
   * Pays once for each key. Points from play stop at the server's daily cap, and a key that the cap
   * left with nothing can still be paid on another day.
   * @param earned For points that belong to an earlier day: what `earnedNow` gave on that day.
   */
  pay(member: MemberNow, payment: Payment, earned = this.earnedNow(member)): Paid {
    const cap = this.#capOf(member);
    const isCapped = payment.source !== 'staff' && !payment.isOutsideCap;
    const amount = Math.min(
      payment.amount,
      isCapped ? this.allowances.left(member, cap) : Infinity,
    );
    const periods = this.#isHoldingBack ? [] : Object.values(periodsOf(earned));
    if (!this.store.ledger.add(member, { ...payment, amount }, earned, periods)) {
      return { points: 0, shortfall: 'paid-before' };
    }
    if (this.#isHoldingBack) this.store.ledger.hold(member, payment.key, earned.teamId);
    else this.#countForTeam(member, earned, payment.source, amount);
    if (isCapped) this.allowances.spend(member, cap, amount);
    return { points: amount, shortfall: amount < payment.amount ? 'daily-cap' : null };
  }

  /** What `work` pays is in no total until `release`, so a payment made in steps shows all at once. */
  holdBack(work: () => void): void {
    this.#isHoldingBack = true;
    try {
      work();
    } finally {
      this.#isHoldingBack = false;
    }
  }

  release(guildId: string): void {
    for (const day of this.store.ledger.heldDays(guildId)) {
      const periods = Object.values(periodsOf(day));
      this.store.teams.addHeldPoints(guildId, day, periods);
      this.store.ledger.release(guildId, day, periods);
    }
  }

  /** Whether the daily cap leaves the member no more points from play today. */
  isAtCap(member: MemberNow): boolean {
    return this.allowances.left(member, this.#capOf(member)) === 0;
  }

  /** The day and the team that points would count for, if the member earned them now. */
  earnedNow(member: MemberNow): Earned {
    const { day, season } = schoolDay(this.store.guilds.get(member.guildId), member.now);
    return { day, season, teamId: this.store.teams.lastOf(member)?.id ?? null };
  }

  /** How many times a member has been paid for keys that begin with `kind:`. */
  timesPaid(member: MemberKey, kind: string): number {
    return this.store.ledger.timesPaid(member, kind);
  }

  daysPlayed(member: MemberKey): number {
    return this.store.ledger.daysPlayed(member);
  }

  /** Notes that a member took part in this war, battle or board today. */
  notePlay(member: MemberNow, game: Game, gameId: string | number): void {
    const earned = this.earnedNow(member);
    this.store.ledger.addPlay(member, earned, game, String(gameId));
    this.#countForTeam(member, earned, game, 0);
  }

  #capOf({ guildId }: MemberKey): Allowance {
    return { kind: 'points', perDay: this.store.guilds.get(guildId).pointsCap };
  }

  #countForTeam(member: MemberKey, earned: Earned, source: string, amount: number): void {
    if (earned.teamId === null) return;
    const periods = Object.values(periodsOf(earned));
    this.store.teams.addPoints(member, earned.teamId, { source, amount }, periods);
  }
}
