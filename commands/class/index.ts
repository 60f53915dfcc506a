import type { Command } from '../command.js';
import { content, course } from './course.js';
import { excuse, unlink } from './credit.js';
import { enrol } from './enrol.js';
import { insight, quiz } from './learning.js';
import { award, erase, mute, rename } from './members.js';
import { log, report, season } from './records.js';
import { schedule } from './schedule.js';
import { pause, resume, settings } from './settings.js';
import { team } from './teams.js';

export const classCommand: Command = {
  name: 'class',
  isForStaff: true,
  subcommands: {
    settings,
    course,
    content,
    pause,
    resume,
    schedule,
    mute,
    award,
    rename,
    erase,
    enrol,
    unlink,
    excuse,
    report,
    season,
    log,
    team,
    quiz,
    insight,
  },
};
