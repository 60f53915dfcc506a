import { overClicked } from '../src/interaction/reply.js';
import { notice } from '../src/views/components.js';
import type { ClickHandler } from './command.js';

/** The Cancel button of every "are you sure?" question. */
export const cancel: ClickHandler<'cancel'> = {
  access: 'personal',
  run: (click, app) => {
    app.classroom.confirmations.answer(click, click.args.confirmation);
    return overClicked(notice('Cancelled. Nothing was changed.'));
  },
};
