import type { Classroom } from '../../../classroom/classroom.js';
import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { CreatureType } from '../../../exercises/war/create-creature.js';
import { itemAt, pageOf, type Page, type PageRequest } from '../../../platform/lists.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { ARENA_TYPES, type Scorecard, type RoundMove } from './round.js';
import { DAYS_KEPT, replay } from './settlement.js';
import type { ArenaStores } from './store/index.js';
import type { RoundKey, RoundRecord } from './store/round-store.js';

/** How many members picked each type on a day that is over. */
export interface Shares {
  readonly day: string;
  readonly counts: ReadonlyMap<CreatureType, number>;
  readonly total: number;
}

/** A creature in a result, with as much of its identity as the reader may see. */
export interface Contender extends Scorecard {
  readonly isBots: boolean;
  /** It is another member's, so nothing may tell the reader that it had no gear. */
  readonly isClassmates: boolean;
  /** Absent for the bot's own, where its member is erased or unranked, and see `mayBeNamed`. */
  readonly name?: string | undefined;
  /** Also absent where the server has no leaderboards. */
  readonly memberName?: string | undefined;
}

export interface StoryMove extends Omit<RoundMove, 'attacker' | 'victim'> {
  readonly attacker: Contender;
  readonly victim: Contender;
}

/** What happened to one member's creature. */
export interface Story {
  readonly creature: Contender;
  readonly moves: readonly StoryMove[];
}

export interface RoundResult {
  readonly day: string;
  readonly shares: Shares;
  /** Every creature, the bot's too. Survivors come first, by their points. */
  readonly ranking: readonly Scorecard[];
  readonly survivors: Page<Contender>;
  /** Present if the reader sent a creature. */
  readonly story: Story | undefined;
}

/** All that can be read about rounds that were played. Each is replayed from its dice. */
export class ArenaResults {
  constructor(
    private readonly store: ArenaStores,
    private readonly classroom: Classroom,
  ) {}

  creatureName(member: MemberKey): string | undefined {
    const creature = this.store.creatures.find(member);
    if (!creature) return undefined;
    return this.classroom.nicknames.shown(member, creature.nickname) ?? creature.givenName;
  }

  recordOf(member: MemberKey): { rounds: number; survivals: number } {
    return this.store.creatures.find(member) ?? { rounds: 0, survivals: 0 };
  }

  latestShares(guildId: string): Shares | undefined {
    const round = this.store.rounds.latestSettled(guildId);
    return round && sharesOf(round);
  }

  /** As the whole class may see it. Nothing if nobody entered that day. */
  forClass(key: RoundKey, wanted: PageRequest): RoundResult | undefined {
    const round = this.store.rounds.find(key);
    return round?.stage === 'settled' ? this.#result(round, wanted) : undefined;
  }

  /** @throws Refusal if that day's round is not kept. */
  forMember(reader: MemberKey, day: string, wanted: PageRequest): RoundResult {
    const round = this.store.rounds.find({ guildId: reader.guildId, day });
    if (round?.stage !== 'settled') throw new Refusal('arena-not-kept', { days: DAYS_KEPT });
    return this.#result(round, wanted, reader);
  }

  #result(round: RoundRecord, wanted: PageRequest, reader?: MemberKey): RoundResult {
    const { scorecards, moves } = replay(round);
    const contender = (place: number): Contender =>
      this.#identify(round, itemAt(scorecards, place), reader);
    const storyOf = (place: number): Story => ({
      creature: contender(place),
      moves: moves
        .filter(({ attacker, victim }) => attacker === place || victim === place)
        .map((move) => ({
          ...move,
          attacker: contender(move.attacker),
          victim: contender(move.victim),
        }))
        .filter(({ attacker }) => !failsForWantOfGear(attacker)),
    });

    // The bot's own creatures earn nothing, which puts them after the members' survivors.
    const ranking = scorecards
      .map((scorecard) =>
        scorecard.place < round.entrants.length ? scorecard : { ...scorecard, points: 0 },
      )
      .sort((a, b) => Number(b.isAlive) - Number(a.isAlive) || b.points - a.points);
    const page = pageOf(
      ranking.filter(({ isAlive }) => isAlive),
      wanted,
    );
    const entry = reader && this.store.entries.latestPaid(reader, round.day);
    return {
      day: round.day,
      shares: sharesOf(round),
      ranking,
      survivors: { ...page, items: page.items.map(({ place }) => contender(place)) },
      story: entry?.day === round.day ? storyOf(entry.place) : undefined,
    };
  }

  /** A creature's name can give its member away, so it is hidden along with theirs. */
  #identify(round: RoundRecord, scorecard: Scorecard, reader?: MemberKey): Contender {
    const [entry] = this.store.entries.inPlaces(round, scorecard.place, 1);
    const member = entry && this.classroom.members.find(entry);
    const isBots = scorecard.place >= round.entrants.length;
    const isOwn = member !== undefined && member.id === reader?.userId;
    const unnamed = { ...scorecard, isBots, isClassmates: !isBots && !isOwn };
    if (!member || !(isOwn || (member.isRanked && mayBeNamed(scorecard)))) return unnamed;
    const { hasLeaderboards } = this.classroom.settings(round.guildId);
    return {
      ...unnamed,
      name: this.creatureName(entry),
      memberName: hasLeaderboards ? member.name : undefined,
    };
  }
}

/** A defeated elf had no gear, and a genie or a dragon that made no kill may well have had none. */
function mayBeNamed({ type, isAlive, kills }: Scorecard): boolean {
  return type === 'Goblin' || (type === 'Elf' ? isAlive : kills > 0);
}

/** Such an attack changes nothing, and in a small field its type alone would tell whose it was. */
function failsForWantOfGear({ isClassmates, isEquipped, type }: Contender): boolean {
  return isClassmates && !isEquipped && (type === 'Genie' || type === 'Dragon');
}

function sharesOf({ day, entrants }: RoundRecord): Shares {
  const counts = ARENA_TYPES.map(
    (type) => [type, entrants.filter((each) => each.type === type).length] as const,
  );
  return { day, counts: new Map(counts), total: entrants.length };
}
