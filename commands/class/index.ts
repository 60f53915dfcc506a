import { toUser } from '../../src/interaction/reply.js';
import { awardView } from '../../src/views/classroom/awards.js';
import type { Command } from '../command.js';
import { member, staffSlash, sub, text, whole } from '../options.js';
import { withEvolution } from '../pet-replies.js';

export const classCommand = {
  definition: staffSlash('class', 'Run the games for your class').addSubcommand(
    sub('award', 'Give XP to a member’s active pet, or give or take points')
      .addUserOption(member('member', 'Who').setRequired(true))
      .addIntegerOption(
        whole('xp', 'XP for their active pet; 13300 evolves a new one', 1, 1_000_000),
      )
      .addIntegerOption(
        whole('points', 'Leaderboard points; below zero takes them', -10_000, 10_000),
      )
      .addStringOption(text('reason', 'Why, for the log')),
  ),
  subcommands: {
    award: {
      access: 'staff',
      run: (request, app) => {
        const { options } = request;
        const award = app.teacher.award(request, options.required('person', 'member'), {
          xp: options.optional('number', 'xp'),
          points: options.optional('number', 'points'),
          reason: options.optional('text', 'reason'),
        });
        return withEvolution(toUser, awardView(award), award.growth, true);
      },
    },
  },
} satisfies Command;
