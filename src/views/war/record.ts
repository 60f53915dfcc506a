import type { MoveRange, MoveRecord } from '../../app/war/chronicle.js';
import { MOVES_KEPT } from '../../app/war/chronicle.js';
import type { Page } from '../../domain/lists.js';
import { count, formatNumber } from '../../domain/text.js';
import { Dragon } from '../../domain/war/dragon.js';
import { decidedBy, type Rule } from '../../domain/war/outcome.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message } from '../../interaction/reply.js';
import { toCsvFile } from '../../tables/csv.js';
import { button, buttonRow, pageLabel, pagerRow } from '../components.js';
import { COLORS, lines } from '../format.js';
import { attackLine, gearWords, moveLine } from './narration.js';

/** Pages this size fit an embed even when every name is as long as it can be. */
export const RECORD_PAGE = 10;
export const WHY_PAGE = 5;

const KEPT = `every fall and the last ${formatNumber(MOVES_KEPT)} moves`;

export function recordView(war: number, page: Page<MoveRecord>): Message {
  return {
    embeds: [
      {
        color: COLORS.war,
        title: `The record of war ${war}`,
        description: lines(...page.items.map(moveLine)) || 'No moves yet. Play some with **/war**.',
        footer: { text: `${pageLabel(page)} · keeps ${KEPT}` },
      },
    ],
    rows: [
      ...pagerRow(page, (number) => encodeId('war.record', { war, page: number })),
      ...buttonRow(button('Download', encodeId('war.download', { war }))),
    ],
  };
}

export function recordFileView(war: number, moves: readonly MoveRecord[]): Message {
  const rows = moves.map((move) => {
    const { fell, method, words } = decidedBy(move.rule);
    return [
      move.number,
      move.attackerName,
      move.hasWand === null ? '' : gearWords('wand', move.hasWand),
      move.victimName,
      move.hasShield === null ? '' : gearWords('shield', move.hasShield),
      fell ? 'falls' : 'blocked',
      `${method}()`,
      words ?? '',
    ];
  });
  const header = ['move', 'attacker', 'wand', 'victim', 'shield', 'outcome', 'method', 'words'];
  const description = `War ${war}: ${count(moves.length, 'move')}. The record keeps ${KEPT}.`;
  return {
    embeds: [{ color: COLORS.war, description }],
    files: [{ name: `war-${war}.csv`, content: toCsvFile([header, ...rows]) }],
  };
}

const EXPLANATIONS: Partial<Record<Rule, (move: MoveRecord) => string>> = {
  fell: ({ attackerType, victimType, hasShield }) =>
    `\`${attackerType}.kill()\` calls the victim's \`die()\`. ${
      hasShield === false
        ? 'With no shield, `Elf.die()` passes the call up to'
        : `\`${victimType}\` has no defence: it inherits`
    } \`MagicalCreature.die()\`, which sets \`alive\` to false.`,
  'no-license': ({ attackerType }) =>
    `Elves and goblins cannot kill. \`${attackerType}\` leaves the attack to \`MagicalCreature.kill()\`, which always refuses.`,
  'too-young': () =>
    `A dragon under ${Dragon.ADULT_AGE} cannot kill. \`Dragon.kill()\` overrides \`MagicalCreature.kill()\` and checks the age first.`,
  immortal: () =>
    'Nobody kills a dragon. `Dragon.die()` overrides `MagicalCreature.die()` and always refuses.',
  shield: () =>
    'A shield stops every attacker. `Elf.die()` overrides `MagicalCreature.die()` and checks for one first.',
  'no-wand': () =>
    'A genie needs a wand. `Genie.kill()` overrides `MagicalCreature.kill()` and checks for one first.',
  'fellow-genie': () =>
    "A genie spares other genies. `Genie.kill()` overrides `MagicalCreature.kill()` and checks the victim's class.",
};

/** Each move, with its rule and the method that decided it. */
export function whyView(war: number, range: MoveRange, page: Page<MoveRecord>): Message {
  const explained = page.items.map((move) => {
    const outcome = move.rule === 'fell' ? '💥 **It falls.**' : '**Blocked.**';
    return `${attackLine(move)}\n${outcome} ${EXPLANATIONS[move.rule]?.(move) ?? ''}`;
  });
  return {
    embeds: [
      {
        color: COLORS.war,
        title: 'Why it went that way',
        description: explained.join('\n\n'),
        footer: { text: `${pageLabel(page)} · play on with /war` },
      },
    ],
    rows: pagerRow(page, (number) => encodeId('war.why', { war, ...range, page: number })),
  };
}
