// Takes an answer, by menus or typed, from the request to the reply.
import { ServerBusy } from '../../platform/discord/application.js';
import { overClicked, toUser, type Reply, type View } from '../../platform/discord/reply.js';
import type { Request } from '../../platform/discord/request.js';
import { Refusal } from '../../platform/text/refusal.js';
import { inEngine } from './engine.js';
import type { Verdict } from './judge/verdict.js';
import type { WorkshopParts } from './parts.js';
import { deservesHint } from './progress.js';
import type { Way } from './store/work-store.js';
import { filled, picksFor } from './tasks/task.js';
import type { Offered } from './tasks/tasks.js';
import { keptView } from './views/draft.js';
import { callsView, failedView } from './views/failed.js';
import { passedView } from './views/passed.js';

interface Judged {
  readonly offered: Offered;
  readonly way: Way;
  readonly code: string;
  readonly verdict: Verdict;
}

function settle(request: Request, { progress, work }: WorkshopParts, judged: Judged): View {
  const { offered, way, code, verdict } = judged;
  if (verdict.kind === 'passed') {
    const paid = progress.notePass(request, offered.id, way);
    const next = progress.nextAfter(request, offered.id);
    const { passedBy } = work.get(request, offered.id);
    return (t) => passedView(t, offered, { paid, next, isTyped: passedBy === 'typing' });
  }
  progress.noteFailure(request, offered.id, verdict);
  const hasHint = deservesHint(work.get(request, offered.id));
  return (t) => failedView(t, offered, { way, code, verdict, hasHint });
}

export async function preparePicked(
  click: Request,
  parts: WorkshopParts,
  id: string,
): Promise<() => Reply> {
  const { classroom, tasks, work } = parts;
  const { offered, picks } = classroom.transactions.read(click, () => {
    const offered = tasks.require(click, id);
    return { offered, picks: picksFor(offered.task, work.get(click, id).picks) };
  });
  if (picks.length === 0 || picks.includes(null)) throw new Refusal('workshop-gaps-empty');
  const code = filled(offered.task, (_, index) => picks[index] ?? '');
  const verdict = await inEngine('judge', offered.task, code);
  return () => {
    work.keep(click, id, { picks });
    return overClicked(settle(click, parts, { offered, way: 'menus', code, verdict }));
  };
}

/** Judges the latest answer again, only to show all its calls. The first page is a new message. */
export async function prepareCalls(
  click: Request,
  { classroom, tasks, work }: WorkshopParts,
  {
    task: id,
    way,
    page,
  }: { readonly task: string; readonly way: Way; readonly page: number | undefined },
): Promise<() => Reply> {
  const { task, code } = classroom.transactions.read(click, () => {
    const { task } = tasks.require(click, id);
    const own = work.get(click, id);
    const picks = picksFor(task, own.picks);
    return { task, code: way === 'typing' ? own.draft : filled(task, (_, at) => picks[at] ?? '') };
  });
  const verdict = await inEngine('judge', task, code ?? '');
  if (verdict.kind !== 'failed' || verdict.calls.length === 0) {
    throw new Refusal('workshop-answer-changed');
  }
  const view: View = (t) => callsView(t, { id, way, verdict }, page ?? 1);
  return () => (page === undefined ? toUser(view) : overClicked(view));
}

/** Whatever stands in the way of a verdict, the draft is kept, so nothing here throws a Refusal. */
export async function prepareTyped(
  request: Request,
  parts: WorkshopParts,
  id: string,
  code: string,
): Promise<() => Reply> {
  const { classroom, tasks, work, log } = parts;
  const outcome = await judgeTyped().catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    if (error instanceof ServerBusy) throw error;
    log.error({ err: error }, 'A draft could not be judged.');
    return new Refusal('workshop-not-judged');
  });

  async function judgeTyped(): Promise<Judged> {
    const offered = classroom.transactions.read(request, () => tasks.require(request, id));
    return { offered, way: 'typing', code, verdict: await inEngine('judge', offered.task, code) };
  }

  return () => {
    classroom.members.enrol(request, request.userName);
    work.keep(request, id, { draft: code });
    const kept = (refusal: Refusal): Reply => {
      const isGone = !tasks.find(request.guildId, id);
      return overClicked((t) => keptView(t, refusal, { id, code, isGone }));
    };
    if (outcome instanceof Refusal) return kept(outcome);
    const objection = classroom.gate.objection(request);
    if (objection) return kept(objection);
    classroom.gate.admit(request);
    return overClicked(settle(request, parts, outcome));
  };
}
