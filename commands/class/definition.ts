import { SlashCommandChannelOption } from '@discordjs/builders';
import { ChannelType } from 'discord-api-types/v10';
import { flag, member, staffSlash, sub, suggested, text, whole } from '../options.js';

const MINUTES_IN_30_DAYS = 30 * 24 * 60;

function channel(name: string, description: string): SlashCommandChannelOption {
  const { GuildText, GuildAnnouncement, GuildForum, GuildVoice } = ChannelType;
  return new SlashCommandChannelOption()
    .setName(name)
    .setDescription(description)
    .addChannelTypes(GuildText, GuildAnnouncement, GuildForum, GuildVoice);
}

const who = member('member', 'Who').setRequired(true);

export const definition = staffSlash('class', 'Run the games for your class')
  .addSubcommand(
    sub('settings', 'See the settings, or change some')
      .addStringOption(suggested('time-zone', 'Where days begin and end'))
      .addChannelOption(channel('add-channel', 'Allow games here, and only in channels so added'))
      .addChannelOption(channel('remove-channel', 'Take a channel off that list'))
      .addBooleanOption(flag('all-channels', 'Clear that list, so games are allowed everywhere'))
      .addIntegerOption(whole('energy', 'A member’s wild battles a day', 1, 1000))
      .addIntegerOption(
        whole('points-cap', 'The most points a member earns from play a day', 0, 100_000),
      )
      .addIntegerOption(whole('war-moves', 'A member’s war moves a day', 1, 1_000_000))
      .addBooleanOption(flag('goblins-hunt', 'House rule: goblins kill elves that have no shield'))
      .addBooleanOption(flag('private-battles', 'Show wild battles only to their player'))
      .addBooleanOption(flag('leaderboards', 'Whether /leaderboard works')),
  )
  .addSubcommand(
    sub('pause', 'Stop all play, for a lecture or an exam').addIntegerOption(
      whole('minutes', 'For how long', 1, MINUTES_IN_30_DAYS).setRequired(true),
    ),
  )
  .addSubcommand(sub('resume', 'End a pause early'))
  .addSubcommand(
    sub('mute', 'Stop one member’s play')
      .addUserOption(who)
      .addIntegerOption(
        whole('minutes', 'For how long; 0 lifts a mute', 0, MINUTES_IN_30_DAYS).setRequired(true),
      ),
  )
  .addSubcommand(
    sub('award', 'Give XP to a member’s active pet, or give or take points')
      .addUserOption(who)
      .addIntegerOption(
        whole('xp', 'XP for their active pet; 13300 evolves a new one', 1, 1_000_000),
      )
      .addIntegerOption(
        whole('points', 'Leaderboard points; below zero takes them', -10_000, 10_000),
      )
      .addStringOption(text('reason', 'Why, for the log')),
  )
  .addSubcommand(
    sub('rename', 'Change a pet’s nickname and lock it')
      .addUserOption(who)
      .addStringOption(suggested('pet', 'One of their pets').setRequired(true))
      .addStringOption(text('nickname', 'Its new name').setRequired(true)),
  )
  .addSubcommand(sub('report', 'Download this season’s participation as CSV'))
  .addSubcommand(
    sub('season', 'See the final standings, then start a new term').addBooleanOption(
      flag('erase', 'Also erase every member’s pets, points and history'),
    ),
  )
  .addSubcommand(sub('log', 'See who changed what as staff'));
