import { codeInModal } from '../../classroom/java/typed-code.js';
import { inPart } from '../../classroom/part-guard.js';
import type { Buttons } from '../../platform/discord/handler.js';
import {
  fitsModal,
  overClicked,
  toModal,
  toReader,
  toUser,
  type Reply,
} from '../../platform/discord/reply.js';
import type { ClickRequest } from '../../platform/discord/request.js';
import { pageOf } from '../../platform/lists.js';
import type { WORKSHOP_ACTIONS } from './actions.js';
import { prepareCalls, preparePicked, prepareTyped } from './answers.js';
import type { WorkshopParts } from './parts.js';
import { listPage, menusPage, taskPage } from './replies.js';
import { resultsOf } from './results.js';
import { picksFor } from './tasks/task.js';
import { editor, longDraftView } from './views/draft.js';
import { lineOfValue } from './views/menus.js';
import { solutionView } from './views/passed.js';
import { RESULTS_PER_PAGE, resultsView } from './views/results.js';

type WorkshopButtons = Buttons<typeof WORKSHOP_ACTIONS, WorkshopParts>;

function pickLine(
  click: ClickRequest<{ readonly task: string }>,
  parts: WorkshopParts,
  gap: number,
): Reply {
  const { id, task } = parts.tasks.require(click, click.args.task);
  const chosen = picksFor(task, parts.work.get(click, id).picks).map((line, index) =>
    index === gap ? lineOfValue(click.values[0] ?? '') : line,
  );
  parts.classroom.members.enrol(click, click.userName);
  parts.work.keep(click, id, { picks: picksFor(task, chosen) });
  return overClicked(menusPage(click, parts, id));
}

const WHILE_OPEN: Omit<WorkshopButtons, 'workshop.submit'> = {
  'workshop.list': {
    access: 'read',
    run: (click, parts) => toReader(click, listPage(click, parts, click.args.page)),
  },
  'workshop.choose': {
    access: 'read',
    run: (click, parts) => overClicked(taskPage(click, parts, click.values[0] ?? '')),
  },
  'workshop.task': {
    access: 'read',
    run: (click, parts) => toReader(click, taskPage(click, parts, click.args.task)),
  },
  'workshop.hint': {
    access: 'read',
    run: (click, parts) => overClicked(taskPage(click, parts, click.args.task, true)),
  },
  'workshop.menus': {
    access: 'read',
    run: (click, parts) => overClicked(menusPage(click, parts, click.args.task)),
  },
  'workshop.pick': {
    access: 'personal',
    run: (click, parts) => pickLine(click, parts, click.args.gap),
  },
  'workshop.change': {
    access: 'personal',
    run: (click, parts) => pickLine(click, parts, parseInt(click.values[0] ?? '')),
  },
  'workshop.calls': {
    access: 'read',
    prepare: (click, parts) => prepareCalls(click, parts, click.args),
  },
  'workshop.solution': {
    access: 'read',
    run: (click, parts) => {
      const { tasks, work, progress } = parts;
      const offered = tasks.require(click, click.args.task);
      if (!work.get(click, offered.id).passedBy)
        return overClicked(taskPage(click, parts, offered.id));
      const next = progress.nextAfter(click, offered.id);
      return toUser((t) => solutionView(t, offered, next));
    },
  },
  'workshop.check': {
    access: 'play',
    prepare: (click, parts) => preparePicked(click, parts, click.args.task),
  },
  'workshop.type': {
    access: 'read',
    run: (click, { tasks, work }) => {
      const offered = tasks.require(click, click.args.task);
      const { draft } = work.get(click, offered.id);
      if (draft === null || fitsModal(draft)) {
        return toModal((t) => editor(t, offered, draft));
      }
      return click.args.from === 'starter'
        ? toModal((t) => editor(t, offered, null))
        : toUser((t) => longDraftView(t, offered, draft));
    },
  },
  'workshop.results': {
    access: 'read',
    run: (click, parts) => {
      const wanted = { number: click.args.page, size: RESULTS_PER_PAGE };
      const page = pageOf(resultsOf(parts, click.guildId), wanted);
      return toReader(click, (t) => resultsView(t, page));
    },
  },
};

export const WORKSHOP_BUTTONS: WorkshopButtons = {
  ...inPart('workshop', WHILE_OPEN),
  // Neither a pause nor a closed part may turn it away before its draft is kept.
  'workshop.submit': {
    access: 'personal',
    prepare: (submit, parts) =>
      prepareTyped(submit, parts, submit.args.task, codeInModal(submit.fields.code)),
  },
};
