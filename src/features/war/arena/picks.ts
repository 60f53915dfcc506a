import type { AgendaItem, DailyAnswers } from '../../../classroom/hooks.js';
import { dayOf, startOfNextDay, weekOf } from '../../../classroom/calendar.js';
import { classmate, type Caller, type MemberNow } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { CreatureType } from '../../../exercises/war/create-creature.js';
import type { Person } from '../../../platform/discord/request.js';
import { parseLabel } from '../../../platform/text/fields.js';
import { phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { inventName, NAME_LIMIT } from './names.js';
import type { ArenaResults, Shares } from './results.js';
import type { PaidEntry } from './store/entry-store.js';
import type { ArenaStores } from './store/index.js';
import type { RoundKey, RoundRecord } from './store/round-store.js';

/** A member's pick for today, and how their latest round went. */
export interface ArenaStanding {
  readonly type: CreatureType | undefined;
  readonly lastEntry: PaidEntry | undefined;
  /** That round's points went to an earlier week, so this week's total lacks them. */
  readonly isOfLastWeek: boolean;
}

/** All that a member needs in order to pick. It holds nothing of anyone else's pick for today. */
export interface PickCard extends ArenaStanding {
  /** Absent until the member first picks, or gives a name. */
  readonly name: string | undefined;
  /** They have never sent a creature, so they have yet to read the rules. */
  readonly isNew: boolean;
  readonly answers: DailyAnswers;
  /** Without it, a coin gives the gear. */
  readonly hasQuiz: boolean;
  readonly endsAt: number;
  readonly isRestarted: boolean;
  /** What the class picked in its latest round. */
  readonly shares: Shares | undefined;
  readonly next: AgendaItem | undefined;
}

/** Today's side of the arena: picking a type, and naming the creature. */
export class ArenaPicks {
  constructor(
    private readonly store: ArenaStores,
    private readonly classroom: Classroom,
    private readonly results: ArenaResults,
  ) {}

  standing(member: MemberNow): ArenaStanding {
    const { day } = this.#today(member);
    const lastEntry = this.store.entries.latestPaid(member, day);
    return {
      type: this.store.entries.find(member, day)?.type,
      lastEntry,
      isOfLastWeek: lastEntry !== undefined && weekOf(lastEntry.day) !== weekOf(day),
    };
  }

  card(caller: Caller): PickCard {
    const { agenda, course } = this.classroom;
    const today = this.#today(caller);
    const standing = this.standing(caller);
    return {
      ...standing,
      name: this.results.creatureName(caller),
      isNew: !standing.type && this.results.recordOf(caller).rounds === 0,
      answers: agenda.dailyAnswers(caller, today.day),
      hasQuiz: course.isOpenOn(caller.guildId, 'quiz', today.day),
      endsAt: startOfNextDay(this.classroom.settings(caller.guildId), caller.now),
      isRestarted: this.store.rounds.find(today)?.isRestarted ?? false,
      shares: this.results.latestShares(caller.guildId),
      next: agenda.nextAfter(caller, 'arena'),
    };
  }

  /** Enters today's round, or changes the pick. */
  enter(caller: Caller, type: CreatureType): void {
    const today = this.#today(caller);
    const round = this.store.rounds.find(today) ?? this.#openRound(today);
    // Only a clock that was set back can bring a day again.
    if (round.entrants.length > 0) throw new Refusal('arena-already-played');
    this.#ensureCreature(caller);
    const teamId = this.classroom.teams.of(caller)?.id ?? null;
    this.store.entries.save({ ...today, userId: caller.userId, type, teamId });
    this.classroom.ledger.notePlay(caller, 'arena', today.day);
  }

  rename(caller: Caller, typed: string): void {
    const nickname = this.classroom.nicknames.parse(caller, typed, NAME_LIMIT, 'name');
    this.#ensureCreature(caller);
    this.store.creatures.rename(caller, nickname);
  }

  /** Staff replace a creature's name. Its member cannot use the old one again. */
  renameFor(caller: Caller, person: Person, typed: string): string {
    const { nicknames, staffLog } = this.classroom;
    const member = classmate(caller, person.id);
    const creature = this.store.creatures.find(member);
    if (!creature) throw new Refusal('arena-member-has-no-creature', { name: person.name });
    const after = parseLabel('nickname', typed, NAME_LIMIT);
    const before = nicknames.shown(member, creature.nickname) ?? creature.givenName;
    nicknames.noteReplaced(member, creature.nickname ?? creature.givenName, after);
    this.store.creatures.replaceName(member, after);
    staffLog.record(caller, phrase('log-arena-renamed', { before, after }), person.id);
    return after;
  }

  #today({ guildId, now }: MemberNow): RoundKey {
    return { guildId, day: dayOf(this.classroom.settings(guildId), now) };
  }

  #ensureCreature(member: MemberKey): void {
    if (this.store.creatures.find(member)) return;
    this.store.creatures.add(member, inventName(this.classroom.newDice().random));
  }

  #openRound(key: RoundKey): RoundRecord {
    const round: RoundRecord = {
      ...key,
      season: this.classroom.settings(key.guildId).season,
      stage: 'open',
      dueAfter: key.day,
      isRestarted: false,
      paidCount: 0,
      dice: this.classroom.newDice().state(),
      entrants: [],
    };
    this.store.rounds.save(round);
    return round;
  }
}
