import type { Part } from '../../classroom/course-parts.js';
import { codeInModal } from '../../classroom/java/typed-code.js';
import type { Result } from '../../java/index.js';
import type { Buttons } from '../../platform/discord/handler.js';
import {
  overClicked,
  toChannel,
  toModal,
  toReader,
  toUser,
  type Reply,
  type View,
} from '../../platform/discord/reply.js';
import type { ClickRequest, Request } from '../../platform/discord/request.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { LAB_ACTIONS } from './actions.js';
import { inEngine } from './engine.js';
import { readCase, type LabCase } from './examples/case.js';
import { codeOf, runCase } from './examples/run.js';
import { houseRulesOf, type LabParts } from './parts.js';
import { prepareRun } from './programs/replies.js';
import type { StoredProgram } from './programs/store.js';
import { callsView, editor, programView } from './programs/views.js';
import { mayShow } from './showing.js';

type CaseClick = ClickRequest<{ readonly written: string }>;

function caseIn({ args, values }: CaseClick): LabCase {
  const labCase = readCase(values[0] ?? args.written);
  if (!labCase) throw new Refusal('outdated-button');
  return labCase;
}

function partOfCase(click: CaseClick): Part {
  return caseIn(click).exercise === 'war' ? 'war-exercise' : 'pets-exercise';
}

/** @throws Refusal unless the member may show the lab to the class. */
async function prepareLesson(
  click: Request,
  lab: LabParts,
  run: () => Promise<View>,
): Promise<() => Reply> {
  if (!mayShow(click, lab)) throw new Refusal('lab-only-staff-show');
  const view = await run();
  return () => ({ ...toChannel(view), isLesson: true });
}

async function runAgain(
  click: ClickRequest<{ readonly program: string }>,
  lab: LabParts,
): Promise<{ program: StoredProgram; result: Result }> {
  const program = lab.classroom.transactions.read(click, () =>
    lab.programs.get(click, click.args.program),
  );
  return { program, result: await inEngine('run', { ...program, ...houseRulesOf(click, lab) }) };
}

export const LAB_BUTTONS: Buttons<typeof LAB_ACTIONS, LabParts> = {
  'lab.try': {
    access: 'read',
    part: partOfCase,
    prepare: async (click, lab) => {
      const canShow = mayShow(click, lab);
      // Only staff change the case that the class is looking at.
      const isTeaching = canShow && !click.isOnPrivateMessage;
      const view = await runCase(caseIn(click), canShow && !isTeaching, houseRulesOf(click, lab));
      return () => (isTeaching ? overClicked(view) : toReader(click, view));
    },
  },
  'lab.show': {
    access: 'read',
    part: partOfCase,
    prepare: (click, lab) =>
      prepareLesson(click, lab, () => runCase(caseIn(click), false, houseRulesOf(click, lab))),
  },
  'lab.java': {
    access: 'read',
    part: partOfCase,
    run: (click) => {
      const code = codeOf(caseIn(click));
      return toModal((t) => editor(t, code));
    },
  },
  'lab.run': {
    access: 'personal',
    prepare: (submit, lab) => prepareRun(submit, lab, codeInModal(submit.fields.code)),
  },
  'lab.edit': {
    access: 'read',
    run: (click, { programs }) => {
      const { code } = programs.get(click, click.args.program);
      return toModal((t) => editor(t, code));
    },
  },
  'lab.calls': {
    access: 'read',
    prepare: async (click, lab) => {
      const { program, result } = await runAgain(click, lab);
      const { page } = click.args;
      const view: View = (t) => callsView(t, program, result, page ?? 1);
      return () => (page === undefined ? toUser(view) : toReader(click, view));
    },
  },
  'lab.show-program': {
    access: 'read',
    prepare: (click, lab) =>
      prepareLesson(click, lab, async () => {
        const { program, result } = await runAgain(click, lab);
        return (t) => programView(t, program, result, 'class');
      }),
  },
};
