import type { WarState } from '../../app/war/chronicle.js';
import type { OpenQuestion, WarReport } from '../../app/war/war-game.js';
import { count, formatNumber } from '../../domain/text.js';
import { MAX_MOVES } from '../../domain/war/war.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message, Row } from '../../interaction/reply.js';
import { button, buttonRow, type Button } from '../components.js';
import { bold, COLORS, lines, timestamp } from '../format.js';
import { ICONS, narrate } from './narration.js';
import { predictRow, verdictFields } from './predictions.js';
import {
  creaturesButton,
  honourFields,
  playButton,
  recordButton,
  survivorFields,
  survivorsOf,
  whyNoWar,
} from './standing.js';

const HOW_IT_WORKS =
  'In each move, a creature drawn at random attacks another. Earn points with **/predict**, by calling who falls next.';

/** A run of moves, then the survivors, then what can be done next. */
export function warView(report: WarReport): Message {
  const { state, moves, question, verdict } = report;
  const embed = {
    color: state.honours ? COLORS.victory : COLORS.war,
    title: titleOf(report),
    description: lines(
      moves[0]?.number === 1 && HOW_IT_WORKS,
      '',
      ...narrate(moves),
      '',
      question ? questionText(question) : ending(report),
    ),
    fields: [
      ...verdictFields(verdict),
      ...(whyNoWar(state) ? [] : honourFields(state)),
      ...survivorFields(state),
    ],
    ...(moves.length > 0 && {
      footer: { text: `Played by ${report.playerName} · gear: ${report.gear}` },
    }),
  };
  const reading = [whyButton(report), recordButton(state), creaturesButton(state.number)];
  return {
    embeds: [embed],
    rows: [
      ...(question ? answerRow(question) : playRow(report)),
      ...buttonRow(...reading),
      ...predictRow(state.number, report.odds),
    ],
  };
}

export function newWarView(state: WarState): Message {
  const description = whyNoWar(state) ?? `Everyone is standing. ${HOW_IT_WORKS}`;
  return {
    embeds: [
      {
        color: COLORS.war,
        title: `War ${state.number} begins`,
        description,
        fields: survivorFields(state),
      },
    ],
    rows: buttonRow(playButton(state), creaturesButton(state.number)),
  };
}

function titleOf({ state, moves }: WarReport): string {
  if (whyNoWar(state)) return 'No war can be fought';
  if (state.honours) return `War ${state.number} is over`;
  const [first, last] = [moves[0]?.number, moves.at(-1)?.number];
  if (first === undefined) return `War ${state.number}`;
  return `War ${state.number} · ${first === last ? `move ${first}` : `moves ${first} to ${last}`}`;
}

function ending({ state, stop, gear }: WarReport): string | null {
  switch (stop) {
    case 'war-over':
      return (
        whyNoWar(state) ??
        `🏆 After ${count(state.moveCount, 'move')}, nobody left can fell another. ${survivorsOf(state).length === 1 ? 'The one survivor wins' : 'The survivors share the win'}.`
      );
    case 'gear-allows-no-kill':
      return `Nobody can fall with gear **${gear}**: ${gear === 'always' ? 'every elf within reach would have a shield' : 'no genie would have a wand'}. Let fate settle the gear instead.`;
    case 'nobody-fell':
      return `Nobody fell in ${formatNumber(MAX_MOVES)} moves, the most that one run plays. You can go again.`;
    case 'daily-limit':
      return 'That was the last of your war moves for today. Others can play on.';
    default:
      return null;
  }
}

function questionText({ item, attacker, victim, askerName, opensAt }: OpenQuestion): string {
  const [from, to] = [attacker, victim].map(({ type, name }) => `${ICONS[type]} ${bold(name)}`);
  const stakes = item === 'wand' ? 'A genie needs one to kill.' : 'It stops every attacker.';
  return lines(
    `❓ ${from} is about to attack ${to}.`,
    `**Give** ${bold(item === 'wand' ? attacker.name : victim.name)} **a ${item}?** ${stakes}`,
    `${bold(askerName)} decides. Anyone may answer from ${timestamp(opensAt, 't')} (${timestamp(opensAt)}).`,
  );
}

function answerRow({ id: question }: OpenQuestion): Row[] {
  return buttonRow(
    button('Give', encodeId('war.answer', { question, answer: 'always' }), 'success'),
    button('Refuse', encodeId('war.answer', { question, answer: 'never' }), 'danger'),
    button('Let fate decide', encodeId('war.answer', { question, answer: 'fate' })),
  );
}

function playRow({ state, stop, gear: chosen }: WarReport): Row[] {
  if (state.honours) {
    return buttonRow(playButton(state), button('Past wars', encodeId('war.results', {})));
  }
  const gear = stop === 'gear-allows-no-kill' ? 'fate' : chosen;
  return buttonRow(
    button('5 more moves', encodeId('war.more', { war: state.number, moves: 5, gear }), 'primary'),
    button('Until one falls', encodeId('war.until', { war: state.number, gear }), 'primary'),
  );
}

function whyButton({ state, moves }: WarReport): Button | null {
  const [from, to] = [moves[0]?.number, moves.at(-1)?.number];
  if (from === undefined || to === undefined) return null;
  return button('Why?', encodeId('war.why', { war: state.number, from, to, page: 1 }));
}
