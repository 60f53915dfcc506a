import { button, buttonRow, type Button } from '../../../platform/discord/components.js';
import type { Message, Row } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { moment, phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { WarState } from '../history.js';
import { MAX_MOVES } from '../rules/war.js';
import type { OpenQuestion, WarReport } from '../war-game.js';
import { championLine, championPicture } from './champion.js';
import { fighter, headline, narrate } from './narration.js';
import { predictionResultFields, predictRow } from './predictions.js';
import { detailsButton, playButton, survivorFields, whyNoWar, winnerFields } from './state.js';

/** How many moves are told one by one. */
const TOLD = { counted: 10, untilOneFalls: 2, lastRun: 2 };

function movesTold({ state, moves, isUntilOneFalls }: WarReport): number {
  const most = TOLD[state.winners ? 'lastRun' : isUntilOneFalls ? 'untilOneFalls' : 'counted'];
  // To count one move would take as much room as to tell it.
  return moves.length === most + 1 ? most + 1 : most;
}

/** What happened, the moves, the survivors, then what can be done next. */
export function warView(t: Translator, report: WarReport): Message {
  const { state, moves, question, predictionResults, menu } = report;
  const picture = championPicture(t, state);
  const embed = {
    color: state.winners ? COLORS.victory : COLORS.war,
    title: titleOf(t, report),
    description: lines(
      championLine(t, state) ?? headline(t, moves),
      '',
      ...narrate(t, moves, movesTold(report)),
      '',
      moves[0]?.number === 1 && !state.winners && t('war-how-it-works'),
      question ? questionText(t, question) : ending(t, report),
    ),
    fields: [
      ...predictionResultFields(t, predictionResults),
      ...(whyNoWar(t, state) ? [] : winnerFields(t, state)),
      ...survivorFields(t, state),
    ],
    ...(picture && { image: picture.link }),
    ...(moves.length > 0 && {
      footer: {
        text: t.plain('war-played-by', {
          name: report.playerName,
          gear: phrase(`war-gear-${report.gear}`),
        }),
      },
    }),
  };
  const reading = [whyButton(t, report), detailsButton(t, state.number)];
  return {
    embeds: [embed],
    files: picture ? [picture.file] : [],
    rows: [
      ...(question ? answerRow(t, question) : []),
      ...buttonRow(!question && onwardButton(t, report), ...reading),
      ...(menu ? predictRow(t, state.number, menu) : []),
    ],
  };
}

export function newWarView(t: Translator, state: WarState): Message {
  const description = whyNoWar(t, state) ?? lines(t('war-all-alive'), t('war-how-it-works'));
  return {
    embeds: [
      {
        color: COLORS.war,
        title: t('war-title-begins', { war: String(state.number) }),
        description,
        fields: survivorFields(t, state),
      },
    ],
    rows: buttonRow(playButton(t, state), detailsButton(t, state.number)),
  };
}

function titleOf(t: Translator, { state, moves }: WarReport): string {
  if (whyNoWar(t, state)) return t('war-title-impossible');
  const war = String(state.number);
  if (state.winners) return t('war-title-over', { war });
  const [first, last] = [moves[0]?.number, moves.at(-1)?.number];
  if (first === undefined) return t('war-name', { war });
  if (first === last) return t('war-title-move', { war, move: String(first) });
  return t('war-title-moves', { war, first: String(first), last: String(last) });
}

function ending(t: Translator, { state, stop, gear }: WarReport): string | null {
  switch (stop) {
    case 'war-over':
      return whyNoWar(t, state) ?? endingOf(t, state);
    case 'gear-allows-no-kill':
      return t(gear === 'always' ? 'war-end-all-shields' : 'war-end-no-wands');
    case 'nobody-fell':
      return t('war-end-nobody-fell', { count: MAX_MOVES });
    case 'daily-limit':
      return t('war-end-daily-limit');
    default:
      return null;
  }
}

function endingOf(t: Translator, { winners, moveCount: moves, survivorCount }: WarState): string {
  if (winners?.isTruce) return t('war-end-truce', { moves });
  const [champion] = winners?.champions ?? [];
  if (!champion) return t('war-end-over', { moves, survivors: survivorCount });
  return champion.isAlive
    ? t('war-end-standing', { moves })
    : t('war-end-last-to-fall', { moves, name: champion.name });
}

function questionText(
  t: Translator,
  { item, attacker, victim, askerName, opensAt }: OpenQuestion,
): string {
  return lines(
    t('war-question-attack', {
      attacker: fighter(attacker.type, attacker.name),
      victim: fighter(victim.type, victim.name),
    }),
    item === 'wand'
      ? t('war-question-wand', { name: attacker.name })
      : t('war-question-shield', { name: victim.name }),
    t('war-question-who', { name: askerName, time: moment(opensAt, 't'), wait: moment(opensAt) }),
  );
}

function answerRow(t: Translator, { id: question }: OpenQuestion): Row[] {
  return buttonRow(
    button(
      t.plain('war-button-give'),
      encodeId('war.answer', { question, answer: 'always' }),
      'success',
    ),
    button(
      t.plain('war-button-refuse'),
      encodeId('war.answer', { question, answer: 'never' }),
      'danger',
    ),
    button(t.plain('war-button-coin'), encodeId('war.answer', { question, answer: 'fate' })),
  );
}

/** Plays on in the way that this run was played. */
function onwardButton(t: Translator, report: WarReport): Button | null {
  const { state, stop, isUntilOneFalls } = report;
  if (state.winners) return playButton(t, state);
  const war = state.number;
  const gear = stop === 'gear-allows-no-kill' ? 'fate' : report.gear;
  return isUntilOneFalls
    ? button(t.plain('war-button-until'), encodeId('war.until', { war, gear }), 'primary')
    : button(t.plain('war-button-more'), encodeId('war.more', { war, gear, moves: 5 }), 'primary');
}

function whyButton(t: Translator, { state, moves }: WarReport): Button | null {
  const [from, to] = [moves[0]?.number, moves.at(-1)?.number];
  if (from === undefined || to === undefined) return null;
  return button(
    t.plain('war-button-why'),
    encodeId('war.why', { war: state.number, from, to, page: 1 }),
  );
}
