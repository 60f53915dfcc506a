import { SlashCommandStringOption } from '@discordjs/builders';
import { MAX_SEED } from '../../src/domain/random.js';
import { loadLayouts } from '../../src/tables/layouts.js';
import { flag, slash, sub, suggested, whole } from '../options.js';

const layout = new SlashCommandStringOption()
  .setName('layout')
  .setDescription('The board’s shape (left out: the smallest)')
  .addChoices(
    loadLayouts().map(({ name, places }) => ({
      name: `${name} (${places.length} tiles)`,
      value: name,
    })),
  );

export const definition = slash('mahjong', 'Play solitaire together')
  .addSubcommand(
    sub('start', 'Deal a Mah Jong Solitaire board for this channel')
      .addStringOption(layout)
      .addIntegerOption(
        whole('number', 'The same layout and number give the same deal', 0, MAX_SEED),
      )
      .addBooleanOption(
        flag('tournament', 'Timed, with no hints, undo or shuffle, for double points'),
      ),
  )
  .addSubcommand(sub('daily', 'Deal today’s board, the same in every server'))
  .addSubcommand(
    sub('take', 'Take a matching pair')
      .addStringOption(suggested('first', 'A free tile’s label or name').setRequired(true))
      .addStringOption(suggested('second', 'The tile that matches it').setRequired(true)),
  )
  .addSubcommand(sub('board', 'Post the board again, with its tiles listed in words'))
  .addSubcommand(sub('hint', 'Privately see a pair that keeps the game winnable'))
  .addSubcommand(sub('undo', 'Take back the last move'))
  .addSubcommand(sub('redo', 'Play a move that was taken back'))
  .addSubcommand(sub('shuffle', 'Mix the tiles that are left into a solvable board'))
  .addSubcommand(sub('restart', 'Play this deal again from the start'));
