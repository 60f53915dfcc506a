import type { App } from '../../src/app/app.js';
import type { BoardKey } from '../../src/app/mahjong/parlour.js';
import type { BoardReport } from '../../src/app/mahjong/solitaire.js';
import { tidy } from '../../src/domain/text.js';
import { suggestFaces } from '../../src/domain/tiles/face-names.js';
import { encodeId } from '../../src/interaction/actions.js';
import { overClicked, toChannel, toUser, type Reply } from '../../src/interaction/reply.js';
import type { ClickRequest, Request } from '../../src/interaction/request.js';
import { boardView } from '../../src/views/mahjong/board.js';
import { hintView } from '../../src/views/mahjong/hint.js';
import { tileName } from '../../src/views/mahjong/menus.js';
import type { Command } from '../command.js';
import { definition } from './definition.js';

function post(report: BoardReport): Reply {
  return toChannel(boardView(report));
}

/** A button on a private hint posts the new board, so that the channel sees it. */
function update({ isOnPrivateMessage }: ClickRequest, report: BoardReport): Reply {
  return isOnPrivateMessage ? post(report) : overClicked(boardView(report));
}

async function prepareHint(request: Request, app: App, key?: BoardKey): Promise<() => Reply> {
  const sitting = app.read(request, () => app.hints.boardToStudy(request, key));
  const hint = await app.hints.study(sitting);
  return () => toUser(hintView(app.hints.confirm(request, hint)));
}

export const mahjong = {
  definition,
  starter: { label: 'Mah Jong', customId: encodeId('mahjong.join', {}) },
  subcommands: {
    start: {
      access: 'play',
      run: (request, app) => {
        const { options } = request;
        return post(
          app.solitaire.start(request, {
            layout: options.optional('text', 'layout'),
            number: options.optional('number', 'number'),
            isTournament: options.optional('flag', 'tournament'),
          }),
        );
      },
    },
    daily: { access: 'play', run: (request, app) => post(app.solitaire.daily(request)) },
    take: {
      access: 'play',
      run: (request, app) => {
        const first = request.options.required('text', 'first');
        return post(
          app.solitaire.takeNamed(request, first, request.options.required('text', 'second')),
        );
      },
    },
    board: {
      access: 'read',
      run: (request, app) => toChannel(boardView(app.solitaire.show(request), { inWords: true })),
    },
    hint: { access: 'play', prepare: (request, app) => prepareHint(request, app) },
    undo: { access: 'play', run: (request, app) => post(app.solitaire.undo(request)) },
    redo: { access: 'play', run: (request, app) => post(app.solitaire.redo(request)) },
    shuffle: { access: 'play', run: (request, app) => post(app.solitaire.shuffle(request)) },
    restart: { access: 'play', run: (request, app) => post(app.solitaire.restart(request)) },
  },
  autocomplete: (request, app) => {
    const free = app.solitaire.freeTiles(request);
    const byLabel = free.filter(({ label }) => label.startsWith(tidy(request.typed).toUpperCase()));
    const faces = suggestFaces(request.typed);
    const found = new Set([...byLabel, ...free.filter(({ face }) => faces.includes(face))]);
    return [...found].map((tile) => ({ name: tileName(tile), value: tile.label }));
  },
  clicks: {
    'mahjong.join': { access: 'play', run: (click, app) => post(app.solitaire.join(click)) },
    'mahjong.daily': { access: 'play', run: (click, app) => post(app.solitaire.daily(click)) },
    'mahjong.again': {
      access: 'play',
      run: (click, app) => {
        const { layout, tournament } = click.args;
        return post(app.solitaire.join(click, { layout, isTournament: tournament === 1 }));
      },
    },
    'mahjong.pick': {
      access: 'play',
      run: (click, app) => {
        const pair = [Number(click.values[0]), Number(click.values[1])] as const;
        return update(click, app.solitaire.take(click, pair, click.args));
      },
    },
    'mahjong.take': {
      access: 'play',
      run: (click, app) =>
        post(app.solitaire.take(click, [click.args.first, click.args.second], click.args)),
    },
    'mahjong.hint': {
      access: 'play',
      prepare: (click, app) => prepareHint(click, app, click.args),
    },
    'mahjong.undo': {
      access: 'play',
      run: (click, app) => update(click, app.solitaire.undo(click, click.args)),
    },
    'mahjong.rewind': {
      access: 'play',
      run: (click, app) => post(app.solitaire.undo(click, click.args, click.args.steps)),
    },
    'mahjong.redo': {
      access: 'play',
      run: (click, app) => update(click, app.solitaire.redo(click, click.args)),
    },
    'mahjong.shuffle': {
      access: 'play',
      run: (click, app) => update(click, app.solitaire.shuffle(click, click.args)),
    },
  },
} satisfies Command;
