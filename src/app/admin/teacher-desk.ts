import { parseLabel } from '../../domain/fields.js';
import { Refusal } from '../../domain/refusal.js';
import { count, formatNumber } from '../../domain/text.js';
import type { Store } from '../../store/store.js';
import { classmate, type Caller, type MemberNow, type Person } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import type { Kennel } from '../pets/kennel.js';
import type { Growth, Pet } from '../pets/pet.js';

const MAX_REASON = 200;

export interface AwardOrder {
  readonly xp?: number | undefined;
  /** Below zero, points are taken away. */
  readonly points?: number | undefined;
  readonly reason?: string | undefined;
}

export interface Award {
  readonly name: string;
  readonly points: number;
  readonly growth: Growth | null;
  readonly reason: string | null;
}

/** What staff can do for, or to, one member's games. */
export class TeacherDesk {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    private readonly kennel: Kennel,
  ) {}

  /** XP goes to the member's active pet. */
  award(caller: Caller, person: Person, { xp = 0, points = 0, reason }: AwardOrder): Award {
    if (xp === 0 && points === 0) throw new Refusal('Give an amount of xp, of points, or of both.');
    if (person.isBot) throw new Refusal('Bots do not play. Pick a member.');
    const why = reason === undefined ? null : parseLabel('reason', reason, MAX_REASON);
    const member = classmate(caller, person.id);
    this.store.members.enrol(member, person.name);
    const growth = xp > 0 ? this.kennel.giveXp(this.#requirePet(member, person), xp) : null;
    if (points !== 0) {
      const key = `award:${caller.interactionId}`;
      this.classroom.ledger.pay(member, { key, source: 'staff', amount: points });
    }
    const gifts = [xp > 0 && `${formatNumber(xp)} XP`, points !== 0 && count(points, 'point')];
    const action = `Awarded ${gifts.filter(Boolean).join(' and ')}${why ? `: ${why}` : ''}`;
    this.classroom.staffLog.record(caller, action, person.id);
    return { name: person.name, points, growth, reason: why };
  }

  /** Its owner cannot change the name again. */
  renamePet(caller: Caller, person: Person, typed: string, nickname: string): Pet {
    const member = classmate(caller, person.id);
    this.#requirePet(member, person);
    const pet = this.kennel.pick(member, typed);
    const renamed = this.kennel.renameAndLock(pet, nickname);
    this.classroom.staffLog.record(
      caller,
      `Renamed the pet ${pet.name} to ${renamed.name}`,
      person.id,
    );
    return renamed;
  }

  #requirePet(member: MemberNow, { name }: Person): Pet {
    const pet = this.kennel.active(member);
    if (pet) return pet;
    throw new Refusal(
      `${name} has no pet yet, so nothing was changed. They can get one with /attack.`,
    );
  }
}
