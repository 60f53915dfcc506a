// The steps of ending a season. Nothing is erased until staff have the files, somewhere that lasts.
import { once } from 'es-toolkit/function';
import type { Preparing } from '../../../platform/discord/handler.js';
import {
  overClicked,
  toUser,
  type Attachment,
  type Reply,
} from '../../../platform/discord/reply.js';
import type { ClickRequest, Request } from '../../../platform/discord/request.js';
import { itemAt } from '../../../platform/lists.js';
import type { Translator } from '../../../platform/text/words.js';
import type { TeacherParts } from '../parts.js';
import type { Report } from '../reports.js';
import { finalFiles, fitInOneMessage } from '../views/report-files.js';
import { digestOfScores, type Plan } from './seasons.js';
import {
  directFilesView,
  saveFilesView,
  seasonAnnouncement,
  seasonEndedView,
  seasonQuestionView,
} from './views.js';

type Click = ClickRequest<{ confirmation: string }> & Preparing;

/** The reports that ending the running season makes final, and with an erasure all the others. */
async function readRecords(
  request: Request,
  { reports, seasons }: TeacherParts,
  erasesPeople: boolean,
): Promise<{ all: Report[]; filesIn: (t: Translator) => Attachment[] }> {
  const all = erasesPeople
    ? await reports.ofEverySeason(request)
    : [await reports.requested(request)];
  const filesOf = (report: Report, t: Translator): Attachment[] => [
    ...finalFiles(report),
    ...seasons.gamesFiles(request.guildId, report.season, t),
  ];
  return { all, filesIn: (t) => fitInOneMessage(all.flatMap((report) => filesOf(report, t))) };
}

export async function prepareSeasonQuestion(
  request: Request,
  teacher: TeacherParts,
  erasesPeople: boolean,
): Promise<() => Reply> {
  const { all, filesIn } = await readRecords(request, teacher, erasesPeople);
  return () => {
    const question = teacher.seasons.ask(request, { season: itemAt(all, 0).season, erasesPeople });
    const contestedIds = teacher.links.contestedIds(request.guildId);
    return toUser((t) =>
      seasonQuestionView(t, { ...question, contestedIds }, all, filesIn(t), request.userId),
    );
  };
}

export function prepareSeasonEnd(click: Click, teacher: TeacherParts): Promise<() => Reply> {
  const plan = teacher.seasons.planOf(click, click.args.confirmation);
  return plan.erasesPeople ? prepareErasure(click, teacher, plan) : prepareEnd(click, teacher);
}

async function prepareEnd(click: Click, { reports, seasons }: TeacherParts): Promise<() => Reply> {
  const report = await reports.requested(click);
  const { season } = report;
  // Somebody may still answer before the step, so the files are read again once they are final.
  const finalReport = once(() => reports.requested(click, { season }));
  return () => {
    const final = seasons.end(click, click.args.confirmation);
    const filesIn = (t: Translator): Attachment[] => [
      ...finalFiles(report, finalReport),
      ...seasons.gamesFiles(click.guildId, season, t),
    ];
    return overClicked(
      (t) => seasonEndedView(t, final, filesIn(t), 'attached', click.userId),
      (t) => seasonAnnouncement(t, final),
    );
  };
}

/**
 * A private reply is gone once Discord is closed, so the files go by direct message. Where that
 * fails, staff get them in the reply, and must say that they have saved them.
 */
async function prepareErasure(
  click: Click,
  teacher: TeacherParts,
  plan: Plan,
): Promise<() => Reply> {
  const { seasons, classroom } = teacher;
  const { confirmation } = click.args;
  const { all, filesIn } = await readRecords(click, teacher, true);
  const savedScores = digestOfScores(all);
  const hasRecords = all.some((report) => finalFiles(report).length > 0);
  const isSaved = plan.savedScores === savedScores && click.attachedFiles.length > 0;
  const isSent =
    hasRecords &&
    !isSaved &&
    (await click.sendDirect((t) => directFilesView(t, plan, click.channelId, filesIn(t))));

  if (hasRecords && !isSaved && !isSent) {
    return () => {
      classroom.confirmations.answer(click, confirmation);
      const question = seasons.ask(click, { ...plan, savedScores });
      const isOutdated = plan.savedScores !== undefined && plan.savedScores !== savedScores;
      return overClicked((t) => saveFilesView(t, question, filesIn(t), isOutdated, click.userId));
    };
  }
  return () => {
    const final = seasons.end(click, confirmation);
    // An update would take the files off the clicked message.
    return (isSaved ? toUser : overClicked)(
      (t) =>
        seasonEndedView(
          t,
          final,
          isSent ? filesIn(t) : [],
          isSent ? 'sent' : 'saved',
          click.userId,
        ),
      (t) => seasonAnnouncement(t, final),
    );
  };
}
