import { dayOf, daysAfter, MINUTE } from '../../../classroom/calendar.js';
import type { MemberNow } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { Guild } from '../../../classroom/store/guild-store.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { Boards } from '../boards.js';
import { dailyDeal, dailyLayout } from '../daily-deals/index.js';
import { SoloGame } from './game.js';
import type { SoloRecord, SoloStore } from './store.js';

/** A member who comes back this soon finds yesterday's board, not a new one. */
const RESUME_YESTERDAY_WITHIN = 30 * MINUTE;
const DAYS_KEPT = 7;

/** The first board of a day counts. An allowance remembers it even if the member's data is erased. */
const FIRST_BOARD = { kind: 'daily-boards', perDay: 1 };

/** Deals each day's board, and finds the one that a member is playing. */
export class SoloDays {
  constructor(
    private readonly store: SoloStore,
    private readonly classroom: Classroom,
    private readonly boards: Boards,
  ) {}

  today({ guildId, now }: MemberNow): string {
    return dayOf(this.classroom.settings(guildId), now);
  }

  /** The board that the member would come back to, if they have begun one. */
  current(member: MemberNow): SoloGame | undefined {
    const today = this.today(member);
    const record = this.store.find(member, today) ?? this.#leftOpen(member, daysAfter(today, -1));
    return record && this.gameOf(record);
  }

  /** Today's board, read without its tiles. */
  recordToday(member: MemberNow): SoloRecord | undefined {
    return this.store.find(member, this.today(member));
  }

  hasOnlyOneBoard(member: MemberNow): boolean {
    return this.store.countBoards(member) === 1;
  }

  /** @throws Refusal if that board is erased, or is from before yesterday. */
  load(member: MemberNow, day: string): SoloGame {
    if (day < daysAfter(this.today(member), -1)) throw new Refusal('mahjong-solo-closed');
    const record = this.store.find(member, day);
    if (!record) throw new Refusal('mahjong-solo-gone');
    return this.gameOf(record);
  }

  /** Starts the member's clock. The day's first player makes the deal, from unpredictable dice. */
  begin(member: MemberNow): SoloGame {
    const { allowances } = this.classroom;
    const key = { guildId: member.guildId, day: this.today(member) };
    if (!this.store.deal(key)) {
      const layout = dailyLayout(key.day);
      const faces = dailyDeal(layout, this.classroom.newDice().random)
        .toSorted((a, b) => a.place - b.place)
        .map(({ face }) => face);
      this.store.addDeal({ ...key, layout: layout.name, faces });
    }
    const isPractice = allowances.left(member, FIRST_BOARD) === 0;
    if (!isPractice) allowances.spend(member, FIRST_BOARD);
    const now = this.classroom.playTime(member);
    return this.save({
      ...key,
      memberId: member.userId,
      isPractice,
      isInWords: this.store.prefersWords(member),
      isPosted: false,
      version: 0,
      picked: null,
      hints: 0,
      stepsBack: 0,
      startedAt: now,
      touchedAt: now,
      duration: null,
      points: null,
      advice: null,
      hinted: [],
      moves: [],
    });
  }

  save(record: SoloRecord): SoloGame {
    this.store.save(record);
    return this.gameOf(record);
  }

  gameOf(record: SoloRecord): SoloGame {
    const deal = this.store.deal(record);
    if (!deal) throw new Error(`The daily board of ${record.day} has no deal.`);
    return new SoloGame(record, deal, this.boards.layoutNamed(deal.layout));
  }

  forgetOld(guild: Guild, now: number): void {
    this.store.forgetSomeBefore({
      guildId: guild.id,
      day: daysAfter(dayOf(guild, now), -DAYS_KEPT),
    });
  }

  #leftOpen(member: MemberNow, day: string): SoloRecord | undefined {
    const record = this.store.find(member, day);
    const isOpen =
      record?.duration === null &&
      this.classroom.playTime(member) < record.touchedAt + RESUME_YESTERDAY_WITHIN;
    return isOpen ? record : undefined;
  }
}
