import type { View } from '../../../platform/discord/reply.js';
import type { Request } from '../../../platform/discord/request.js';
import { Doubt } from './doubts.js';
import type { Enrolment } from './enrolment.js';
import type { OpenUpload } from './store.js';
import { doubtView, enrolledView, enrolQuestionView } from './views.js';

/** Reads an upload, and returns the step that saves its list or asks the next question. */
export async function prepareEnrolment(
  request: Request,
  enrolment: Enrolment,
  upload: OpenUpload,
): Promise<() => View> {
  const file = await enrolment.uploads.read(request, upload);
  return () => {
    if (file instanceof Doubt) {
      const confirmationId = enrolment.uploads.ask(request, upload);
      return (t) => doubtView(t, file, confirmationId, request.userId);
    }
    const result = enrolment.enrol(request, file.students);
    return (t) =>
      'confirmationId' in result
        ? enrolQuestionView(t, result, file, request.userId)
        : enrolledView(t, result, file);
  };
}
