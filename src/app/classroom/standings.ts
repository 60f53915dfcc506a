import { Refusal } from '../../domain/refusal.js';
import type { Game, Standing, WeekOfPlay } from '../../store/ledger-store.js';
import type { Store } from '../../store/store.js';
import type { MemberNow } from './caller.js';
import { periodsOf, schoolDay, type Period } from './ledger.js';

export type { Game, Standing, WeekOfPlay };

export const PERIODS: readonly Period[] = ['week', 'season', 'all'];
export const GAMES: readonly Game[] = ['war', 'pets', 'mahjong'];

export interface Leaderboard {
  readonly period: Period;
  readonly game: Game | null;
  readonly season: number;
  readonly standings: readonly Standing[];
  /** The reader's own place, or why they have none. */
  readonly own: Standing | 'no-points' | 'unranked';
}

/** What the ledger adds up to. */
export class Standings {
  constructor(private readonly store: Store) {}

  leaderboard(reader: MemberNow, period: Period, game: Game | null): Leaderboard {
    const { hasLeaderboards, season } = this.store.guilds.get(reader.guildId);
    if (!hasLeaderboards) {
      throw new Refusal(
        'Staff have turned leaderboards off here. See your own points with /profile.',
      );
    }
    const standings = this.of(reader, period, game);
    const absence = this.store.members.find(reader)?.isRanked === false ? 'unranked' : 'no-points';
    const own = standings.find(({ memberId }) => memberId === reader.userId) ?? absence;
    return { period, game, season, standings, own };
  }

  /** Everyone who is ranked, best first. */
  of(reader: MemberNow, period: Period, game: Game | null = null): Standing[] {
    return this.store.ledger.standings(reader.guildId, this.#periods(reader)[period], game);
  }

  points(member: MemberNow): Record<Period, number> {
    const periods = this.#periods(member);
    const total = (period: Period): number => this.store.ledger.total(member, periods[period]);
    return { week: total('week'), season: total('season'), all: total('all') };
  }

  /** This season's participation, for staff. It includes those who are off the leaderboards. */
  participation(guildId: string): WeekOfPlay[] {
    return this.store.ledger.weeks(guildId, this.store.guilds.get(guildId).season);
  }

  #periods({ guildId, now }: MemberNow): Record<Period, string> {
    return periodsOf(schoolDay(this.store.guilds.get(guildId), now));
  }
}
