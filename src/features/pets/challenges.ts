import { MINUTE, playTime } from '../../classroom/calendar.js';
import { classmate, type Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { Guild } from '../../classroom/store/guild-store.js';
import { coinFlip } from '../../exercises/random.js';
import type { Person } from '../../platform/discord/request.js';
import type { Value } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import { openingState } from './loaded-battle.js';
import type { OwnedPets } from './owned-pets.js';
import type { Pet } from './pet.js';
import type { BattleReport, Referee } from './referee.js';
import type { DuelLimit, Rewards } from './rewards.js';
import { requireChallengeable, requireClassmate } from './rivals.js';
import type { Challenge } from './store/battle-store.js';
import type { PetStores } from './store/index.js';

const TIME_TO_ACCEPT = 10 * MINUTE;

export interface DuelPlayer {
  readonly name: Value;
  readonly pet: Pet;
}

/** A challenge, as both players see it before it is accepted. */
export interface ChallengeReport {
  readonly id: string;
  readonly challenger: DuelPlayer;
  readonly rival: DuelPlayer;
  readonly expiresAt: number;
  /** The two levels added up. If that changes, the match-up must be shown again. */
  readonly levels: number;
  /** It pings when it is first made, unless it is a rematch. */
  readonly shouldPing: boolean;
  readonly limits: readonly DuelLimit[];
}

/** How duels are offered, accepted and turned down. */
export class Challenges {
  constructor(
    private readonly store: PetStores,
    private readonly classroom: Classroom,
    private readonly owned: OwnedPets,
    private readonly referee: Referee,
    private readonly rewards: Rewards,
  ) {}

  challenge(caller: Caller, target: Person): ChallengeReport {
    requireClassmate(caller, target);
    const recent = this.#recent(caller);
    const theirs = recent.find(
      ({ isOpen, memberId, rivalId }) =>
        isOpen && memberId === target.id && rivalId === caller.userId,
    );
    if (theirs) {
      const shown = { ...theirs, rivalPetId: this.owned.pick(caller).id };
      this.store.battles.saveChallenge(shown);
      return this.#report(caller, shown, false);
    }
    const own = recent.filter(({ memberId }) => memberId === caller.userId);
    this.#requireNoSpam(caller, target, own);
    this.#requireFree(caller, caller.userId);
    const challenge: Challenge = {
      guildId: caller.guildId,
      id: caller.interactionId,
      memberId: caller.userId,
      petId: this.owned.pick(caller).id,
      rivalId: target.id,
      rivalPetId: requireChallengeable(
        this.classroom,
        this.owned,
        classmate(caller, target.id),
        target.name,
      ).id,
      isOpen: true,
      isAccepted: false,
      expiresAt: this.classroom.playTime(caller) + TIME_TO_ACCEPT,
    };
    this.classroom.members.enrol(classmate(caller, target.id), target.name);
    this.store.battles.saveChallenge(challenge);
    const isRematch = own.some(({ rivalId }) => rivalId === target.id);
    return this.#report(caller, challenge, !isRematch);
  }

  /**
   * Starts the duel between the two active pets. If a pet has grown since it was shown, or the
   * challenger has swapped theirs, it returns the challenge afresh instead.
   */
  accept(caller: Caller, id: string, levels: number): BattleReport | ChallengeReport {
    const shown = this.#open(caller, id);
    if (shown.rivalId !== caller.userId) {
      throw new Refusal('pets-only-rival-accepts');
    }
    this.#requireFree(caller, caller.userId);
    this.#requireFree(caller, shown.memberId);
    const challenge: Challenge = {
      ...shown,
      petId: this.owned.pick(classmate(caller, shown.memberId)).id,
      rivalPetId: this.owned.pick(caller).id,
    };
    if (challenge.petId !== shown.petId || this.#report(caller, shown, false).levels !== levels) {
      this.store.battles.saveChallenge(challenge);
      return this.#report(caller, challenge, false);
    }

    this.store.battles.saveChallenge({ ...challenge, isOpen: false, isAccepted: true });
    const dice = this.classroom.newDice();
    const state = openingState(coinFlip(dice.random) ? 0 : 1, false);
    const dueAt = this.referee.nextDeadline(caller);
    const battle = this.referee.load({
      ...challenge,
      wild: null,
      state,
      dice: dice.state(),
      dueAt,
    });
    this.classroom.ledger.notePlay(classmate(caller, challenge.memberId), 'pets', id);
    return this.referee.conclude(caller, battle);
  }

  /** Declines or, for the challenger, withdraws. Returns true for a withdrawal. */
  decline(caller: Caller, id: string): boolean {
    const challenge = this.#open(caller, id);
    this.store.battles.saveChallenge({ ...challenge, isOpen: false });
    return challenge.memberId === caller.userId;
  }

  /** Whether it ended without a duel. An accepted one's message shows that duel, and must stay. */
  hasLapsed(caller: Caller, id: string): boolean {
    const challenge = this.#recent(caller).find((each) => each.id === id);
    if (challenge) return !challenge.isOpen && !challenge.isAccepted;
    return !this.store.battles.find(caller.guildId, id);
  }

  /** The other players of the open challenges that this pet is in. */
  rivalsOf(caller: Caller, petId: string): Value[] {
    return this.#recent(caller)
      .filter((each) => each.isOpen && [each.petId, each.rivalPetId].includes(petId))
      .map((each) =>
        this.classroom.nameOf(caller.guildId, each.petId === petId ? each.rivalId : each.memberId),
      );
  }

  forgetExpired(guild: Guild, now: number): void {
    this.store.battles.forgetExpired(guild.id, playTime(guild, now));
  }

  #recent(caller: Caller): Challenge[] {
    return this.store.battles.challenges(caller.guildId, this.classroom.playTime(caller));
  }

  #open(caller: Caller, id: string): Challenge {
    const challenge = this.#recent(caller).find((each) => each.id === id && each.isOpen);
    if (!challenge) throw new Refusal('pets-challenge-over');
    if (![challenge.memberId, challenge.rivalId].includes(caller.userId)) {
      throw new Refusal('pets-not-your-challenge');
    }
    return challenge;
  }

  /** One open challenge at a time, and no second one in ten minutes to a member who said no. */
  #requireNoSpam({ guildId }: Caller, target: Person, own: readonly Challenge[]): void {
    const earlier = own.find(
      ({ rivalId, isOpen, isAccepted }) => isOpen || (rivalId === target.id && !isAccepted),
    );
    if (!earlier) return;
    const name = this.classroom.nameOf(guildId, earlier.rivalId);
    throw new Refusal(
      earlier.isOpen ? 'pets-challenge-still-open' : 'pets-challenged-recently',
      { name },
      this.classroom.realTime(guildId, earlier.expiresAt),
    );
  }

  #requireFree(caller: Caller, userId: string): void {
    if (!this.store.battles.of(classmate(caller, userId))) return;
    if (userId === caller.userId) throw new Refusal('pets-you-are-in-battle');
    const name = this.classroom.nameOf(caller.guildId, userId);
    throw new Refusal('pets-challenger-in-battle', { name });
  }

  #report(caller: Caller, challenge: Challenge, shouldPing: boolean): ChallengeReport {
    const { guildId, id, expiresAt } = challenge;
    const player = (userId: string, petId: string): DuelPlayer => ({
      name: this.classroom.nameOf(guildId, userId),
      pet: this.owned.byId({ guildId, userId }, petId),
    });
    const challenger = player(challenge.memberId, challenge.petId);
    const rival = player(challenge.rivalId, challenge.rivalPetId);
    const levels = challenger.pet.level + rival.pet.level;
    return {
      id,
      challenger,
      rival,
      levels,
      shouldPing,
      limits: this.rewards.limitsOn(
        classmate(caller, challenge.memberId),
        classmate(caller, challenge.rivalId),
      ),
      expiresAt: this.classroom.realTime(guildId, expiresAt),
    };
  }
}
