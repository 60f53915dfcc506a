import type { Classroom } from '../../../classroom/classroom.js';
import { MAX_OPTIONS } from '../../../platform/discord/components.js';
import { fitsModal, overClicked, type Reply, type View } from '../../../platform/discord/reply.js';
import type { Request } from '../../../platform/discord/request.js';
import { pageOf } from '../../../platform/lists.js';
import type { Phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { kindOf, Shelf, type Item, type KindName } from './shelf.js';
import { itemView, listView, refusedView, replaceView } from './views.js';

/** A file on its way in. `kind` and `id` say what staff were editing, if anything. */
export interface Draft {
  readonly code: string;
  readonly kind: KindName;
  readonly id?: string | undefined;
}

/** A file that has been judged, and waits for leave to replace another. */
export interface Replacement {
  readonly kind: KindName;
  readonly id: string;
  readonly judged: unknown;
}

export function listPage(request: Request, classroom: Classroom, number = 1, news?: Phrase): View {
  const shelf = new Shelf(classroom);
  const page = pageOf(shelf.list(request.guildId), { number, size: MAX_OPTIONS });
  return (t) => listView(t, page, shelf.kinds, request.userId, news);
}

export function showItem(request: Request, shelf: Shelf, item: Item, isJustSaved = false): Reply {
  const preview = shelf.preview(request, item);
  return overClicked((t) => itemView(t, item, preview, request.userId, isJustSaved));
}

/** Runs the file, and returns the step that keeps it. What is refused stays at hand, to be mended. */
export async function prepareSave(
  request: Request,
  classroom: Classroom,
  draft: Draft,
): Promise<() => Reply> {
  const shelf = new Shelf(classroom);
  const { guildId, userId } = request;
  const refuse = (refusal: Refusal): Reply => {
    const kept = fitsModal(draft.code) ? classroom.confirmations.ask(request, draft) : undefined;
    return overClicked((t) => refusedView(t, refusal, kept, userId));
  };
  let kind: KindName, judged: unknown;
  try {
    kind = kindOf(draft.code);
    if (draft.id !== undefined && kind !== draft.kind) throw new Refusal('content-other-kind');
    judged = await shelf.judge(kind, draft.code);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return () => refuse(error);
  }
  return () => {
    // One that was removed meanwhile comes back as a new one.
    const edited = draft.id === undefined ? undefined : shelf.find(guildId, { kind, id: draft.id });
    const clash = shelf.clash(guildId, kind, judged);
    if (!clash || clash.id === edited?.id) {
      return showItem(request, shelf, shelf.save(request, kind, judged, edited), true);
    }
    if (edited) return refuse(new Refusal('content-clashes', { title: clash.title }));
    const replacement: Replacement = { kind, id: clash.id, judged };
    const question = classroom.confirmations.ask(request, replacement);
    return overClicked((t) => replaceView(t, clash, question, userId));
  };
}
