import { toUser } from '../../src/interaction/reply.js';
import { settingsAnnouncement, settingsView } from '../../src/views/classroom/settings.js';
import type { CommandHandler } from '../command.js';

export const settings: CommandHandler = {
  access: 'staff',
  run: (request, app) => {
    const { options } = request;
    const report = app.settings.update(request, {
      timeZone: options.optional('text', 'time-zone'),
      addChannel: options.optional('text', 'add-channel'),
      removeChannel: options.optional('text', 'remove-channel'),
      allChannels: options.optional('flag', 'all-channels'),
      dailyEnergy: options.optional('number', 'energy'),
      pointsCap: options.optional('number', 'points-cap'),
      dailyWarMoves: options.optional('number', 'war-moves'),
      hasGoblinHunt: options.optional('flag', 'goblins-hunt'),
      hasPrivateBattles: options.optional('flag', 'private-battles'),
      hasLeaderboards: options.optional('flag', 'leaderboards'),
    });
    return toUser(settingsView(report, request.now), settingsAnnouncement(report));
  },
};
