import type { AgendaItem } from '../../../../classroom/hooks.js';
import { cardButton, nextButton } from '../../../../classroom/views/agenda.js';
import type { CreatureType } from '../../../../exercises/war/create-creature.js';
import { button, buttonRow } from '../../../../platform/discord/components.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { moment, percentage, phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../../actions.js';
import { fighter, ICONS } from '../../views/narration.js';
import type { PickCard } from '../picks.js';
import type { Shares } from '../results.js';
import { ARENA_TYPES, PRIZES, RIGHT_TO_EQUIP } from '../round.js';
import type { PaidEntry } from '../store/entry-store.js';

const BAR_LENGTH = 10;

/** The arena's line on /today. */
export function arenaAgendaItem(type: CreatureType | undefined): AgendaItem {
  return {
    name: 'arena',
    part: 'arena',
    order: 2,
    isDone: type !== undefined,
    line: type
      ? phrase('arena-today-picked', { icon: ICONS[type], type: phrase(`war-type-${type}`) })
      : phrase('arena-today-open'),
    button: (t) => button(t.plain('game-arena'), encodeId('arena.open', {})),
  };
}

/** What each type earns and needs, what the class picked last time, and a button for each type. */
export function pickView(t: Translator, card: PickCard): Message {
  const { type: picked, lastEntry, shares } = card;
  const typeButtons = ARENA_TYPES.map((type) =>
    button(
      t.plain('arena-button-type', { icon: ICONS[type], type: phrase(`war-type-${type}`) }),
      encodeId('arena.pick', { type }),
      type === picked ? 'success' : picked ? 'plain' : 'primary',
    ),
  );
  const lastDay = lastEntry?.day ?? shares?.day;
  return {
    embeds: [
      {
        color: COLORS.war,
        title: t('arena-title'),
        description: lines(stateText(t, card), '', gearText(t, card)),
        fields: [
          { name: t('arena-types'), value: typesText(t) },
          ...(shares
            ? [{ name: t('arena-shares', { count: shares.total }), value: bars(t, shares) }]
            : []),
          ...(lastEntry
            ? [{ name: t('arena-last-entry'), value: lastEntryText(t, lastEntry) }]
            : []),
        ],
      },
    ],
    rows: [
      ...buttonRow(...typeButtons),
      ...buttonRow(
        picked ? nextButton(t, card.next) : cardButton(t),
        lastDay !== undefined &&
          button(t.plain('arena-button-last-round'), encodeId('arena.result', { day: lastDay })),
      ),
    ],
  };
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
    name ? t('arena-invitation-named', { name, time }) : t('arena-invitation', { time }),
    isRestarted && t('arena-restarted'),
  );
}

function gearText(t: Translator, card: PickCard): string {
  const {
    type,
    answers: { answered, right, total },
  } = card;
  const needed = RIGHT_TO_EQUIP;
  if (right >= needed) return t('arena-gear-earned', { right });
  if (!card.hasQuiz) return t('arena-gear-by-coin');
  if (type === 'Goblin') return t('arena-gear-not-needed');
  if (right + total - answered < needed) return t('arena-gear-missed', { needed });
  return t('arena-gear-to-earn', { needed, right });
}

function typesText(t: Translator): string {
  const { Goblin: goblin, Elf: elf, Genie: genie, Dragon: dragon } = PRIZES;
  return lines(
    t('arena-type-goblin', { icon: ICONS.Goblin, survival: goblin.survival }),
    t('arena-type-elf', { icon: ICONS.Elf, survival: elf.survival }),
    t('arena-type-genie', { icon: ICONS.Genie, survival: genie.survival, kill: genie.kill }),
    t('arena-type-dragon', { icon: ICONS.Dragon, survival: dragon.survival, kill: dragon.kill }),
  );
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
  return lines(...each);
}

function lastEntryText(t: Translator, { type, isAlive, points }: PaidEntry): string {
  return t(isAlive ? 'arena-last-survived' : 'arena-last-defeated', { icon: ICONS[type], points });
}
