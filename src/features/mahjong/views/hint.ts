import { button, buttonRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { ConfirmedHint } from '../hints.js';
import type { Lost } from '../rules/advice.js';
import { playButton } from './board-parts.js';
import { boardPicture, shuffleButton, tilePhrase } from './board.js';

export function lostPhrase({ isLatest, pairsBack: count }: Lost): Phrase {
  return phrase(isLatest ? 'mahjong-hint-lost-latest' : 'mahjong-hint-lost-earlier', { count });
}

export function hintView(
  t: Translator,
  { game, advice, mayShuffle, mayGoBack }: ConfirmedHint,
): Message {
  const { id: board, version } = game.record;
  if (advice.kind === 'take') {
    const [first, second] = advice.pair;
    const { file, link } = boardPicture(t, game.board, advice.pair);
    const description = lines(
      t('mahjong-hint-take', { first: tilePhrase(game, first), second: tilePhrase(game, second) }),
      t('mahjong-hint-cost'),
    );
    return {
      embeds: [{ color: COLORS.mahjong, description, image: link }],
      files: [file],
      rows: buttonRow(
        button(
          t.plain('mahjong-button-take'),
          encodeId('mahjong.take', { board, first, second, version }),
          'success',
        ),
      ),
    };
  }
  if (advice.kind === 'unknown') {
    const description = t('mahjong-hint-unknown');
    return {
      embeds: [{ color: COLORS.warning, title: t('mahjong-hint-unknown-title'), description }],
      rows: buttonRow(
        button(t.plain('mahjong-button-ask-again'), encodeId('mahjong.hint', { board })),
        mayShuffle && shuffleButton(t, game),
      ),
    };
  }
  const steps = advice.pairsBack;
  const description = lines(
    t.show(lostPhrase(advice)),
    !mayGoBack && t('mahjong-hint-ask-starter'),
  );
  const rewind = encodeId('mahjong.rewind', { board, version, steps });
  return {
    embeds: [{ color: COLORS.warning, title: t('mahjong-hint-lost-title'), description }],
    rows: buttonRow(
      mayGoBack && button(t.plain('mahjong-button-go-back', { count: steps }), rewind, 'success'),
      mayShuffle && shuffleButton(t, game),
      !mayGoBack && playButton(t),
    ),
  };
}
