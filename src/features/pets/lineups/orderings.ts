import { hash } from 'node:crypto';
import { classmate, type MemberNow } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { itemAt } from '../../../platform/lists.js';
import type { Value } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { OwnedPets } from '../owned-pets.js';
import type { DuelLimit, Rewards } from '../rewards.js';
import type { SpeciesBook } from '../species-book.js';
import { LINEUP_SIZE } from './rules.js';
import {
  lentLevelFor,
  ownCandidate,
  placeOf,
  readPicks,
  squadOf,
  type Candidate,
} from './squads.js';
import type { LineupDuel, LineupStore } from './store.js';

/** A choice that is under way. It lives only in the buttons of its member's private message. */
export interface Draft {
  /** Tells whether the buttons still mean the pets that they showed. */
  readonly stamp: string;
  /** Indexes in the squad, one digit each. */
  readonly picks: string;
}

/** All that a member sees while they order their pets. */
export interface Ordering {
  readonly userId: string;
  readonly otherId: string;
  readonly otherName: Value;
  /** The challenge that this answers. Null for the challenger. */
  readonly duelId: string | null;
  readonly stamp: string;
  readonly squad: readonly Candidate[];
  readonly picks: readonly number[];
  /** The pets that the other member chooses from, in an order that tells nothing. */
  readonly opposing: readonly Candidate[];
  readonly lentLevel: number;
  readonly limits: readonly DuelLimit[];
}

/** @throws Refusal unless every place is filled. */
export function chosenIn({ squad, picks }: Ordering): Candidate[] {
  if (picks.length < LINEUP_SIZE) throw new Refusal('lineup-out-of-date');
  return picks.map((index) => itemAt(squad, index));
}

/** Lays out each side's choice. Both see the other's pets, and neither sees the other's order. */
export class Orderings {
  constructor(
    private readonly store: LineupStore,
    private readonly classroom: Classroom,
    private readonly owned: OwnedPets,
    private readonly species: SpeciesBook,
    private readonly rewards: Rewards,
  ) {}

  toChallenge(member: MemberNow, rival: MemberNow, draft?: Draft): Ordering {
    const theirs = this.owned.petsOf(rival);
    const lentLevel = lentLevelFor(this.owned.petsOf(member), theirs);
    const opposing = squadOf(theirs, this.species.starters(member.guildId), lentLevel);
    return this.#layOut(member, rival, { duelId: null, lentLevel, opposing }, draft);
  }

  toAnswer(
    member: MemberNow,
    duel: LineupDuel,
    lineup: readonly Candidate[],
    draft?: Draft,
  ): Ordering {
    const challenger = classmate(member, duel.memberId);
    const lent = lineup.filter(({ pet }) => !pet).sort((a, b) => a.name.localeCompare(b.name));
    const opposing = [...this.owned.petsOf(challenger).map(ownCandidate), ...lent];
    return this.#layOut(
      member,
      challenger,
      { duelId: duel.id, lentLevel: duel.lentLevel, opposing },
      draft,
    );
  }

  #layOut(
    member: MemberNow,
    other: MemberNow,
    terms: Pick<Ordering, 'duelId' | 'lentLevel' | 'opposing'>,
    draft?: Draft,
  ): Ordering {
    const pets = this.owned.petsOf(member);
    if (pets.length === 0) throw new Refusal('pets-you-have-none');
    const squad = squadOf(pets, this.species.starters(member.guildId), terms.lentLevel);
    // Sending a challenge ends every other draft of one, so none can be kept for later.
    const occasion = terms.duelId ?? this.store.lastSentId(member);
    const stamp = hash('sha256', JSON.stringify([occasion, squad.map(placeOf)])).slice(0, 8);
    const picks = readPicks(draft?.picks ?? '', squad.length);
    if (!picks || (draft && draft.stamp !== stamp)) throw new Refusal('lineup-out-of-date');
    return {
      ...terms,
      userId: member.userId,
      otherId: other.userId,
      otherName: this.classroom.nameOf(other.guildId, other.userId),
      stamp,
      squad,
      picks,
      limits: this.rewards.limitsOn(member, other),
    };
  }
}
