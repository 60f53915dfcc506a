import { notice } from '../../platform/discord/components.js';
import type { Buttons } from '../../platform/discord/handler.js';
import { overClicked, toReader } from '../../platform/discord/reply.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { TEACHER_ACTIONS } from './actions.js';
import { CLASS_LIST_BUTTONS } from './class-list/buttons.js';
import { SETTING_KEYS } from './class-settings.js';
import { CREDIT_BUTTONS } from './credit/buttons.js';
import type { TeacherParts } from './parts.js';
import {
  leaderboardPage,
  logPage,
  prepareReport,
  teamLeaderboardPage,
  withPrivacyLink,
} from './replies.js';
import { prepareSeasonEnd } from './seasons/replies.js';
import { teamChangeView } from './teams/change-views.js';
import { erasedView, memberErasedView, preferencesView } from './views/privacy.js';
import {
  settingsAnnouncement,
  settingsQuestionView,
  settingsView,
  settingView,
} from './views/settings.js';

export const TEACHER_BUTTONS: Buttons<typeof TEACHER_ACTIONS, TeacherParts> = {
  ...CLASS_LIST_BUTTONS,
  ...CREDIT_BUTTONS,
  // The Cancel button of every feature's "are you sure?" question.
  cancel: {
    access: 'personal',
    run: (click, { classroom }) => {
      classroom.confirmations.cancel(click, click.args.confirmation);
      return overClicked((t) => notice(t('teacher-cancelled')));
    },
  },
  leaderboard: {
    access: 'read',
    run: (click, teacher) =>
      toReader(
        click,
        leaderboardPage(click, teacher, { ...click.args, game: click.args.game || null }),
      ),
  },
  'leaderboard.teams': {
    access: 'read',
    run: (click, teacher) =>
      toReader(
        click,
        teamLeaderboardPage(click, teacher, click.args.period, click.args.game || null),
      ),
  },
  'privacy.set': {
    access: 'personal',
    run: (click, teacher) => {
      const { preference, to } = click.args;
      const preferences = teacher.privacy.setPreferences(click, { [preference]: to === 'on' });
      return overClicked(withPrivacyLink(teacher, (t) => preferencesView(t, preferences)));
    },
  },
  'privacy.erase': {
    access: 'personal',
    run: (click, { privacy }) => {
      privacy.erase(click, click.args.confirmation);
      return overClicked(erasedView);
    },
  },
  'class.season': { access: 'staff', prepare: prepareSeasonEnd },
  'class.setting': {
    access: 'staff',
    run: ({ guildId, userId, values }, { classroom }) => {
      const key = SETTING_KEYS.find((each) => values.includes(each));
      if (!key) throw new Refusal('outdated-button');
      const settings = classroom.settings(guildId);
      return overClicked((t) => settingView(t, settings, key, userId));
    },
  },
  'class.switch': {
    access: 'staff',
    run: (click, { settings }) => {
      const order = { [click.args.setting]: click.args.to === 'on' };
      const losses = settings.lossesBy(click, order);
      if (losses.length > 0) {
        const question = settings.ask(click, order, losses);
        return overClicked((t) => settingsQuestionView(t, { losses }, question, click.userId));
      }
      const report = settings.update(click, order);
      return overClicked((t) => settingsView(t, report, click), settingsAnnouncement(report));
    },
  },
  'class.settings': {
    access: 'staff',
    run: (click, { settings }) => {
      const report = settings.confirm(click, click.args.confirmation);
      return overClicked((t) => settingsView(t, report, click), settingsAnnouncement(report));
    },
  },
  'class.erase': {
    access: 'staff',
    run: (click, { privacy }) => {
      privacy.eraseMember(click, click.args.confirmation);
      return overClicked(memberErasedView);
    },
  },
  'class.team': {
    access: 'staff',
    run: (click, { teamChanges }) => {
      const change = teamChanges.confirmRemoval(click, click.args.confirmation);
      return overClicked((t) => teamChangeView(t, change));
    },
  },
  'class.report': {
    access: 'read',
    prepare: (click, teacher) => {
      const { format, season, role } = click.args;
      // A button knows no role's name, which only a refusal would show.
      const team = role === undefined ? undefined : { id: role, name: role };
      return prepareReport(click, teacher, { format, season, team });
    },
  },
  'class.log': {
    access: 'staff',
    run: (click, teacher) => overClicked(logPage(click, teacher, click.args.page)),
  },
};
