import { requireOneOf } from '../src/domain/checks.js';
import { GEAR_MODES, MAX_MOVES, type GearMode } from '../src/domain/war/war.js';
import { encodeId } from '../src/interaction/actions.js';
import { overClicked, toChannel, toReader, toUser } from '../src/interaction/reply.js';
import {
  RECORD_PAGE,
  recordFileView,
  recordView,
  WHY_PAGE,
  whyView,
} from '../src/views/war/record.js';
import { newWarView, warView } from '../src/views/war/report.js';
import type { ClickHandler, Command } from './command.js';
import { oneOf, slash, whole } from './options.js';

function gearMode(gear = 'fate'): GearMode {
  return requireOneOf('Gear', gear, GEAR_MODES);
}

const playOn: ClickHandler<'war.until'> = {
  access: 'play',
  run: (click, app) =>
    toChannel(warView(app.war.play(click, { ...click.args, gear: gearMode(click.args.gear) }))),
};

export const war = {
  definition: slash('war', 'Play the creatures’ war')
    .addIntegerOption(whole('moves', 'How many moves (left out: until one falls)', 1, MAX_MOVES))
    .addStringOption(
      oneOf('gear', 'Wands and shields: by a coin (fate), ask me, always or never', GEAR_MODES),
    ),
  starter: { label: 'War', customId: encodeId('war.start', {}) },
  access: 'play',
  run: (request, app) => {
    const moves = request.options.optional('number', 'moves');
    const gear = gearMode(request.options.optional('text', 'gear'));
    return toChannel(warView(app.war.play(request, { moves, gear })));
  },
  clicks: {
    'war.start': {
      access: 'play',
      run: (click, app) => toChannel(warView(app.war.play(click, { moves: 5, gear: 'fate' }))),
    },
    'war.more': playOn,
    'war.until': playOn,
    'war.answer': {
      access: 'play',
      run: (click, app) => {
        const answer = requireOneOf('An answer', click.args.answer, ['always', 'never', 'fate']);
        return overClicked(warView(app.war.answer(click, click.args.question, answer)));
      },
    },
    'war.new': {
      access: 'play',
      run: (click, app) => toChannel(newWarView(app.war.startNext(click, click.args.after))),
    },
    'war.why': {
      access: 'read',
      run: (click, app) => {
        const { war: number, page, ...range } = click.args;
        const key = { guildId: click.guildId, number };
        const moves = app.chronicle.moves(key, { number: page, size: WHY_PAGE }, range);
        return toReader(click, whyView(number, range, moves));
      },
    },
    'war.record': {
      access: 'read',
      run: (click, app) => {
        const key = { guildId: click.guildId, number: click.args.war };
        const moves = app.chronicle.moves(key, { number: click.args.page, size: RECORD_PAGE });
        return toReader(click, recordView(key.number, moves));
      },
    },
    'war.download': {
      access: 'read',
      run: ({ guildId, args }, app) =>
        toUser(recordFileView(args.war, app.chronicle.wholeRecord({ guildId, number: args.war }))),
    },
  },
} satisfies Command;
