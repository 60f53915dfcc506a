import type { Game, Payment, SchoolDay } from '../../store/ledger-store.js';
import type { Guild } from '../../store/guild-store.js';
import type { Store } from '../../store/store.js';
import type { Allowances } from './allowances.js';
import { dayOf, weekOf } from './calendar.js';
import type { MemberNow } from './caller.js';

export type Period = 'week' | 'season' | 'all';

/** What a member got, and why it was less than they won, if it was. */
export interface Paid {
  readonly points: number;
  readonly shortfall: 'daily-cap' | 'paid-before' | null;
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
  constructor(
    private readonly store: Store,
    private readonly allowances: Allowances,
  ) {}

  /** Pays once for each key. Points from play stop at the server's daily cap. */
  pay(member: MemberNow, payment: Payment): Paid {
    const guild = this.store.guilds.get(member.guildId);
    const when = schoolDay(guild, member.now);
    const cap = { kind: 'points', perDay: guild.pointsCap };
    const isFromPlay = payment.source !== 'staff';
    const amount = Math.min(
      payment.amount,
      isFromPlay ? this.allowances.left(member, cap) : Infinity,
    );
    const periods = Object.values(periodsOf(when));
    if (!this.store.ledger.add(member, { ...payment, amount }, when, periods)) {
      return { points: 0, shortfall: 'paid-before' };
    }
    if (isFromPlay) this.allowances.spend(member, cap, amount);
    return { points: amount, shortfall: amount < payment.amount ? 'daily-cap' : null };
  }

  /** Notes that a member took part in this war, battle or board today. */
  notePlay(member: MemberNow, game: Game, gameId: string | number): void {
    const when = schoolDay(this.store.guilds.get(member.guildId), member.now);
    this.store.ledger.addPlay(member, when, game, String(gameId));
  }
}
