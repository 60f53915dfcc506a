import { classmate, type Caller, type MemberNow } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { MemberKey } from '../../../classroom/store/member-store.js';
import type { Person } from '../../../platform/discord/request.js';
import { phrase, type Value } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { idKey, linkableIds, parseCampusId } from '../gradebook/student.js';
import type { CreditStore, Link } from './store/credit-store.js';

/** Enough for a few slips, and too few to search for a classmate's id. */
const TRIES = { kind: 'id-tries', perDay: 5 };

/** A miss is a result and not a refusal, because a refusal would take back the try that it cost. */
export interface MissedLink {
  readonly kind: 'unlisted' | 'taken' | 'barred';
  readonly campusId: string;
  readonly triesLeft: number;
}

export interface LinkQuestion {
  readonly kind: 'change';
  readonly campusId: string;
  readonly oldId: string;
  readonly confirmationId: string;
}

export type LinkResult = { readonly kind: 'linked' } | MissedLink | LinkQuestion;

export interface Candidate {
  readonly memberId: string;
  readonly name: Value;
}

/** What staff are told about one id. */
export interface IdRecord {
  readonly campusId: string;
  readonly isListed: boolean;
  readonly holder: Candidate | undefined;
  /** The members who asked for it, and were refused. */
  readonly claimants: readonly Candidate[];
}

/** One student of the class list, as one of their ids names them. */
interface Found {
  /** That id, as the list spells it. */
  readonly campusId: string;
  readonly ids: readonly string[];
  readonly holder: Link | undefined;
}

/** Ties members to students. Every change is logged, and staff only look and decide. */
export class Links {
  constructor(
    private readonly classroom: Classroom,
    private readonly store: CreditStore,
  ) {}

  /**
   * Gives the caller this id, or asks first if they have another student's.
   * @throws Refusal if the text cannot be an id, or today's tries are used up.
   */
  link(caller: Caller, typed: string): LinkResult {
    const campusId = parseCampusId(typed);
    if (this.store.linkOf(caller)?.idKey === idKey(campusId)) return { kind: 'linked' };
    const { allowances } = this.classroom;
    const triesLeft = allowances.require(caller, TRIES, phrase('credit-no-tries')) - 1;
    allowances.spend(caller, TRIES);
    return this.#attempt(caller, campusId, triesLeft, false);
  }

  confirmChange(caller: Caller, confirmationId: string): LinkResult {
    const { confirmations, allowances } = this.classroom;
    const { campusId } = confirmations.answer(caller, confirmationId) as { campusId: string };
    return this.#attempt(caller, campusId, allowances.left(caller, TRIES), true);
  }

  /** The caller gives up their own link. Returns its id. */
  withdraw(caller: Caller): string {
    const link = this.store.linkOf(caller);
    if (!link) throw new Refusal('credit-nothing-to-unlink');
    this.store.unlink(caller);
    this.#log(caller, 'log-id-withdrawn', link.campusId);
    return link.campusId;
  }

  /** Staff free a member's id, which that member cannot link again. Returns the id. */
  unlink(caller: Caller, person: Person): string {
    const link = this.store.linkOf(classmate(caller, person.id));
    if (!link) throw new Refusal('credit-not-linked', { name: person.name });
    this.#takeAway(caller, link);
    return link.campusId;
  }

  /** @throws Refusal if the text cannot be an id. */
  lookUp(guildId: string, typed: string): IdRecord {
    const campusId = parseCampusId(typed);
    const found = this.#find(guildId, campusId);
    const keys = (found?.ids ?? [campusId]).map(idKey);
    const named = ({ memberId }: { memberId: string }): Candidate => ({
      memberId,
      name: this.classroom.nameOf(guildId, memberId),
    });
    return {
      campusId: found?.campusId ?? campusId,
      isListed: found !== undefined,
      holder: found?.holder && named(found.holder),
      claimants: this.store
        .claims(guildId)
        .filter((claim) => keys.includes(idKey(claim.campusId)))
        .map(named),
    };
  }

  /** The ids that staff have still to decide about, the oldest first. */
  contestedIds(guildId: string): string[] {
    return [...new Set(this.store.claims(guildId).map(({ campusId }) => campusId))];
  }

  /** Every link but those that a member contests, whom staff have not already refused. */
  undisputed(guildId: string): Link[] {
    const claims = this.store.claims(guildId);
    const links = this.store.links(guildId);
    if (claims.length === 0) return links;
    const students = this.store.classList(guildId)?.map(linkableIds) ?? [];
    const idsOf = new Map(students.flatMap((ids) => ids.map((id) => [idKey(id), ids] as const)));
    const disputed = claims.flatMap(({ memberId: userId, campusId }) => {
      const ids = idsOf.get(idKey(campusId)) ?? [campusId];
      return this.#isBarred({ guildId, userId }, ids) ? [] : ids.map(idKey);
    });
    return links.filter((link) => !disputed.includes(link.idKey));
  }

  /**
   * Decides about the id that this member asked for. Whoever else wanted it cannot link it again.
   * @param ownerId Its holder or one of its claimants, or null for none of them.
   * @throws Refusal if that has been decided, or those members have changed.
   */
  settle(caller: Caller, claimantId: string, ownerId: string | null): IdRecord {
    const { guildId } = caller;
    const claim = this.store.claims(guildId).find(({ memberId }) => memberId === claimantId);
    if (!claim) throw new Refusal('credit-contest-over');
    const { campusId, holder, claimants, isListed } = this.lookUp(guildId, claim.campusId);
    const candidates = [holder, ...(isListed ? claimants : [])];
    if (ownerId !== null && !candidates.some((each) => each?.memberId === ownerId)) {
      throw new Refusal('credit-contest-over');
    }

    const { barredNames, staffLog } = this.classroom;
    const found = this.#find(guildId, campusId);
    if (found?.holder && found.holder.memberId !== ownerId) this.#takeAway(caller, found.holder);
    for (const { memberId } of claimants) {
      const member = classmate(caller, memberId);
      this.store.dropClaim(member);
      if (memberId !== ownerId) barredNames.add(member, barOf(campusId), caller.now);
    }
    if (ownerId !== null) {
      const owner = classmate(caller, ownerId);
      for (const id of found?.ids ?? []) barredNames.remove(owner, barOf(id));
      if (ownerId !== holder?.memberId) this.store.link(owner, campusId);
      staffLog.record(caller, phrase('log-id-given', { id: campusId }), ownerId);
    }
    return this.lookUp(guildId, campusId);
  }

  #attempt(caller: Caller, typedId: string, triesLeft: number, isConfirmed: boolean): LinkResult {
    const found = this.#find(caller.guildId, typedId);
    if (!found) return { kind: 'unlisted', campusId: typedId, triesLeft };
    const { campusId, ids, holder } = found;
    const { members, confirmations, teams } = this.classroom;
    members.enrol(caller, caller.userName);

    const isOwn = holder?.memberId === caller.userId;
    const isBarred = !isOwn && this.#isBarred(caller, ids);
    if (isBarred || (holder && !isOwn)) {
      this.store.claim(caller, campusId);
      this.#log(caller, 'log-id-contested', campusId);
      return { kind: isBarred ? 'barred' : 'taken', campusId: typedId, triesLeft };
    }
    const old = this.store.linkOf(caller);
    if (old && !isOwn && !isConfirmed) {
      const confirmationId = confirmations.ask(caller, { campusId });
      return { kind: 'change', campusId, oldId: old.campusId, confirmationId };
    }
    if (old) this.#log(caller, 'log-id-withdrawn', old.campusId);
    teams.note(caller);
    this.store.link(caller, campusId);
    this.#log(caller, 'log-id-linked', campusId);
    return { kind: 'linked' };
  }

  #isBarred(member: MemberKey, ids: readonly string[]): boolean {
    return ids.some((id) => this.classroom.barredNames.has(member, barOf(id)));
  }

  #takeAway(caller: Caller, { memberId, campusId }: Link): void {
    const member = classmate(caller, memberId);
    this.store.unlink(member);
    this.classroom.barredNames.add(member, barOf(campusId), caller.now);
    this.classroom.staffLog.record(caller, phrase('log-id-unlinked'), memberId);
  }

  /** The member is the entry's subject and not its author, so that an erasure takes it along. */
  #log({ guildId, userId, now }: MemberNow, key: `log-id-${string}`, id: string): void {
    this.classroom.staffLog.recordByBot(guildId, now, phrase(key, { id }), userId);
  }

  /** With no class list, any id is a student's only one. */
  #find(guildId: string, typedId: string): Found | undefined {
    const isTyped = (id: string): boolean => idKey(id) === idKey(typedId);
    const students = this.store.classList(guildId)?.map(linkableIds) ?? [[typedId]];
    const ids = students.find((each) => each.some(isTyped)) ?? [];
    const campusId = ids.find(isTyped);
    if (campusId === undefined) return undefined;
    const holder = ids.map((id) => this.store.linkTo(guildId, id)).find(Boolean);
    return { campusId, ids, holder };
  }
}

/** An id is barred as a name is, under a hash that outlasts the member's erasure. */
function barOf(campusId: string): string {
  return `id:${Buffer.from(idKey(campusId)).toString('hex')}`;
}
