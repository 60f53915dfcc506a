import type { Classroom } from '../../../classroom/classroom.js';
import type { Part } from '../../../classroom/course-parts.js';
import { openingText } from '../../../classroom/views/course.js';
import { cardButton } from '../../../classroom/views/agenda.js';
import { buttonRow, notice } from '../../../platform/discord/components.js';
import type { Buttons } from '../../../platform/discord/handler.js';
import {
  overClicked,
  toModal,
  toUser,
  type Reply,
  type View,
} from '../../../platform/discord/reply.js';
import type { Request } from '../../../platform/discord/request.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { COURSE_ACTIONS } from '../actions.js';
import { changePlan, planOf, readPlan, type TypedPlan, type Wishes } from './changes.js';
import { parseWish } from './typed-plan.js';
import { planModal, planView, problemsView } from './views.js';

function shownPlan(request: Request, classroom: Classroom, isSaved = false): View {
  const plan = planOf(request, classroom);
  return (t) => planView(t, plan, request.userId, isSaved);
}

/** What opens at once is told at once, since the day's post may have gone. */
function savePlan(request: Request, classroom: Classroom, wishes: Wishes): Reply {
  const opened = changePlan(request, classroom, wishes);
  const news: View = (t) => notice(openingText(t, opened), buttonRow(cardButton(t)));
  return overClicked(shownPlan(request, classroom, true), opened.length > 0 ? news : undefined);
}

export function courseReply(
  request: Request,
  classroom: Classroom,
  { part, opens }: { readonly part?: Part | undefined; readonly opens?: string | undefined },
): Reply {
  if (part === undefined && opens === undefined) return toUser(shownPlan(request, classroom));
  if (part === undefined || opens === undefined) throw new Refusal('course-needs-both');
  const wish = parseWish(opens, planOf(request, classroom).today);
  if (wish === undefined) throw new Refusal('course-needs-both');
  return savePlan(request, classroom, { parts: new Map([[part, wish]]) });
}

type PlanActions = Pick<typeof COURSE_ACTIONS, 'course.show' | 'course.edit' | 'course.save'>;

export const PLAN_BUTTONS: Buttons<PlanActions, Classroom> = {
  // A new message, because the clicked one may hold a season's files.
  'course.show': {
    access: 'staff',
    run: (click, classroom) => toUser(shownPlan(click, classroom)),
  },
  'course.edit': {
    access: 'read',
    run: (click, classroom) => {
      const { draft: id } = click.args;
      const draft = id === undefined ? undefined : classroom.confirmations.peek(click, id);
      const plan = planOf(click, classroom);
      return toModal((t) => planModal(t, plan, click.userId, draft as TypedPlan | undefined));
    },
  },
  'course.save': {
    access: 'staff',
    prepare: async (submit, classroom) => {
      const plan = classroom.transactions.read(submit, () => planOf(submit, classroom));
      const { problems, ...wishes } = await readPlan(submit.fields, plan);
      return () => {
        if (problems.length === 0) return savePlan(submit, classroom, wishes);
        const draft = classroom.confirmations.ask(submit, submit.fields);
        return overClicked((t) => problemsView(t, problems, draft, submit.userId));
      };
    },
  },
};
