import { memoize } from 'es-toolkit/function';
import { button, buttonRow, type Button } from '../../../platform/discord/components.js';
import { firstThatFits } from '../../../platform/discord/phone-fit.js';
import type { Message, Row } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { moment, phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { WarState } from '../history.js';
import { MAX_MOVES } from '../rules/war.js';
import type { OpenQuestion, WarReport } from '../war-game.js';
import { CHAMPION_HEIGHT, championLine, championPicture } from './champion.js';
import { fighter, headline, narrator, tellings, type Telling } from './narration.js';
import { predictButton, predictionResultFields, predictRow } from './predictions.js';
import {
  allSurvivorsFit,
  detailsButton,
  playButton,
  survivorFields,
  whyNoWar,
  winnerFields,
} from './state.js';

/** How many moves are told one by one, where there is room. */
const TOLD = { counted: 7, untilOneFalls: 2, lastRun: 2 };
/** The lines for the survivors' names. */
const SURVIVOR_LINES = { all: 14, most: 9, usual: 6, crowded: 3 };

/** What a reply holds. */
interface Layout extends Telling {
  readonly hasRule?: boolean;
  /** The lines for the survivors, if not the usual. A class's roster matters more than the moves. */
  readonly room?: number;
  /** It has no gaps and few survivors. At 2 it also loses the most kills, and at 3 its picture. */
  readonly crowding?: number;
}

/** From the fullest to the shortest. A war's first reply gives up speech before its rule. */
function layoutsOf({ state, moves, isUntilOneFalls }: WarReport): Layout[] {
  const limit = TOLD[state.winners ? 'lastRun' : isUntilOneFalls ? 'untilOneFalls' : 'counted'];
  const most = Math.min(limit, moves.length);
  const isFirst = moves[0]?.number === 1 && !state.winners;
  const crowded = (crowding: number): Layout[] =>
    tellings(Math.min(most, 1)).map((each) => ({ ...each, crowding }));
  const fullest: Layout[] = [
    ...(isFirst ? tellings(most, most).map((each) => ({ ...each, hasRule: true })) : []),
    ...tellings(most, Math.min(most, 2)),
  ];
  const isLong =
    !allSurvivorsFit(state, SURVIVOR_LINES.usual) && allSurvivorsFit(state, SURVIVOR_LINES.all);
  const withRoom = (layouts: Layout[], room: number): Layout[] =>
    layouts.map((each) => ({ ...each, room }));
  const listing = isLong
    ? [
        ...withRoom([...fullest, ...crowded(1)], SURVIVOR_LINES.all),
        ...withRoom(crowded(1), SURVIVOR_LINES.most),
      ]
    : [];
  return [
    ...listing,
    ...fullest,
    ...[1, 2].flatMap(crowded),
    { told: 0, spoken: 0, crowding: 2 },
    { told: 0, spoken: 0, crowding: 3 },
  ];
}

/** What happened, the moves, the survivors, then what can be done next. */
export function warView(t: Translator, report: WarReport): Message {
  const { state, moves, question, predictionResults, menu } = report;
  const picture = championPicture(t, state);
  const narrate = narrator(t, moves);
  const color = state.winners ? COLORS.victory : COLORS.war;
  const title = titleOf(t, report);
  const lead = championLine(t, state) ?? headline(t, moves);
  const last = question ? questionText(t, question) : ending(t, report);
  const predicted = predictionResultFields(t, predictionResults);
  const survivors = memoize((lineCount: number) => survivorFields(t, state, lineCount));
  const footer = moves.length > 0 && { footer: { text: playedBy(t, report) } };
  const rows = [
    ...(question ? answerRow(t, question) : []),
    ...buttonRow(
      !question && onwardButton(t, report),
      whyButton(t, report),
      detailsButton(t, state.number),
    ),
    ...(menu ? predictRow(t, state.number, menu) : []),
  ];
  const write = (layout: Layout): Message => {
    const { told, hasRule, room, crowding = 0 } = layout;
    const untold = moves.length - told;
    const gap = crowding === 0 && '';
    // Moves that were asked for by number, and are all told, need no summary.
    const needsLead = untold > 0 || report.isUntilOneFalls || state.winners !== null;
    const description = lines(
      hasRule && t('war-first-rule'),
      needsLead && lead,
      // A champion may be the last to fall, which must be said before the move in which it falls.
      state.winners && last,
      gap,
      ...narrate(layout),
      untold > 0 && crowding === 0 && t('war-moves-untold', { count: untold }),
      gap,
      !state.winners && last,
    );
    const fields = [
      ...predicted,
      ...(whyNoWar(t, state) || crowding > 1 ? [] : winnerFields(t, state, crowding ? 1 : 3)),
      ...survivors(room ?? SURVIVOR_LINES[crowding ? 'crowded' : 'usual']),
    ];
    const shown = crowding > 2 ? undefined : picture;
    return {
      embeds: [
        { color, title, description, fields, ...(shown && { image: shown.link }), ...footer },
      ],
      files: shown ? [shown.file] : [],
      rows,
    };
  };
  return firstThatFits(layoutsOf(report), write, { isPrivate: false, picture: CHAMPION_HEIGHT });
}

function playedBy(t: Translator, { playerName: name, gear }: WarReport): string {
  return gear === 'fate'
    ? t.plain('war-played-by', { name })
    : t.plain('war-played-with', { name, gear: phrase(`war-gear-${gear}`) });
}

export function newWarView(t: Translator, state: WarState): Message {
  return {
    embeds: [
      {
        color: COLORS.war,
        title: t('war-title-begins', { war: String(state.number) }),
        description: whyNoWar(t, state) ?? lines(t('war-all-alive'), t('war-how-it-works')),
        fields: survivorFields(t, state, SURVIVOR_LINES.all),
      },
    ],
    rows: buttonRow(
      playButton(t, state),
      !state.winners && predictButton(t),
      detailsButton(t, state.number),
    ),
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
