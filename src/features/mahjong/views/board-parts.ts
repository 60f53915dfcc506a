// What a board in play and a cleared one both show.
import { button, type Button } from '../../../platform/discord/components.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { layoutPhrase } from '../layouts.js';
import type { SharedGame } from '../shared-game.js';

export function titleOf({ record }: SharedGame): Phrase {
  const [layout, number] = [layoutPhrase(record.layout), String(record.number)];
  if (record.number === null) return phrase('mahjong-title-tournament', { layout });
  return phrase('mahjong-title-numbered', { layout, number });
}

export function durationOf(time: number): Phrase {
  const total = Math.round(time / 1000);
  const [hours, minutes, seconds] = [
    Math.floor(total / 3600),
    Math.floor(total / 60) % 60,
    total % 60,
  ];
  if (hours > 0) return phrase('mahjong-duration-hours', { hours, minutes, seconds });
  if (minutes > 0) return phrase('mahjong-duration-minutes', { minutes, seconds });
  return phrase('mahjong-duration-seconds', { seconds });
}

export function newBoardButton(t: Translator, { record, isTournament }: SharedGame): Button {
  const id = encodeId('mahjong.again', { layout: record.layout, tournament: Number(isTournament) });
  return button(t.plain('mahjong-button-new'), id, 'success');
}

/** Posts the channel's board, or deals one. */
export function playButton(t: Translator): Button {
  return button(t.plain('mahjong-button-play'), encodeId('mahjong.join', {}));
}
