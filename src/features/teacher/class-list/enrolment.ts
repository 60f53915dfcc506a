import { hash } from 'node:crypto';
import { classmate, type Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { phrase, type Value } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { matchLinks, type Matching } from '../credit/matching.js';
import type { CreditStore, Link } from '../credit/store/credit-store.js';
import type { Student } from '../gradebook/student.js';
import type { OfferStore } from './store.js';
import { Uploads } from './uploads.js';

export interface Enrolled {
  readonly students: readonly Student[];
  readonly linked: number;
  readonly unlinked: number;
}

export interface EnrolmentQuestion {
  readonly confirmationId: string;
  /** How many members would lose their link, and the first few of them. */
  readonly losing: number;
  readonly named: readonly { readonly name: Value; readonly campusId: string }[];
}

/** How many of the members who would lose their link a question names. */
const LOSSES_NAMED = 15;

/** Keeps the class list. Every link is to a student on it, and no student has two. */
export class Enrolment {
  readonly uploads: Uploads;

  constructor(
    private readonly classroom: Classroom,
    private readonly store: CreditStore,
    private readonly offers: OfferStore,
  ) {
    this.uploads = new Uploads(classroom, store, offers);
  }

  /** Makes these students the class list, or asks first if a member would lose their link. */
  enrol(caller: Caller, students: readonly Student[]): Enrolled | EnrolmentQuestion {
    const { guildId } = caller;
    const matching = matchLinks(students, this.store.links(guildId));
    const { unmatched } = matching;
    if (unmatched.length === 0) return this.#replace(caller, students, matching);
    const confirmationId = this.classroom.confirmations.ask(caller, {
      losses: digestOf(unmatched),
    });
    this.offers.offerClassList(guildId, confirmationId, students);
    const named = unmatched.slice(0, LOSSES_NAMED).map(({ memberId, campusId }) => ({
      name: this.classroom.nameOf(guildId, memberId),
      campusId,
    }));
    return { confirmationId, losing: unmatched.length, named };
  }

  /** @throws Refusal if the question is over, or the links that would be lost are no longer those shown. */
  confirm(caller: Caller, confirmationId: string): Enrolled {
    // Answering the question deletes its list, so the list is read first.
    const students = this.offers.offeredClassList(caller.guildId, confirmationId);
    if (!students) throw new Refusal('question-over');
    const { losses } = this.classroom.confirmations.answer(caller, confirmationId) as {
      losses: string;
    };
    const matching = matchLinks(students, this.store.links(caller.guildId));
    if (digestOf(matching.unmatched) !== losses) throw new Refusal('class-list-links-changed');
    return this.#replace(caller, students, matching);
  }

  #replace(
    caller: Caller,
    students: readonly Student[],
    { linkOf, unmatched }: Matching,
  ): Enrolled {
    for (const { memberId } of unmatched) this.store.unlink(classmate(caller, memberId));
    this.store.saveClassList(caller.guildId, students);
    const counts = { students: students.length, unlinked: unmatched.length };
    this.classroom.staffLog.record(caller, phrase('log-class-enrolled', counts));
    return { ...counts, students, linked: linkOf.size };
  }
}

/** Stands for these links in a question's details, which must hold nobody's id. */
function digestOf(links: readonly Link[]): string {
  return hash(
    'sha256',
    links
      .map(({ idKey }) => idKey)
      .sort()
      .join('\n'),
  );
}
