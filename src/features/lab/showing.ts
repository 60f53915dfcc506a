// Who may show the lab to the class. An interaction does not say which commands its member may run,
// so a TA without Manage Server proves it by running /class lab, which Discord itself guards.
import { HOUR } from '../../classroom/calendar.js';
import type { Caller } from '../../classroom/caller.js';
import { buttonRow, notice } from '../../platform/discord/components.js';
import type { View } from '../../platform/discord/reply.js';
import { lines } from '../../platform/text/format.js';
import { phrase } from '../../platform/text/phrase.js';
import type { LabParts } from './parts.js';
import { editorButton, sampleButton } from './steps.js';

/** Longer than a lecture, and short enough that a role which is taken away soon stops counting. */
const HOURS = 4;
const BEGUN = phrase('log-lab-showing');

/** For use outside a transaction. */
export function mayShow(caller: Caller, { classroom }: LabParts): boolean {
  return (
    caller.isStaff ||
    classroom.transactions.read(caller, () =>
      classroom.staffLog.didLately(caller, BEGUN, HOURS * HOUR),
    )
  );
}

export function beginShowing(caller: Caller, { classroom }: LabParts): View {
  const { isStaff } = caller;
  if (!isStaff) classroom.staffLog.record(caller, BEGUN);
  const exercises = (['war', 'pets'] as const).filter((exercise) =>
    classroom.course.isOpen(caller, `${exercise}-exercise`),
  );
  return (t) =>
    notice(
      lines(!isStaff && t('lab-showing-for', { hours: HOURS }), t('lab-showing')),
      buttonRow(...exercises.map((exercise) => sampleButton(t, exercise)), editorButton(t)),
    );
}
