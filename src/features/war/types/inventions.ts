import type { Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { MemberKey } from '../../../classroom/store/member-store.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { requireFreeName } from '../roster-edits.js';
import type { Draft } from '../store/class-store.js';
import type { WarStores } from '../store/index.js';
import type { CreatureClass } from './creature-class.js';
import type { CreatureTypes } from './creature-types.js';

/** It leaves room for a number, should the roster gain that name before staff accept. */
const LONGEST_NAME = 32;

/** Where a member stands as an inventor. */
export interface Desk {
  readonly draft: Draft | undefined;
  /** The type that waits for staff. */
  readonly offered: string | undefined;
  readonly accepted: readonly string[];
}

/** The types that members invent. Nobody but staff sees one before it is accepted. */
export class Inventions {
  constructor(
    private readonly store: WarStores,
    private readonly classroom: Classroom,
    private readonly types: CreatureTypes,
  ) {}

  deskOf(member: MemberKey): Desk {
    const own = this.types.all(member.guildId).filter(({ authorId }) => authorId === member.userId);
    return {
      draft: this.store.classes.draftOf(member),
      offered: own.find(({ standing }) => standing === 'offered')?.name,
      accepted: own.filter(({ standing }) => standing === 'listed').map(({ name }) => name),
    };
  }

  /** @throws Refusal if the member has none. */
  codeOf(member: MemberKey): string {
    const draft = this.store.classes.draftOf(member);
    if (!draft) throw new Refusal('invent-no-draft');
    return draft.code;
  }

  saveDraft(caller: Caller, code: string): void {
    this.classroom.members.enrol(caller, caller.userName);
    this.store.classes.saveDraft(caller, { code, isDeclined: false });
  }

  /** @param typedName What its first creature is to be called. Left empty, it is called as its type. */
  offer(caller: Caller, javaClass: CreatureClass, typedName: string): void {
    const { guildId, userId } = caller;
    const { offered, draft } = this.deskOf(caller);
    if (offered !== undefined) throw new Refusal('invent-one-offer', { type: offered });
    if (draft?.code !== javaClass.code) throw new Refusal('outdated-button');
    const taken = this.types.withName(guildId, javaClass.name);
    if (taken) throw new Refusal('invent-name-taken', { type: javaClass.name });
    const creatureName =
      typedName.trim() === ''
        ? null
        : this.classroom.nicknames.parse(caller, typedName, LONGEST_NAME, 'name');
    if (creatureName !== null) {
      const roster = this.store.creatures.all(this.store.wars.current(guildId));
      requireFreeName(roster, creatureName, 'invent-creature-name-taken');
    }
    this.saveDraft(caller, javaClass.code);
    this.store.classes.save(guildId, {
      ...javaClass,
      standing: 'offered',
      authorId: userId,
      creatureName,
    });
  }

  withdraw({ guildId, userId }: MemberKey): void {
    const offer = this.types.offers(guildId).find(({ authorId }) => authorId === userId);
    if (!offer) throw new Refusal('war-own-offer-closed');
    this.store.classes.retire(guildId, offer.id);
  }
}
