import { Dragon } from '../../../exercises/war/dragon.js';
import type { GearItem } from '../../../exercises/war/gear.js';
import { button, buttonRow, pageLabel, pagerRow } from '../../../platform/discord/components.js';
import { firstThatFits } from '../../../platform/discord/phone-fit.js';
import type { Message } from '../../../platform/discord/reply.js';
import type { Page } from '../../../platform/lists.js';
import { toCsvFile } from '../../../platform/tables/csv.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { MOVES_KEPT, type MoveRange, type MoveRecord } from '../history.js';
import type { CreatureClass } from '../types/creature-class.js';
import { attackLine, moveLine, narrator, outcomeOf, resultOf, tellings } from './narration.js';
import { sceneText } from './scene.js';
import { detailsButton } from './state.js';

export const RECORD_PAGE = 5;
export const WHY_PAGE = 2;
/** A new type's move comes with its code. */
export const WHY_PAGE_WITH_CODE = 1;

export function recordView(t: Translator, war: number, page: Page<MoveRecord>): Message {
  const narrate = narrator(t, page.items);
  const text =
    page.total > MOVES_KEPT
      ? t.plain('war-record-footer', { page: pageLabel(page), kept: MOVES_KEPT })
      : t.plain.show(pageLabel(page));
  const rows = [
    ...pagerRow(t, page, (number) => encodeId('war.record', { war, page: number })),
    ...buttonRow(
      detailsButton(t, war),
      button(t.plain('war-button-download'), encodeId('war.download', { war })),
    ),
  ];
  return firstThatFits(tellings(page.items.length, page.items.length), (telling) => ({
    embeds: [
      {
        color: COLORS.war,
        title: t('war-record-title', { war: String(war) }),
        description: lines(...narrate(telling)) || t('war-record-empty'),
        footer: { text },
      },
    ],
    rows,
  }));
}

export function recordFileView(t: Translator, war: number, moves: readonly MoveRecord[]): Message {
  const rows = moves.map((move) => {
    const { method, words } = outcomeOf(move) ?? decidingIn(move);
    return [
      move.number,
      move.attackerName,
      gearCell('wand', move.hasWand),
      move.victimName,
      gearCell('shield', move.hasShield),
      resultOf(move),
      method && `${method}()`,
      words ?? '',
    ];
  });
  const header = ['move', 'attacker', 'wand', 'victim', 'shield', 'outcome', 'method', 'words'];
  const description = t('war-record-file', {
    war: String(war),
    count: moves.length,
    kept: MOVES_KEPT,
  });
  return {
    embeds: [{ color: COLORS.war, description }],
    files: [{ name: `war-${war}.csv`, content: toCsvFile([header, ...rows]) }],
  };
}

/** The last `kill` or `die` that ran, and all that was said. */
function decidingIn({ scene }: MoveRecord): { method: string; words: string } {
  const call = scene?.calls.findLast(({ method }) => method === 'kill' || method === 'die');
  return {
    method: call ? `${call.declaredIn}.${call.method}` : '',
    words: scene?.speech.map(({ words }) => words).join(' / ') ?? '',
  };
}

function gearCell(item: GearItem, isHeld: boolean | null): string {
  if (isHeld === null) return '';
  return isHeld ? item : `no ${item}`;
}

/** Types are named as classes here, so they stay English. */
function explanation(
  t: Translator,
  { rule, attackerType, victimType, hasShield }: MoveRecord,
): string | null {
  switch (rule) {
    case 'fell':
      return hasShield === false
        ? t('war-why-fell-no-shield', { attackerType })
        : t('war-why-fell', { attackerType, victimType });
    case 'no-license':
      return t('war-why-no-license', { attackerType });
    case 'too-young':
      return t('war-why-too-young', { age: Dragon.ADULT_AGE });
    case 'immortal':
    case 'shield':
    case 'no-wand':
    case 'fellow-genie':
      return t(`war-why-rule-${rule}`);
    default:
      return null; // The other rules refuse attacks that a war never draws.
  }
}

/** A move, with its rule and the method that decided it. */
export function explainedMove(
  t: Translator,
  move: MoveRecord,
  classes: readonly CreatureClass[] = [],
): string {
  if (outcomeOf(move)) return lines(attackLine(t, move), explanation(t, move));
  return lines(moveLine(t, move), move.scene && sceneText(t, move.scene, classes));
}

export function whyView(
  t: Translator,
  war: number,
  range: MoveRange,
  page: Page<MoveRecord>,
  classes: readonly CreatureClass[],
): Message {
  const explained = page.items.map((move) => explainedMove(t, move, classes));
  // A reply with no pager gets the lab's button from that sentence.
  const leadsToLab = classes.length === 0 && page.pageCount === 1;
  return {
    embeds: [
      {
        color: COLORS.war,
        title: t('war-why-title'),
        description: [...explained, ...(leadsToLab ? [t('war-why-lab')] : [])].join('\n\n'),
        footer: { text: t.plain.show(pageLabel(page)) },
      },
    ],
    rows: pagerRow(t, page, (number) => encodeId('war.why', { war, ...range, page: number })),
  };
}
