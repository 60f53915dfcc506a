import { daysAfter } from '../../../classroom/calendar.js';
import type { MemberNow } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { loadPage, type Page, type PageRequest } from '../../../platform/lists.js';
import { phrase, type Value } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { SoloDays } from './days.js';
import type { DayKey, Score, SoloRecord, SoloStore } from './store.js';

/** So many places fit a phone's screen, with long names. */
const PAGE_SIZE = 5;

export interface Placed extends Score {
  readonly place: number;
  readonly name: Value;
}

/** A member's own cleared board. It has no place in practice, or where leaderboards are off. */
export interface OwnResult extends Score {
  readonly day: string;
  readonly place: number | null;
  readonly cleared: number;
  readonly mayShare: boolean;
}

export interface DayResults {
  readonly day: string;
  readonly isToday: boolean;
  readonly cleared: number;
  /** Null where staff have turned leaderboards off. */
  readonly page: Page<Placed> | null;
  readonly own: OwnResult | null;
}

/** How the class did on a day's board. */
export class SoloResults {
  constructor(
    private readonly store: SoloStore,
    private readonly classroom: Classroom,
    private readonly days: SoloDays,
  ) {}

  /** Today's, or yesterday's. A button for any other day gets today's. */
  forReader(reader: MemberNow, wanted?: string, pageNumber = 1): DayResults {
    const today = this.days.today(reader);
    const day = wanted === daysAfter(today, -1) ? wanted : today;
    const record = this.store.find(reader, day);
    return {
      ...this.forClass({ guildId: reader.guildId, day }, { number: pageNumber, size: PAGE_SIZE }),
      isToday: day === today,
      own: record ? this.own(record) : null,
    };
  }

  forClass(key: DayKey, wanted: PageRequest): Pick<DayResults, 'day' | 'cleared' | 'page'> {
    const cleared = this.store.countCleared(key);
    const page = this.classroom.settings(key.guildId).hasLeaderboards
      ? loadPage(cleared, wanted, (offset, limit) => this.#placed(key, offset, limit))
      : null;
    return { day: key.day, cleared, page };
  }

  own(record: SoloRecord): OwnResult | null {
    const { guildId, day, hints, stepsBack, duration, isPractice, isPosted } = record;
    if (duration === null) return null;
    const score = { hints, stepsBack, duration };
    const hasPlace = !isPractice && this.classroom.settings(guildId).hasLeaderboards;
    return {
      ...score,
      day,
      place: hasPlace ? this.store.countBetter(record, score) + 1 : null,
      cleared: this.store.countCleared(record),
      mayShare: !isPractice && !isPosted,
    };
  }

  /** @throws Refusal unless the board is cleared, counts, and has not been shared. */
  share(member: MemberNow, day: string): OwnResult {
    const { record } = this.days.load(member, day);
    const result = this.own(record);
    if (!result || record.isPractice) throw new Refusal('mahjong-solo-nothing-to-share');
    if (record.isPosted) throw new Refusal('mahjong-solo-shared-before');
    this.store.save({ ...record, isPosted: true });
    return result;
  }

  /** Equal scores share a place. A member who left the leaderboards keeps theirs, unnamed. */
  #placed(key: DayKey, offset: number, limit: number): Placed[] {
    return this.store.ranked(key, offset, limit).map(({ memberId, ...score }) => {
      const member = this.classroom.members.find({ guildId: key.guildId, userId: memberId });
      const name = member?.isRanked ? member.name : phrase('mahjong-solo-unnamed');
      return { ...score, name, place: this.store.countBetter(key, score) + 1 };
    });
  }
}
