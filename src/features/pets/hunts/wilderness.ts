import { DAY, dayOf } from '../../../classroom/calendar.js';
import type { MemberNow } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { pageOf, type Page } from '../../../platform/lists.js';
import type { HuntingGround } from '../rules/hunt.js';
import type { Species } from '../rules/species.js';
import type { SpeciesBook } from '../species-book.js';
import type { PetStores } from '../store/index.js';

const ENTRIES_A_PAGE = 4;

/** In the book's order. Within each, the newest arrivals come first. */
const STATUSES = ['earned', 'roaming', 'beaten', 'free', 'coming'] as const;

/** A species in one member's book. */
export interface BookEntry {
  readonly species: Species;
  /** The week in which a wild-only species arrives. Null for a common one. */
  readonly week: number | null;
  readonly status: (typeof STATUSES)[number];
}

export interface Book {
  readonly page: Page<BookEntry>;
  readonly week: number;
  readonly beatenCount: number;
}

/** Which species live in a server's wild this week, and which of them a member has beaten. */
export class Wilderness {
  constructor(
    private readonly store: PetStores,
    private readonly classroom: Classroom,
    private readonly species: SpeciesBook,
  ) {}

  /** The weeks count from a season's first hunt, so that none passes before the class arrives. */
  startWeeks({ guildId, now }: MemberNow): void {
    const guild = this.classroom.settings(guildId);
    if (this.store.hunts.firstDay(guildId, guild.season)) return;
    this.store.hunts.saveFirstDay(guildId, guild.season, dayOf(guild, now));
  }

  groundFor(member: MemberNow): HuntingGround {
    const thisWeek = this.#thisWeek(member);
    return {
      common: this.species.common(member.guildId),
      wildOnly: this.species
        .wildOnly(member.guildId)
        .filter(({ week }) => week <= thisWeek)
        .map(({ species }) => species),
      beaten: this.store.hunts.beatenBy(member),
    };
  }

  /** The wild-only species that arrive on the day after this one. */
  arrivingAfter(guildId: string, day: string): Species[] {
    const days = this.#daysSinceStart(guildId, day) + 1;
    if (days % 7 !== 0) return [];
    return this.species
      .wildOnly(guildId)
      .filter(({ week }) => week === days / 7 + 1)
      .map(({ species }) => species);
  }

  book(member: MemberNow, number: number): Book {
    const entries = this.#entries(member);
    return {
      page: pageOf(entries, { number, size: ENTRIES_A_PAGE }),
      week: this.#thisWeek(member),
      beatenCount: entries.filter(({ status }) => ['earned', 'beaten'].includes(status)).length,
    };
  }

  /** The page of the member's book that has this species. */
  pageWith(member: MemberNow, name: string): number {
    const index = this.#entries(member).findIndex(({ species }) => species.name === name);
    return Math.floor(Math.max(0, index) / ENTRIES_A_PAGE) + 1;
  }

  #entries(member: MemberNow): BookEntry[] {
    const thisWeek = this.#thisWeek(member);
    const beaten = this.store.hunts.beatenBy(member);
    const common = this.species.common(member.guildId).map((species): BookEntry => ({
      species,
      week: null,
      status: beaten.has(species.name) ? 'beaten' : 'free',
    }));
    const wildOnly = this.species.wildOnly(member.guildId).map(({ species, week }) => {
      const unbeaten = week <= thisWeek ? 'roaming' : 'coming';
      return { species, week, status: beaten.has(species.name) ? 'earned' : unbeaten } as const;
    });
    const arrived = wildOnly.filter(({ status }) => status !== 'coming');
    return [
      ...arrived.sort((a, b) => b.week - a.week),
      ...common,
      ...wildOnly.filter(({ status }) => status === 'coming'),
    ].sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
  }

  #thisWeek({ guildId, now }: MemberNow): number {
    const today = dayOf(this.classroom.settings(guildId), now);
    return Math.floor(this.#daysSinceStart(guildId, today) / 7) + 1;
  }

  #daysSinceStart(guildId: string, day: string): number {
    const first = this.store.hunts.firstDay(guildId, this.classroom.settings(guildId).season);
    return Math.max(0, (Date.parse(day) - Date.parse(first ?? day)) / DAY);
  }
}
