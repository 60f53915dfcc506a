// Who may be challenged, to a duel of either kind.
import { classmate, type MemberNow } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import type { MemberKey } from '../../classroom/store/member-store.js';
import type { Person } from '../../platform/discord/request.js';
import type { Value } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { OwnedPets } from './owned-pets.js';
import type { Pet } from './pet.js';

export function requireClassmate(caller: MemberKey, target: Person): void {
  if (target.id === caller.userId || target.isBot) {
    throw new Refusal(target.isBot ? 'pets-duel-bot' : 'pets-duel-yourself');
  }
}

/** A classmate whom a menu offers. */
export interface Rival {
  readonly name: Value;
  readonly pet: Pet;
}

/** Twice what a menu holds, since some take no challenges. */
const OWNERS_READ = 50;

function takesChallenges(classroom: Classroom, member: MemberNow): boolean {
  return !classroom.pauses.isMuted(member) && classroom.members.preferences(member).isChallengeable;
}

/** The closest matches first. Whoever stays off the leaderboards stays off this list too. */
export function likelyRivals(classroom: Classroom, owned: OwnedPets, member: MemberNow): Rival[] {
  return owned
    .closestOwners(member, OWNERS_READ)
    .map((id) => classmate(member, id))
    .filter(
      (each) => takesChallenges(classroom, each) && classroom.members.preferences(each).isRanked,
    )
    .map((each) => ({ name: classroom.nameOf(each.guildId, each.userId), pet: owned.pick(each) }));
}

/** Returns their active pet. A mute gets the same words as a choice, so that it stays private. */
export function requireChallengeable(
  classroom: Classroom,
  owned: OwnedPets,
  rival: MemberNow,
  name: Value,
): Pet {
  if (!takesChallenges(classroom, rival)) {
    throw new Refusal('pets-not-taking-challenges', { name });
  }
  const pet = owned.active(rival);
  if (!pet) throw new Refusal('pets-rival-has-no-pet', { name });
  return pet;
}
