import type { Buttons } from '../../../platform/discord/handler.js';
import { overClicked } from '../../../platform/discord/reply.js';
import type { TeacherParts } from '../parts.js';
import type { CLASS_LIST_ACTIONS } from './actions.js';
import { prepareEnrolment } from './replies.js';
import { enrolledView } from './views.js';

export const CLASS_LIST_BUTTONS: Buttons<typeof CLASS_LIST_ACTIONS, TeacherParts> = {
  'class.answer': {
    access: 'staff',
    prepare: async (click, { enrolment }) => {
      const { confirmation } = click.args;
      const upload = enrolment.uploads.answered(click, confirmation, click.values);
      const step = await prepareEnrolment(click, enrolment, upload);
      return () => {
        enrolment.uploads.close(click, confirmation);
        return overClicked(step());
      };
    },
  },
  'class.enrol': {
    access: 'staff',
    run: (click, { enrolment }) => {
      const enrolled = enrolment.confirm(click, click.args.confirmation);
      return overClicked((t) => enrolledView(t, enrolled));
    },
  },
};
