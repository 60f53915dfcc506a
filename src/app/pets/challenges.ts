import { coinFlip } from '../../domain/random.js';
import { Refusal } from '../../domain/refusal.js';
import type { Challenge } from '../../store/battle-store.js';
import type { Store } from '../../store/store.js';
import { MINUTE } from '../classroom/calendar.js';
import { classmate, type Caller, type Person } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import { openingState } from './bout.js';
import type { Kennel } from './kennel.js';
import type { Pet } from './pet.js';
import type { BattleReport, Referee } from './referee.js';

const TIME_TO_ACCEPT = 10 * MINUTE;

export interface Duellist {
  readonly name: string;
  readonly pet: Pet;
}

/** A challenge, as both players see it before it is accepted. */
export interface Invitation {
  readonly id: string;
  readonly challenger: Duellist;
  readonly rival: Duellist;
  readonly lapsesAt: number;
  /** The two levels added up. If that changes, the match-up must be shown again. */
  readonly levels: number;
  /** True only when it is first made, which is the one time that it pings. */
  readonly isNew: boolean;
}

/** How duels are offered, accepted and turned down. */
export class Challenges {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    private readonly kennel: Kennel,
    private readonly referee: Referee,
  ) {}

  challenge(caller: Caller, target: Person): Invitation {
    if (target.id === caller.userId || target.isBot) {
      const who = target.isBot ? 'a bot' : 'yourself';
      throw new Refusal(`You cannot duel ${who}. Pick a classmate, or /attack with no target.`);
    }
    const recent = this.#recent(caller);
    const theirs = recent.find(
      ({ isOpen, memberId, rivalId }) =>
        isOpen && memberId === target.id && rivalId === caller.userId,
    );
    if (theirs) return this.#invitation(theirs, false);
    this.#requireNoSpam(caller, target, recent);
    this.#requireFree(caller, caller.userId);
    const challenge: Challenge = {
      guildId: caller.guildId,
      id: caller.interactionId,
      memberId: caller.userId,
      petId: this.kennel.pick(caller).id,
      rivalId: target.id,
      rivalPetId: this.#petToChallenge(caller, target).id,
      isOpen: true,
      lapsesAt: this.classroom.playTime(caller) + TIME_TO_ACCEPT,
    };
    this.store.members.enrol(classmate(caller, target.id), target.name);
    this.store.battles.saveChallenge(challenge);
    return this.#invitation(challenge, true);
  }

  /** Starts the duel or, if a pet has grown since it was shown, returns the challenge afresh. */
  accept(caller: Caller, id: string, levels: number): BattleReport | Invitation {
    const challenge = this.#open(caller, id);
    if (challenge.rivalId !== caller.userId) {
      throw new Refusal(
        'Only the member who was challenged can accept. Wait for them, or /attack.',
      );
    }
    this.#requireFree(caller, caller.userId);
    this.#requireFree(caller, challenge.memberId);
    const invitation = this.#invitation(challenge, false);
    if (invitation.levels !== levels) return invitation;

    this.store.battles.deleteChallenge(challenge);
    const dice = this.classroom.newDice();
    const state = openingState(coinFlip(dice.random) ? 0 : 1, false);
    const dueAt = this.referee.nextDeadline(caller);
    const bout = this.referee.load({ ...challenge, wild: null, state, dice: dice.state(), dueAt });
    this.classroom.ledger.notePlay(classmate(caller, challenge.memberId), 'pets', id);
    return this.referee.conclude(caller, bout);
  }

  /** Declines or, for the challenger, withdraws. Returns true for a withdrawal. */
  decline(caller: Caller, id: string): boolean {
    const challenge = this.#open(caller, id);
    this.store.battles.saveChallenge({ ...challenge, isOpen: false });
    return challenge.memberId === caller.userId;
  }

  #recent(caller: Caller): Challenge[] {
    return this.store.battles.challenges(caller.guildId, this.classroom.playTime(caller));
  }

  #open(caller: Caller, id: string): Challenge {
    const challenge = this.#recent(caller).find((each) => each.id === id && each.isOpen);
    if (!challenge)
      throw new Refusal('That challenge is over. To make a new one, give /attack a target.');
    if (![challenge.memberId, challenge.rivalId].includes(caller.userId)) {
      throw new Refusal(
        'That challenge is between two others. To make your own, give /attack a target.',
      );
    }
    return challenge;
  }

  /** One open challenge at a time, and one ping to any member in ten minutes. */
  #requireNoSpam({ guildId, userId }: Caller, target: Person, recent: readonly Challenge[]): void {
    const earlier = recent.find(
      ({ memberId, rivalId, isOpen }) => memberId === userId && (isOpen || rivalId === target.id),
    );
    if (!earlier) return;
    const name = this.classroom.nameOf(guildId, earlier.rivalId);
    throw new Refusal(
      earlier.isOpen
        ? `Your challenge to ${name} is still open. Wait for an answer, or press Decline on it to withdraw.`
        : `You challenged ${name} a moment ago. They can challenge you meanwhile.`,
      this.classroom.realTime(guildId, earlier.lapsesAt),
    );
  }

  #requireFree(caller: Caller, userId: string): void {
    if (!this.store.battles.of(classmate(caller, userId))) return;
    throw new Refusal(
      userId === caller.userId
        ? 'You are in a battle. Finish it first, with /attack.'
        : `${this.classroom.nameOf(caller.guildId, userId)} is in a battle. Accept once it is over.`,
    );
  }

  #petToChallenge(caller: Caller, target: Person): Pet {
    const rival = classmate(caller, target.id);
    const isMuted = this.store.limits.mutedUntil(rival) > caller.now;
    if (isMuted || this.store.members.find(rival)?.isChallengeable === false) {
      throw new Refusal(`${target.name} is not taking challenges. Try someone else.`);
    }
    const pet = this.kennel.active(rival);
    if (!pet) throw new Refusal(`${target.name} has no pet yet. They can get one with /attack.`);
    return pet;
  }

  #invitation(challenge: Challenge, isNew: boolean): Invitation {
    const { guildId, id, lapsesAt } = challenge;
    const duellist = (userId: string, petId: string): Duellist => ({
      name: this.classroom.nameOf(guildId, userId),
      pet: this.kennel.byId({ guildId, userId }, petId),
    });
    const challenger = duellist(challenge.memberId, challenge.petId);
    const rival = duellist(challenge.rivalId, challenge.rivalPetId);
    const levels = challenger.pet.level + rival.pet.level;
    return {
      id,
      challenger,
      rival,
      levels,
      isNew,
      lapsesAt: this.classroom.realTime(guildId, lapsesAt),
    };
  }
}
