import { DAY, playTime } from '../../../classroom/calendar.js';
import { classmate, type MemberNow } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { Guild } from '../../../classroom/store/guild-store.js';
import type { MemberKey } from '../../../classroom/store/member-store.js';
import { pageOf, type Page, type PageRequest } from '../../../platform/lists.js';
import type { Value } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { OwnedPets } from '../owned-pets.js';
import { lineupOf, type Candidate } from './squads.js';
import type { LineupFighter, DuelResult, LineupDuel, LineupStore } from './store.js';

/** A duel is kept for this long after its challenge expires. */
export const DAYS_KEPT = 14;

/** An ending that the challenger has not opened stays on their card for this long. */
const NEWS_LASTS = 7 * DAY;

export type DuelStage = LineupDuel['stage'] | 'expired';

/** The endings that a challenger did not bring about, and is not told of with the class. */
const NEWS: readonly DuelStage[] = ['played', 'declined', 'expired'];

/** A duel as either member may see it. It never holds an order that is still secret. */
export interface DuelReport {
  readonly id: string;
  /** The challenger comes first in each pair. */
  readonly userIds: readonly [string, string];
  readonly names: readonly [Value, Value];
  readonly stage: DuelStage;
  readonly expiresAt: number;
  readonly result: DuelResult | null;
}

export interface ResultReport extends DuelReport {
  readonly result: DuelResult;
  /** For each fight, what its two pets are called now. */
  readonly petNames: readonly (readonly [string, string])[];
}

/** What a member's card says about their duels. */
export interface DuelNews {
  readonly toAnswer: DuelReport | undefined;
  readonly toSee: DuelReport | undefined;
  readonly waiting: DuelReport | undefined;
}

/** All that can be read about line-up duels, and their forgetting. */
export class DuelRecords {
  constructor(
    private readonly store: LineupStore,
    private readonly classroom: Classroom,
    private readonly owned: OwnedPets,
  ) {}

  /** @throws Refusal unless it is kept, and the member is one of its two. */
  find(member: MemberKey, id: string): LineupDuel {
    const duel = this.store.find(member.guildId, id);
    if (!duel) throw new Refusal('lineup-not-kept', { days: DAYS_KEPT });
    if (![duel.memberId, duel.rivalId].includes(member.userId))
      throw new Refusal('lineup-not-yours');
    return duel;
  }

  /** The challenger's line-up, or null unless the challenge can still be answered. */
  openLineup(reader: MemberNow, duel: LineupDuel): Candidate[] | null {
    if (duel.stage !== 'open' || duel.expiresAt <= this.classroom.playTime(reader)) return null;
    const pets = this.owned.petsOf(classmate(reader, duel.memberId));
    return lineupOf(duel.order, pets, duel.lentLevel);
  }

  isOpen(reader: MemberNow, duel: LineupDuel): boolean {
    return this.openLineup(reader, duel) !== null;
  }

  report(reader: MemberNow, duel: LineupDuel): DuelReport {
    const { guildId, id, memberId, rivalId, result } = duel;
    return {
      id,
      userIds: [memberId, rivalId],
      names: [this.classroom.nameOf(guildId, memberId), this.classroom.nameOf(guildId, rivalId)],
      stage: this.#stageOf(reader, duel),
      expiresAt: this.classroom.realTime(guildId, duel.expiresAt),
      result,
    };
  }

  resultReport(reader: MemberNow, duel: LineupDuel, result: DuelResult): ResultReport {
    const pets = [duel.memberId, duel.rivalId].flatMap((id) =>
      this.owned.petsOf(classmate(reader, id)),
    );
    const nameOf = ({ petId, species }: LineupFighter): string =>
      pets.find(({ id }) => id === petId)?.name ?? species.name;
    const petNames = result.bouts.map(
      ({ fighters }) => [nameOf(fighters[0]), nameOf(fighters[1])] as const,
    );
    return { ...this.report(reader, duel), result, petNames };
  }

  /** A challenge as it stands, if it is still kept. Anyone may ask, as it was made in public. */
  findPublic(reader: MemberNow, id: string): DuelReport | undefined {
    const duel = this.store.find(reader.guildId, id);
    return duel && this.report(reader, duel);
  }

  noteSeen(reader: MemberKey, duel: LineupDuel): void {
    if (duel.memberId === reader.userId && !duel.isSeen) this.store.save({ ...duel, isSeen: true });
  }

  hasAny(member: MemberKey): boolean {
    return this.#allOf(member).length > 0;
  }

  /** Open challenges first, and then the newest. */
  page(member: MemberNow, wanted: PageRequest): Page<DuelReport> {
    const all = this.#allOf(member).sort(
      (a, b) => b.expiresAt - a.expiresAt || b.id.localeCompare(a.id),
    );
    const open = all.filter((duel) => this.isOpen(member, duel));
    const page = pageOf([...new Set([...open, ...all])], wanted);
    return { ...page, items: page.items.map((duel) => this.report(member, duel)) };
  }

  news(member: MemberNow): DuelNews {
    const now = this.classroom.playTime(member);
    const sent = this.store.sentBy(member, now - NEWS_LASTS);
    const received = this.store.receivedBy(member, now);
    const unseen = sent.find((duel) => !duel.isSeen && NEWS.includes(this.#stageOf(member, duel)));
    const isOpen = (duel: LineupDuel): boolean => this.isOpen(member, duel);
    const { isChallengeable } = this.classroom.members.preferences(member);
    const [toAnswer, toSee, waiting] = [
      isChallengeable ? received.findLast(isOpen) : undefined,
      unseen,
      sent.find(isOpen),
    ].map((duel) => duel && this.report(member, duel));
    return { toAnswer, toSee, waiting };
  }

  forgetOld(guild: Guild, now: number): void {
    this.store.forget(guild.id, playTime(guild, now) - DAYS_KEPT * DAY);
  }

  #allOf(member: MemberKey): LineupDuel[] {
    return [...this.store.sentBy(member, 0), ...this.store.receivedBy(member, 0)];
  }

  #stageOf(reader: MemberNow, duel: LineupDuel): DuelStage {
    if (duel.stage !== 'open' || this.isOpen(reader, duel)) return duel.stage;
    // Before its time, only the release of one of its pets can have ended it.
    return duel.expiresAt <= this.classroom.playTime(reader) ? 'expired' : 'cancelled';
  }
}
