import type { App } from '../../src/features/app.js';
import type { Runnable } from '../../src/platform/discord/command.js';
import { commandButton } from '../../src/platform/discord/next-steps.js';
import type { Command } from '../command.js';
import { content, course } from './course.js';
import { excuse, unlink } from './credit.js';
import { enrol } from './enrol.js';
import { lab } from './lab.js';
import { insight, quiz } from './learning.js';
import { award, erase, mute, rename } from './members.js';
import { log, report, season } from './records.js';
import { schedule } from './schedule.js';
import { pause, resume, settings } from './settings.js';
import { team } from './teams.js';

/** For a subcommand that needs no option. */
function withButton(name: string, subcommand: Runnable<App>): Runnable<App> {
  return { ...subcommand, button: (t, readerId) => commandButton(t, `class ${name}`, readerId) };
}

export const classCommand: Command = {
  name: 'class',
  isForStaff: true,
  subcommands: {
    settings: withButton('settings', settings),
    course: withButton('course', course),
    content: withButton('content', content),
    pause,
    resume: withButton('resume', resume),
    schedule: withButton('schedule', schedule),
    mute,
    award,
    rename,
    erase,
    enrol,
    unlink,
    excuse,
    report: withButton('report', report),
    season,
    log: withButton('log', log),
    team,
    quiz,
    lab,
    insight: withButton('insight', insight),
  },
};
