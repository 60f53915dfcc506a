import { promisify } from 'node:util';
import type { Attachment } from '../../../platform/discord/reply.js';
import type { Report, ReportFormat, RequestedReport } from '../reports.js';

const MOST_FILES = 10;

type ReportFile = 'participation' | 'canvas' | 'moodle' | 'credit';

/** Whether a gradebook's file would hold any score. */
export function hasScores({ credit }: Report): boolean {
  return credit !== null && credit.graded > 0 && !credit.isEmptySeason;
}

function hasContent(report: Report, file: ReportFile): boolean {
  const { participation, credit } = report;
  if (file === 'participation') return participation.members > 0;
  if (file !== 'credit') return hasScores(report);
  return credit !== null && (!credit.isEmptySeason || credit.withoutId > 0);
}

function nameOf({ season }: Report, file: ReportFile): string {
  return `${file}-season-${season}.csv`;
}

function contentOf({ participation, credit }: Report, file: ReportFile): string {
  return file === 'participation' ? participation.csv : (credit?.csv[file] ?? '');
}

/** Files name their season, except while there has been no other. */
export function requestedFiles(report: RequestedReport, format: ReportFormat): Attachment[] {
  const isNamed = report.season > 1 || !report.isRunning;
  return ([format === 'weeks' ? 'participation' : format, 'credit'] as const)
    .filter((file) => file === 'participation' || hasContent(report, file))
    .map((file) => ({
      name: isNamed ? nameOf(report, file) : `${file}.csv`,
      content: contentOf(report, file),
    }));
}

/**
 * Every file that has anything in it.
 * @param later Gives the report to take their contents from when they are sent.
 */
export function finalFiles(report: Report, later?: () => Promise<Report>): Attachment[] {
  return (['participation', 'canvas', 'moodle', 'credit'] as const)
    .filter((file) => hasContent(report, file))
    .map((file) => ({
      name: nameOf(report, file),
      content: later
        ? async () => Buffer.from(contentOf(await later(), file))
        : contentOf(report, file),
    }));
}

/** The files that one message has no room for go into an archive. */
export function fitInOneMessage(files: readonly Attachment[]): Attachment[] {
  if (files.length <= MOST_FILES) return [...files];
  const archive = async (): Promise<Buffer> => {
    const { zip } = await import('fflate');
    const entries: Record<string, Buffer> = {};
    for (const { name, content } of files.slice(MOST_FILES - 1)) {
      entries[name] = typeof content === 'string' ? Buffer.from(content) : await content();
    }
    return Buffer.from(await promisify(zip)(entries));
  };
  return [...files.slice(0, MOST_FILES - 1), { name: 'earlier-seasons.zip', content: archive }];
}
