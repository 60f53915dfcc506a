import { inPart } from '../../classroom/part-guard.js';
import { notice } from '../../platform/discord/components.js';
import type { Buttons } from '../../platform/discord/handler.js';
import { refusalView } from '../../platform/discord/refusal-views.js';
import { overClicked, toReader, type Reply } from '../../platform/discord/reply.js';
import type { ClickRequest } from '../../platform/discord/request.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { MAHJONG_ACTIONS } from './actions.js';
import type { MahjongParts } from './parts.js';
import { boardToDescribe, postBoard, postBoardOrAsk, prepareHint } from './replies.js';
import type { BoardReport } from './scorer.js';
import { SOLO_BUTTONS } from './solo/buttons.js';
import { boardView } from './views/board.js';
import { descriptionView } from './views/description.js';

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
};
