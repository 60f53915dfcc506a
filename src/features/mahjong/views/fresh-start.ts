import { confirmRow } from '../../../classroom/views/confirmation.js';
import { buttonRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { FreshStartQuestion } from '../solitaire.js';
import { playButton, titleOf } from './board-parts.js';
import { shuffleButton } from './board.js';

export function freshStartQuestionView(
  t: Translator,
  { game, start, confirmationId }: FreshStartQuestion,
  owner: string,
): Message {
  const isRestart = start.kind === 'restart';
  const title = t(isRestart ? 'mahjong-ask-restart' : 'mahjong-ask-replace');
  const description = lines(
    t('mahjong-ask-playing', { board: titleOf(game), tiles: game.board.tiles.length }),
    t('mahjong-ask-loss', { pairs: game.removed.length / 2, players: game.pairsByMember.length }),
    t(game.board.isStuck ? 'mahjong-ask-shuffle-instead' : 'mahjong-ask-continue-instead'),
  );
  return {
    embeds: [{ color: COLORS.warning, title, description }],
    rows: [
      ...confirmRow(
        t,
        t.plain(isRestart ? 'mahjong-button-restart' : 'button-replace'),
        encodeId('mahjong.replace', { confirmation: confirmationId }, owner),
      ),
      ...buttonRow(game.board.isStuck ? shuffleButton(t, game) : playButton(t)),
    ],
  };
}
