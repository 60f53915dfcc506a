import { range } from 'es-toolkit/math';
import type { Caller, MemberNow } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { MemberKey } from '../../../classroom/store/member-store.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { OwnedPets } from '../owned-pets.js';
import type { Pet } from '../pet.js';
import type { BattleReport, Energy, Referee } from '../referee.js';
import type { Reward } from '../rewards.js';
import {
  drawOffer,
  prospectOf,
  sensiblePick,
  type Opponent,
  type OpponentKind,
  type Prospect,
} from '../rules/hunt.js';
import type { PetStores } from '../store/index.js';
import type { Wilderness } from './wilderness.js';

/** One tap plays at most this many, so that a server with a great deal of energy holds up no other. */
export const MOST_HUNTS_AT_ONCE = 25;

/** A member's three opponents, as they look to each of their pets. */
export interface Offer {
  readonly id: string;
  readonly active: Outlook;
  readonly resting: readonly Outlook[];
  readonly energy: Energy;
}

export interface Outlook {
  readonly pet: Pet;
  readonly prospects: readonly Prospect[];
}

/** The offer and the pet that a button was made for. */
export interface OfferKey {
  readonly offer: string;
  readonly pet: string;
  readonly level: number;
}

/** A hunt that has been fought. */
export interface Hunt {
  readonly prospect: Prospect;
  readonly report: BattleReport;
  /** Null unless the pet won. */
  readonly reward: Reward | null;
  /** Nobody in the server had beaten this wild-only species before. */
  readonly isFirstInClass: boolean;
}

/** Wild battles in which the member chooses the opponent. */
export class Hunts {
  constructor(
    private readonly store: PetStores,
    private readonly classroom: Classroom,
    private readonly owned: OwnedPets,
    private readonly wilderness: Wilderness,
    private readonly referee: Referee,
  ) {}

  energy(member: MemberNow): Energy {
    return this.referee.energy(member);
  }

  /** The offer that stands, or else a new one. Null once the day's energy is spent. */
  offer(caller: Caller): Offer | null {
    const energy = this.energy(caller);
    if (energy.left === 0) return null;
    this.wilderness.startWeeks(caller);
    const ground = this.wilderness.groundFor(caller);
    const active = this.owned.pick(caller);
    let record = this.store.hunts.offerOf(caller);
    if (!record) {
      const opponents = drawOffer(this.classroom.newDice().random, active, ground);
      this.store.hunts.saveOffer(caller, (record = { id: caller.interactionId, opponents }));
    }
    const { id, opponents } = record;
    const outlook = (pet: Pet): Outlook => ({
      pet,
      prospects: opponents.map((each) => prospectOf(pet, each, ground)),
    });
    const resting = this.owned.petsOf(caller).filter(({ isActive }) => !isActive);
    return { id, active: outlook(active), resting: resting.map(outlook), energy };
  }

  /** Whether a button's chances still hold: its offer stands, and its pet is active and has not grown. */
  isCurrent(member: MemberKey, key: OfferKey): boolean {
    const pet = this.owned.active(member);
    const isSamePet = pet?.id === key.pet && pet.level === key.level;
    return isSamePet && this.store.hunts.offerOf(member)?.id === key.offer;
  }

  fight(caller: Caller, kind: OpponentKind): Hunt {
    const opponent = this.#takeOffer(caller).find((each) => each.kind === kind);
    if (!opponent) throw new Error(`The offer has no ${kind} opponent.`);
    const pet = this.owned.pick(caller);
    const prospect = prospectOf(pet, opponent, this.wilderness.groundFor(caller));
    return this.#play(caller, pet, prospect, caller.interactionId);
  }

  /** Spends the day's energy, beginning with the offer that stands, and picks for the member. */
  fightRest(caller: Caller): Hunt[] {
    const standing = this.#takeOffer(caller);
    const start = this.wilderness.groundFor(caller);
    const ground = { ...start, beaten: new Set(start.beaten) };
    const { random } = this.classroom.newDice();
    let pet = this.owned.pick(caller);
    return range(1, Math.min(this.energy(caller).left, MOST_HUNTS_AT_ONCE) + 1).map((number) => {
      const opponents = number === 1 ? standing : drawOffer(random, pet, ground);
      const prospect = sensiblePick(opponents.map((each) => prospectOf(pet, each, ground)));
      const hunt = this.#play(caller, pet, prospect, `${caller.interactionId}-${number}`);
      if (hunt.reward) {
        pet = hunt.reward.growth.after;
        ground.beaten.add(prospect.opponent.species.name);
      }
      return hunt;
    });
  }

  #takeOffer(caller: Caller): readonly Opponent[] {
    // A pet that gained levels in the middle of a duel would change it. A stalled one need not be waited for.
    if (this.referee.isInLiveDuel(caller)) throw new Refusal('pets-you-are-in-battle');
    this.referee.requireEnergy(caller);
    const opponents = this.store.hunts.offerOf(caller)?.opponents ?? [];
    this.store.hunts.deleteOffer(caller);
    return opponents;
  }

  #play(caller: Caller, pet: Pet, prospect: Prospect, id: string): Hunt {
    const { species, xp } = prospect.opponent;
    const dice = this.classroom.newDice();
    const battle = this.referee.beginWild(caller, id, pet, { species, xp }, dice);
    const report = this.referee.playOut(caller, battle);
    const reward = report.ending?.reward ?? null;
    const isFind = reward !== null && prospect.isNew;
    const isFirstInClass =
      isFind &&
      prospect.isWildOnly &&
      !this.store.hunts.hasAnyoneBeaten(caller.guildId, species.name);
    if (isFind) this.store.hunts.addBeaten(caller, species.name);
    return { prospect, report, reward, isFirstInClass };
  }
}
