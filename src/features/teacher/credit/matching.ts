import { idKey, linkableIds, type Student } from '../gradebook/student.js';
import type { Link } from './store/credit-store.js';

/** Which member each student of a list is. */
export interface Matching {
  readonly linkOf: ReadonlyMap<Student, Link>;
  /** Links to an id that is not on the list, or to a student whom somebody else linked first. */
  readonly unmatched: readonly Link[];
}

export function matchLinks(students: readonly Student[], links: readonly Link[]): Matching {
  const left = new Map(links.map((link) => [link.idKey, link]));
  const linkOf = new Map<Student, Link>();
  for (const student of students) {
    const claims = linkableIds(student).flatMap((id) => left.get(idKey(id)) ?? []);
    const [first] = claims.sort((a, b) => a.linkedAt - b.linkedAt);
    if (!first) continue;
    linkOf.set(student, first);
    left.delete(first.idKey);
  }
  return { linkOf, unmatched: [...left.values()] };
}
