import type { App } from '../src/features/app.js';
import { layoutPhrase, loadLayouts } from '../src/features/mahjong/layouts.js';
import {
  boardToDescribe,
  freeTileChoices,
  postBoard,
  postBoardOrAsk,
  prepareHint,
} from '../src/features/mahjong/replies.js';
import { soloView } from '../src/features/mahjong/solo/views/board.js';
import { soloButton, soloResultsView } from '../src/features/mahjong/solo/views/results.js';
import { playButton } from '../src/features/mahjong/views/board-parts.js';
import { descriptionView } from '../src/features/mahjong/views/description.js';
import { MAX_SEED } from '../src/platform/dice.js';
import type { Choice, Typing } from '../src/platform/discord/command.js';
import { commandButton } from '../src/platform/discord/next-steps.js';
import { flag, oneOf, required, text, whole } from '../src/platform/discord/options.js';
import { toUser } from '../src/platform/discord/reply.js';
import { phrase } from '../src/platform/text/phrase.js';
import { runnable, type Command } from './command.js';

const sizes = new Map(loadLayouts().map(({ name, places }) => [name, places.length]));
const layout = oneOf([...sizes.keys()], (name) =>
  phrase('mahjong-layout-choice', { name: layoutPhrase(name), tiles: sizes.get(name) ?? 0 }),
);

function freeTiles(typing: Typing, { mahjong }: App): Choice[] {
  return freeTileChoices(typing, mahjong.solitaire.freeTiles(typing));
}

export const mahjongCommand: Command = {
  name: 'mahjong',
  subcommands: {
    solo: runnable({
      button: soloButton,
      access: 'play',
      part: 'board',
      run: (request, { mahjong }) => {
        const report = mahjong.solo.play.open(request);
        return toUser((t) => soloView(t, report));
      },
    }),
    results: runnable({
      button: (t) => commandButton(t, 'mahjong results'),
      access: 'read',
      part: 'board',
      run: (request, { mahjong }) => {
        const results = mahjong.solo.results.forReader(request);
        return toUser((t) => soloResultsView(t, results));
      },
    }),
    describe: runnable({
      access: 'read',
      run: (request, { mahjong }) => {
        const described = boardToDescribe(request, mahjong);
        return toUser((t) => descriptionView(t, described));
      },
    }),
    start: runnable({
      button: playButton,
      options: { layout, number: whole(0, MAX_SEED), tournament: flag() },
      access: 'play',
      run: (request, { mahjong }) => {
        const { layout, number, tournament: isTournament } = request.options;
        return postBoardOrAsk(
          request,
          mahjong.solitaire.start(request, { layout, number, isTournament }),
        );
      },
    }),
    take: runnable({
      options: { first: required(text()), second: required(text()) },
      suggest: { first: freeTiles, second: freeTiles },
      access: 'play',
      run: (request, { mahjong }) =>
        postBoard(
          mahjong.solitaire.takeNamed(request, request.options.first, request.options.second),
        ),
    }),
    board: runnable({
      button: (t) => commandButton(t, 'mahjong board'),
      access: 'read',
      run: (request, { mahjong }) => postBoard(mahjong.solitaire.show(request)),
    }),
    hint: runnable({
      button: (t) => commandButton(t, 'mahjong hint'),
      access: 'play',
      prepare: (request, { mahjong }) => prepareHint(request, mahjong),
    }),
    undo: runnable({
      access: 'play',
      run: (request, { mahjong }) => postBoard(mahjong.solitaire.undo(request)),
    }),
    redo: runnable({
      access: 'play',
      run: (request, { mahjong }) => postBoard(mahjong.solitaire.redo(request)),
    }),
    shuffle: runnable({
      access: 'play',
      run: (request, { mahjong }) => postBoard(mahjong.solitaire.shuffle(request)),
    }),
    restart: runnable({
      access: 'play',
      run: (request, { mahjong }) => postBoardOrAsk(request, mahjong.solitaire.restart(request)),
    }),
  },
};
