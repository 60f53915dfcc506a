import { inPart } from '../../classroom/part-guard.js';
import { notice } from '../../platform/discord/components.js';
import type { Buttons } from '../../platform/discord/handler.js';
import { refusalView } from '../../platform/discord/refusal-views.js';
import { overClicked, toReader, toUser, type Reply } from '../../platform/discord/reply.js';
import type { ClickRequest } from '../../platform/discord/request.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { MAHJONG_ACTIONS } from './actions.js';
import { faceWithId } from './faces/faces.js';
import type { MahjongParts } from './parts.js';
import { boardToDescribe, postBoard, postBoardOrAsk, prepareHint } from './replies.js';
import type { BoardReport } from './scorer.js';
import { SOLO_BUTTONS } from './solo/buttons.js';
import { boardView, rulesView } from './views/board.js';
import { playersView } from './views/cleared.js';
import { descriptionView } from './views/description.js';
import { pickerView } from './views/picker.js';
import { matchView, postMatchButton } from './views/tiles.js';

/** A button on a private hint posts the new board, so that the channel sees it. */
function update({ isOnPrivateMessage }: ClickRequest, report: BoardReport): Reply {
  return isOnPrivateMessage ? postBoard(report) : overClicked((t) => boardView(t, report));
}

export const MAHJONG_BUTTONS: Buttons<typeof MAHJONG_ACTIONS, MahjongParts> = {
  ...inPart('board', SOLO_BUTTONS),
  'mahjong.describe': {
    access: 'read',
    part: ({ args }) => (args.kind === 'solo' ? 'board' : undefined),
    run: (click, mahjong) => {
      const described = boardToDescribe(click, mahjong, click.args.kind);
      return toReader(click, (t) => descriptionView(t, described, click.args.page));
    },
  },
  'mahjong.rules': { access: 'read', run: () => toUser(rulesView) },
  'mahjong.players': {
    access: 'read',
    run: (click, { solitaire }) => {
      const report = solitaire.show(click, { board: click.args.board });
      if (report.credits.length === 0) throw new Refusal('mahjong-board-changed');
      return toReader(click, (t) => playersView(t, report, click.args.page));
    },
  },
  'mahjong.join': {
    access: 'play',
    run: (click, { solitaire }) => postBoardOrAsk(click, solitaire.join(click)),
  },
  'mahjong.again': {
    access: 'play',
    run: (click, { solitaire }) => {
      const { layout, tournament } = click.args;
      return postBoardOrAsk(
        click,
        solitaire.playAgain(click, { layout, isTournament: tournament === 1 }),
      );
    },
  },
  'mahjong.replace': {
    access: 'play',
    run: (click, { solitaire }) => {
      const report = solitaire.confirmFreshStart(click, click.args.confirmation);
      return overClicked(
        (t) => notice(t('mahjong-started-again')),
        (t) => boardView(t, report),
      );
    },
  },
  'mahjong.pick': {
    access: 'play',
    run: (click, { solitaire, boards }) => {
      const pair = [Number(click.values[0]), Number(click.values[1])] as const;
      try {
        return update(click, solitaire.take(click, pair, click.args));
      } catch (error) {
        const isOld =
          !click.isOnPrivateMessage && boards.isLongOutdated(click, click.args.touchedAt);
        if (!(error instanceof Refusal) || !isOld) throw error;
        // The next pick from these menus would probably fail too, so they are brought up to date.
        return { ...update(click, solitaire.show(click)), aside: (t) => refusalView(t, error) };
      }
    },
  },
  'mahjong.take': {
    access: 'play',
    run: (click, { solitaire }) =>
      postBoard(solitaire.takeHinted(click, [click.args.first, click.args.second], click.args)),
  },
  'mahjong.hint': {
    access: 'play',
    prepare: (click, mahjong) => prepareHint(click, mahjong, click.args),
  },
  'mahjong.undo': {
    access: 'play',
    run: (click, { solitaire }) => update(click, solitaire.undo(click, click.args)),
  },
  'mahjong.rewind': {
    access: 'play',
    run: (click, { solitaire }) => postBoard(solitaire.undo(click, click.args, click.args.steps)),
  },
  'mahjong.redo': {
    access: 'play',
    run: (click, { solitaire }) => update(click, solitaire.redo(click, click.args)),
  },
  'mahjong.shuffle': {
    access: 'play',
    run: (click, { solitaire }) => update(click, solitaire.shuffle(click, click.args)),
  },
  'tile.compare': {
    access: 'read',
    run: (click) => {
      const { first } = click.args;
      return toReader(click, (t) => pickerView(t, first === undefined ? first : faceWithId(first)));
    },
  },
  'tile.pick': {
    access: 'read',
    run: ({ args, values }) => {
      const picked = faceWithId(Number(values[0]));
      if (args.first === undefined) return overClicked((t) => pickerView(t, picked));
      const first = faceWithId(args.first);
      return overClicked((t) => matchView(t, first, picked, postMatchButton(t, first, picked)));
    },
  },
};
