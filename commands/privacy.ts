import { withPrivacyLink } from '../src/features/teacher/replies.js';
import {
  eraseQuestionView,
  exportView,
  nothingToEraseView,
  preferencesView,
} from '../src/features/teacher/views/privacy.js';
import { commandButton } from '../src/platform/discord/next-steps.js';
import { flag } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { runnable, type Command } from './command.js';

export const privacyCommand: Command = {
  name: 'privacy',
  subcommands: {
    export: runnable({
      button: (t) => commandButton(t, 'privacy export'),
      access: 'read',
      run: (request, { teacher }) => {
        const data = teacher.privacy.export(request);
        return toUser(withPrivacyLink(teacher, (t) => exportView(t, data)));
      },
    }),
    delete: runnable({
      button: (t) => commandButton(t, 'privacy delete'),
      access: 'personal',
      run: (request, { teacher }) => {
        const id = teacher.privacy.askToErase(request);
        return toUser(
          withPrivacyLink(teacher, (t) =>
            id === null ? nothingToEraseView(t) : eraseQuestionView(t, id, request.userId),
          ),
        );
      },
    }),
    settings: runnable({
      button: (t) => commandButton(t, 'privacy settings'),
      options: { ranked: flag(), challenges: flag() },
      access: 'personal',
      run: (request, { teacher }) => {
        const { ranked: isRanked, challenges: isChallengeable } = request.options;
        const preferences = teacher.privacy.setPreferences(request, { isRanked, isChallengeable });
        return toUser(withPrivacyLink(teacher, (t) => preferencesView(t, preferences)));
      },
    }),
  },
};
