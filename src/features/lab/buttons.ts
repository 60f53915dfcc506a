import type { Part } from '../../classroom/course-parts.js';
import { codeInModal } from '../../classroom/java/typed-code.js';
import type { Buttons } from '../../platform/discord/handler.js';
import {
  overClicked,
  toChannel,
  toModal,
  toReader,
  type Reply,
  type View,
} from '../../platform/discord/reply.js';
import type { Request } from '../../platform/discord/request.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { LAB_ACTIONS } from './actions.js';
import { inEngine } from './engine.js';
import { readCase, type LabCase } from './examples/case.js';
import { codeOf, runCase } from './examples/run.js';
import { houseRulesOf, type LabParts } from './parts.js';
import { prepareRun } from './programs/replies.js';
import { editor, programView } from './programs/views.js';

function caseIn({ written }: { readonly written: string }): LabCase {
  const labCase = readCase(written);
  if (!labCase) throw new Refusal('outdated-button');
  return labCase;
}

function partOfCase({ args }: { readonly args: { readonly written: string } }): Part {
  return caseIn(args).exercise === 'war' ? 'war-exercise' : 'pets-exercise';
}

/** @throws Refusal unless staff ask. */
async function prepareLesson({ isStaff }: Request, run: () => Promise<View>): Promise<() => Reply> {
  if (!isStaff) throw new Refusal('lab-only-staff-show');
  const view = await run();
  return () => ({ ...toChannel(view), isLesson: true });
}

export const LAB_BUTTONS: Buttons<typeof LAB_ACTIONS, LabParts> = {
  'lab.try': {
    access: 'read',
    part: partOfCase,
    prepare: async (click, lab) => {
      // Only staff change the case that the class is looking at.
      const isTeaching = click.isStaff && !click.isOnPrivateMessage;
      const view = await runCase(
        caseIn(click.args),
        click.isStaff && !isTeaching,
        houseRulesOf(click, lab),
      );
      return () => (isTeaching ? overClicked(view) : toReader(click, view));
    },
  },
  'lab.show': {
    access: 'read',
    prepare: (click, lab) =>
      prepareLesson(click, () => runCase(caseIn(click.args), false, houseRulesOf(click, lab))),
  },
  'lab.java': {
    access: 'read',
    part: partOfCase,
    run: ({ args }) => {
      const code = codeOf(caseIn(args));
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
  'lab.show-program': {
    access: 'read',
    prepare: (click, lab) =>
      prepareLesson(click, async () => {
        const program = lab.classroom.transactions.read(click, () =>
          lab.programs.get(click, click.args.program),
        );
        const result = await inEngine('run', { ...program, ...houseRulesOf(click, lab) });
        return (t) => programView(t, program, result, 'class');
      }),
  },
};
