// The subcommands that act on the whole class.
import { LONGEST_PAUSE_MINUTES } from '../../src/classroom/pauses.js';
import { AUTO_LANGUAGE, NICKNAME_RULES } from '../../src/classroom/store/guild-store.js';
import { suggestTimeZones } from '../../src/classroom/time-zones.js';
import { languageLabel } from '../../src/features/teacher/class-settings.js';
import { pauseQuestionView } from '../../src/features/teacher/credit/views/excuses.js';
import { teamListView } from '../../src/features/teacher/teams/change-views.js';
import {
  pauseAnnouncement,
  pausedView,
  resumeAnnouncement,
  resumedView,
  settingsAnnouncement,
  settingsQuestionView,
  settingsView,
} from '../../src/features/teacher/views/settings.js';
import { scheduleTroubleView } from '../../src/features/today/views/schedule.js';
import { joined } from '../../src/platform/discord/components.js';
import { channel, flag, oneOf, required, text, whole } from '../../src/platform/discord/options.js';
import { toUser } from '../../src/platform/discord/reply.js';
import { shippedCatalogues } from '../../src/platform/text/catalogues.js';
import { runnable } from '../command.js';

export const settings = runnable({
  options: {
    'time-zone': text(),
    'add-channel': channel(),
    'remove-channel': channel(),
    'all-channels': flag(),
    energy: whole(1, 1000),
    'points-cap': whole(0, 100_000),
    'war-moves': whole(1, 1_000_000),
    'goblins-hunt': flag(),
    'private-battles': flag(),
    leaderboards: flag(),
    nicknames: oneOf(NICKNAME_RULES),
    'credit-days': whole(1, 7),
    'credit-weeks': whole(1, 52),
    'credit-points': whole(1, 1000),
    language: oneOf([AUTO_LANGUAGE, ...shippedCatalogues().languages], languageLabel),
  },
  suggest: { 'time-zone': ({ typed }) => suggestTimeZones(typed) },
  access: 'staff',
  prepare: async (request, { teacher, classroom, today }) => {
    const { options } = request;
    const order = {
      timeZone: options['time-zone'],
      addChannel: options['add-channel'],
      removeChannel: options['remove-channel'],
      allChannels: options['all-channels'],
      dailyEnergy: options.energy,
      pointsCap: options['points-cap'],
      dailyWarMoves: options['war-moves'],
      hasGoblinHunt: options['goblins-hunt'],
      hasPrivateBattles: options['private-battles'],
      hasLeaderboards: options.leaderboards,
      nicknames: options.nicknames,
      creditDays: options['credit-days'],
      creditWeeks: options['credit-weeks'],
      creditPoints: options['credit-points'],
      language: options.language,
    };
    const lowering = await teacher.credits.loweringBy(request, order);
    return () => {
      const losses = teacher.settings.lossesBy(request, order);
      if (lowering || losses.length > 0) {
        const confirmationId = teacher.settings.ask(request, order, losses);
        return toUser((t) =>
          settingsQuestionView(t, { lowering, losses }, confirmationId, request.userId),
        );
      }
      const report = teacher.settings.update(request, order);
      const post = today.schedules.report(request);
      const teams = classroom.teams.active(request.guildId);
      const lost = classroom.teams.lost(request.guildId);
      return toUser(
        (t) =>
          joined(
            settingsView(t, report, request),
            report.changed.length === 0 ? teamListView(t, teams, lost) : undefined,
            scheduleTroubleView(t, post),
          ),
        settingsAnnouncement(report),
      );
    };
  },
});

export const pause = runnable({
  options: { minutes: required(whole(1, LONGEST_PAUSE_MINUTES)) },
  access: 'staff',
  run: (request, { classroom, teacher }) => {
    const until = classroom.pauses.pause(request, request.options.minutes);
    const weeks = teacher.excuses.weeksOfPause(request, until);
    return toUser(
      (t) => joined(pausedView(t, until), weeks && pauseQuestionView(t, weeks, request.userId)),
      (t) => pauseAnnouncement(t, until, request.now),
    );
  },
});

export const resume = runnable({
  access: 'staff',
  run: (request, { classroom }) => {
    classroom.pauses.resume(request);
    return toUser(resumedView, resumeAnnouncement);
  },
});
