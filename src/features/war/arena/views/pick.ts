import type { AgendaItem } from '../../../../classroom/hooks.js';
import { cardButton, nextButton } from '../../../../classroom/views/agenda.js';
import { button, buttonRow, type Button } from '../../../../platform/discord/components.js';
import { commandId } from '../../../../platform/discord/next-steps.js';
import { firstThatFits } from '../../../../platform/discord/phone-fit.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { moment, percentage, phrase, type Phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../../actions.js';
import { fighter, ICONS } from '../../views/narration.js';
import type { ArenaStanding, PickCard } from '../picks.js';
import type { Shares } from '../results.js';
import { ARENA_TYPES, RIGHT_TO_EQUIP } from '../round.js';
import { prizesText } from './rules.js';

const BAR_LENGTH = 10;

export function arenaButton(t: Translator): Button {
  return button(t.plain('game-arena'), encodeId('arena.open', {}));
}

function resultButton(t: Translator, day: string, label = 'arena-button-last-round'): Button {
  return button(t.plain(label), encodeId('arena.result', { day }));
}

/** The arena's line on /today, which tells the result that it promised. */
export function arenaAgendaItem(standing: ArenaStanding): AgendaItem {
  const { type, lastEntry } = standing;
  return {
    name: 'arena',
    part: 'arena',
    order: 2,
    isDone: type !== undefined,
    line: agendaLine(standing),
    button: arenaButton,
    ...(lastEntry && { extraButton: (t) => resultButton(t, lastEntry.day, 'arena-button-result') }),
  };
}

function agendaLine(standing: ArenaStanding): Phrase {
  const { type } = standing;
  const result = lastResult(standing);
  if (!type) return result ? phrase('arena-today-again', { result }) : phrase('arena-today-open');
  const pick = { icon: ICONS[type], type: phrase(`war-type-${type}`) };
  return result
    ? phrase('arena-today-picked-again', { result, ...pick })
    : phrase('arena-today-picked', pick);
}

function lastResult({ lastEntry, isOfLastWeek }: ArenaStanding): Phrase | undefined {
  if (!lastEntry) return undefined;
  const { type, isAlive, points } = lastEntry;
  const earned = phrase(isOfLastWeek && points > 0 ? 'arena-earned-before' : 'arena-earned', {
    points,
  });
  return phrase(isAlive ? 'arena-last-survived' : 'arena-last-defeated', {
    icon: ICONS[type],
    earned,
  });
}

/** The rules for a newcomer, or else what the class picked last time. Then the pick. */
export function pickView(t: Translator, card: PickCard): Message {
  const { type: picked, lastEntry, shares, isNew } = card;
  const typeButtons = ARENA_TYPES.map((type) =>
    button(
      t.plain('arena-button-type', { icon: ICONS[type], type: phrase(`war-type-${type}`) }),
      encodeId('arena.pick', { type }),
      type === picked ? 'success' : picked ? 'plain' : 'primary',
    ),
  );
  const lastDay = lastEntry?.day ?? shares?.day;
  const needsQuiz = gearOf(card) === 'to-earn' && !(picked && card.next?.part === 'quiz');
  const rows = [
    ...buttonRow(...typeButtons, button(t.plain('war-button-rules'), encodeId('arena.rules', {}))),
    ...buttonRow(
      picked && nextButton(t, card.next),
      needsQuiz
        ? button(t.plain('arena-button-quiz'), commandId('quiz'))
        : !picked && cardButton(t),
      lastDay !== undefined && resultButton(t, lastDay),
    ),
  ];
  const result = !picked && lastResult(card);
  const picks = shares && bars(t, shares);
  const openings = isNew
    ? [prizesText(t), '']
    : [lines(result && t.show(result), '', picks), picks];
  return firstThatFits(openings, (opening) => {
    const description = lines(opening, '', gearText(t, card), '', stateText(t, card));
    return { embeds: [{ color: COLORS.war, title: t('arena-title'), description }], rows };
  });
}

function stateText(t: Translator, { name, type, endsAt, isRestarted }: PickCard): string {
  const time = moment(endsAt);
  if (type && name) {
    return t('arena-picked', {
      creature: fighter(type, name),
      type: phrase(`war-type-${type}`),
      time,
    });
  }
  return lines(
    isRestarted && t('arena-restarted'),
    name ? t('arena-invitation-named', { name, time }) : t('arena-invitation', { time }),
  );
}

type Gear = 'earned' | 'by-coin' | 'not-needed' | 'missed' | 'to-earn';

function gearOf({ type, hasQuiz, answers: { answered, right, total } }: PickCard): Gear {
  if (right >= RIGHT_TO_EQUIP) return 'earned';
  if (!hasQuiz) return 'by-coin';
  if (type === 'Goblin') return 'not-needed';
  return right + total - answered < RIGHT_TO_EQUIP ? 'missed' : 'to-earn';
}

function gearText(t: Translator, card: PickCard): string {
  return t(`arena-gear-${gearOf(card)}`, { needed: RIGHT_TO_EQUIP, right: card.answers.right });
}

function bars(t: Translator, { counts, total }: Shares): string {
  const each = [...counts].map(([type, count]) =>
    t('arena-share', {
      icon: ICONS[type],
      bar: '█'.repeat(Math.round((BAR_LENGTH * count) / total)).padEnd(BAR_LENGTH, '░'),
      percent: percentage(Math.round((100 * count) / total)),
      type: phrase(`war-type-${type}`),
    }),
  );
  return lines(t('arena-shares', { count: total }), ...each);
}
