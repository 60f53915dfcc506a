// The replies that commands and buttons share.
import type { Reply, View } from '../../../platform/discord/reply.js';
import type { Request } from '../../../platform/discord/request.js';
import type { TeacherParts } from '../parts.js';
import type { Excused } from './excuses.js';
import type { LinkResult } from './links.js';
import { creditView } from './views/card.js';
import { excuseAnnouncement, excusedView } from './views/excuses.js';
import { changeLinkView, idRecordView, missedIdView } from './views/links.js';

/** The member's own credit, or why the id that they typed is not linked. */
export function creditCard(request: Request, { credits }: TeacherParts, result?: LinkResult): View {
  if (result?.kind === 'change') return (t) => changeLinkView(t, result, request.userId);
  if (result && result.kind !== 'linked') return (t) => missedIdView(t, result);
  const standing = credits.standing(request);
  return (t) => creditView(t, standing, request, result !== undefined);
}

/** A member links the id, and staff only look it up. */
export function typedIdView(request: Request, teacher: TeacherParts, id: string): View {
  if (!request.isStaff) return creditCard(request, teacher, teacher.links.link(request, id));
  const record = teacher.links.lookUp(request.guildId, id);
  return (t) => idRecordView(t, record, request.userId);
}

export function excuseReply(
  send: (view: View, announcement?: View) => Reply,
  { userId }: Request,
  excused: Excused,
): Reply {
  const isNews = excused.isNew && excused.memberId === null;
  return send(
    (t) => excusedView(t, excused, userId),
    isNews ? (t) => excuseAnnouncement(t, excused) : undefined,
  );
}
