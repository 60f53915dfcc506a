import { codeInFile } from '../../classroom/java/typed-code.js';
import { matching } from '../../platform/discord/choices.js';
import type { Choice, Typing } from '../../platform/discord/command.js';
import { toUser, type Reply, type View } from '../../platform/discord/reply.js';
import type { Request, Upload } from '../../platform/discord/request.js';
import { pageOf } from '../../platform/lists.js';
import { looseKey, quoted } from '../../platform/text/names.js';
import { list } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import { inEveryLanguage } from '../../platform/text/words.js';
import { prepareTyped } from './answers.js';
import type { WorkshopParts } from './parts.js';
import { deservesHint } from './progress.js';
import { classesIn, picksFor } from './tasks/task.js';
import type { Listed } from './tasks/tasks.js';
import { listView } from './views/list.js';
import { menusView } from './views/menus.js';
import { taskView } from './views/task.js';

const PAGE_SIZE = 7;

/** Without a number, the page that holds the next task. */
export function listPage(request: Request, parts: WorkshopParts, number?: number): View {
  const overview = parts.progress.of(request);
  const at = overview.entries.findIndex((entry) => entry === overview.next);
  const wanted = { number: number ?? Math.floor(at / PAGE_SIZE) + 1, size: PAGE_SIZE };
  const extras = parts.classroom.features.flatMap(
    ({ feature, parts }) => feature.workshopButton?.(parts, request) ?? [],
  );
  return (t) => listView(t, overview, pageOf(overview.entries, wanted), extras, request.isStaff);
}

export function taskPage(
  request: Request,
  { tasks, work }: WorkshopParts,
  id: string,
  wantsHint = false,
): View {
  const offered = tasks.require(request, id);
  const own = work.get(request, id);
  const hint = wantsHint ? 'shown' : deservesHint(own) ? 'offered' : 'kept';
  const isNewcomer = ![...work.begun(request).values()].some(Boolean);
  return (t) => taskView(t, offered, { hint, hasDraft: own.draft !== null, isNewcomer });
}

export function menusPage(request: Request, { tasks, work }: WorkshopParts, id: string): View {
  const offered = tasks.require(request, id);
  const picks = picksFor(offered.task, work.get(request, id).picks);
  return (t) => menusView(t, offered, picks);
}

export function taskChoices(typing: Typing, { tasks }: WorkshopParts): Choice[] {
  const choices = tasks
    .openTo(typing)
    .map(({ id, title }) => ({ name: typing.t.show(title), value: id }));
  return matching(typing.typed, choices);
}

/** By its id, its title in any language, or its class. */
function taskNamed(all: readonly Listed[], typed: string): Listed {
  const isTyped = (name: string): boolean => looseKey(name) === looseKey(typed);
  const found =
    all.find(({ id }) => id === typed) ??
    all.find(({ title }) => inEveryLanguage().some((t) => isTyped(t.show(title)))) ??
    all.find(({ className }) => isTyped(className));
  if (!found) throw new Refusal('workshop-task-unknown', { typed: quoted(typed) });
  return found;
}

/** A file for another task must not take the place of a draft. */
function taskOfFile(candidates: readonly Listed[], code: string): Listed {
  const declared = new Set(classesIn(code).map(({ name }) => name));
  const fitting = candidates.filter(({ className }) => declared.has(className));
  const [first, second] = fitting;
  if (second) {
    const titles = fitting.slice(0, 5).map(({ title }) => title);
    throw new Refusal('workshop-file-fits-many', { titles: list(titles, 'or') });
  }
  if (first) return first;
  const [only, other] = candidates;
  throw only && !other
    ? new Refusal('workshop-file-lacks-class', { name: only.className })
    : new Refusal('workshop-file-fits-none');
}

export async function prepareCommand(
  request: Request,
  parts: WorkshopParts,
  { task, file }: { readonly task?: string | undefined; readonly file?: Upload | undefined },
): Promise<() => Reply> {
  if (task === undefined && !file) return () => toUser(listPage(request, parts));
  const all = parts.classroom.transactions.read(request, () => parts.tasks.all(request.guildId));
  const named = task === undefined ? undefined : taskNamed(all, task);
  if (!file) return () => toUser(taskPage(request, parts, named?.id ?? ''));
  const code = await codeInFile(file);
  return prepareTyped(request, parts, taskOfFile(named ? [named] : all, code).id, code);
}
