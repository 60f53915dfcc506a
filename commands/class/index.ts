import type { App } from '../../src/app/app.js';
import { timeZones } from '../../src/app/classroom/time-zones.js';
import { overClicked, toUser, type Message } from '../../src/interaction/reply.js';
import type { Request } from '../../src/interaction/request.js';
import {
  LOG_PAGE,
  logView,
  reportView,
  seasonAnnouncement,
  seasonEndedView,
  seasonQuestionView,
} from '../../src/views/classroom/records.js';
import {
  pauseAnnouncement,
  pausedView,
  resumeAnnouncement,
  resumedView,
} from '../../src/views/classroom/settings.js';
import type { Command } from '../command.js';
import { matchingNames } from '../options.js';
import { petChoices } from '../pet-replies.js';
import { definition } from './definition.js';
import { award, mute, rename } from './members.js';
import { settings } from './settings.js';

function logPage({ guildId, userId }: Request, app: App, number: number): Message {
  return logView(app.classroom.staffLog.page(guildId, { number, size: LOG_PAGE }), userId);
}

export const classCommand = {
  definition,
  subcommands: {
    settings,
    mute,
    award,
    rename,
    pause: {
      access: 'staff',
      run: (request, app) => {
        const until = app.classroom.pauses.pause(
          request,
          request.options.required('number', 'minutes'),
        );
        return toUser(pausedView(until), pauseAnnouncement(until));
      },
    },
    resume: {
      access: 'staff',
      run: (request, app) => {
        app.classroom.pauses.resume(request);
        return toUser(resumedView(), resumeAnnouncement());
      },
    },
    report: {
      access: 'staff',
      run: ({ guildId }, app) => toUser(reportView(app.classroom.standings.participation(guildId))),
    },
    season: {
      access: 'staff',
      run: (request, app) => {
        const erase = request.options.optional('flag', 'erase') ?? false;
        const { final, confirmationId } = app.seasons.askToEnd(request, erase);
        return toUser(seasonQuestionView(final, confirmationId, request.userId));
      },
    },
    log: { access: 'staff', run: (request, app) => toUser(logPage(request, app, 1)) },
  },
  autocomplete: ({ guildId, options, focused, typed }, app) => {
    if (focused === 'time-zone') {
      return matchingNames(
        typed.trim().replaceAll(' ', '_'),
        timeZones().map((name) => ({ name })),
      );
    }
    const userId = options.optional('person', 'member')?.id ?? '';
    return petChoices(typed, app.kennel.petsOf({ guildId, userId }));
  },
  clicks: {
    'class.season': {
      access: 'staff',
      run: (click, app) => {
        const final = app.seasons.end(click, click.args.confirmation);
        return overClicked(seasonEndedView(final), seasonAnnouncement(final));
      },
    },
    'class.log': {
      access: 'staff',
      run: (click, app) => overClicked(logPage(click, app, click.args.page)),
    },
  },
} satisfies Command;
