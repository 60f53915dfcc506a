import { parseFace, suggestFaces } from '../src/domain/tiles/face-names.js';
import { toChannel } from '../src/interaction/reply.js';
import { matchView, tileView } from '../src/views/mahjong/tiles.js';
import type { Command } from './command.js';
import { slash, sub, suggested } from './options.js';

const EXAMPLES = 'such as circle 3, west, red dragon or plum';

export const tile = {
  definition: slash('tile', 'See which tiles match')
    .addSubcommand(
      sub('match', 'Do two Mah Jong tiles match, and why?')
        .addStringOption(suggested('first', `A tile, ${EXAMPLES}`).setRequired(true))
        .addStringOption(suggested('second', 'Another tile').setRequired(true)),
    )
    .addSubcommand(
      sub('show', 'See a tile, its classes and what it matches').addStringOption(
        suggested('tile', `A tile, ${EXAMPLES}`).setRequired(true),
      ),
    ),
  subcommands: {
    match: {
      access: 'read',
      run: ({ options }) => {
        const first = parseFace(options.required('text', 'first'));
        return toChannel(matchView(first, parseFace(options.required('text', 'second'))));
      },
    },
    show: {
      access: 'read',
      run: ({ options }) => toChannel(tileView(parseFace(options.required('text', 'tile')))),
    },
  },
  autocomplete: ({ typed }) => suggestFaces(typed).map(({ name }) => ({ name, value: name })),
} satisfies Command;
