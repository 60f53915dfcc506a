// The replies that commands and buttons share.
import type { Choice, Typing } from '../../platform/discord/command.js';
import { toChannel, toUser, type Reply } from '../../platform/discord/reply.js';
import type { Request } from '../../platform/discord/request.js';
import { looseKey } from '../../platform/text/names.js';
import { Refusal } from '../../platform/text/refusal.js';
import { BOARD_KINDS, type BoardKind } from './actions.js';
import type { BoardKey } from './boards.js';
import { suggestFaces } from './faces/face-names.js';
import type { MahjongParts } from './parts.js';
import type { BoardTile } from './rules/board.js';
import type { BoardReport } from './scorer.js';
import type { FreshStartQuestion } from './solitaire.js';
import { boardView } from './views/board.js';
import type { Described } from './views/description.js';
import { freshStartQuestionView } from './views/fresh-start.js';
import { hintView } from './views/hint.js';
import { tileName } from './views/menus.js';

export function postBoard(report: BoardReport): Reply {
  return toChannel((t) => boardView(t, report));
}

export function postBoardOrAsk(
  { userId }: Request,
  result: BoardReport | FreshStartQuestion,
): Reply {
  return 'confirmationId' in result
    ? toUser((t) => freshStartQuestionView(t, result, userId))
    : postBoard(result);
}

export async function prepareHint(
  request: Request,
  { classroom, hints }: MahjongParts,
  key?: BoardKey,
): Promise<() => Reply> {
  const game = classroom.transactions.read(request, () => hints.boardToStudy(request, key));
  const hint = await hints.study(game);
  return () => {
    const confirmed = hints.confirm(request, hint);
    return toUser((t) => hintView(t, confirmed));
  };
}

/**
 * The member's own board or the channel's: the one that is asked for, or else the last one played.
 * @throws Refusal if there is no such board with tiles on it.
 */
export function boardToDescribe(
  request: Request,
  { solo, boards }: MahjongParts,
  wanted?: BoardKind,
): Described {
  const games = { solo: solo.days.current(request), shared: boards.find(request) };
  const open = BOARD_KINDS.flatMap((kind) => {
    const game = games[kind];
    return game && !game.board.isClear ? [{ kind, game }] : [];
  }).sort((a, b) => b.game.record.touchedAt - a.game.record.touchedAt);
  const found = open.find(({ kind }) => kind === (wanted ?? kind));
  if (!found) throw new Refusal('mahjong-words-no-board');
  const { board, removed } = found.game;
  return { kind: found.kind, board, removed, hasOther: open.length > 1 };
}

/** The free tiles whose label or face fits what was typed. */
export function freeTileChoices({ typed, t }: Typing, free: readonly BoardTile[]): Choice[] {
  const byLabel = free.filter(({ label }) => label.startsWith(looseKey(typed).toUpperCase()));
  const faces = suggestFaces(typed);
  const found = new Set([...byLabel, ...free.filter(({ face }) => faces.includes(face))]);
  return [...found].map((tile) => ({ name: tileName(t, tile), value: tile.label }));
}
