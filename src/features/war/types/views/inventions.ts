// What a member sees while inventing a type.
import { codeBlock } from '../../../../classroom/java/code-views.js';
import {
  button,
  buttonRow,
  selectRow,
  type Button,
} from '../../../../platform/discord/components.js';
import { firstThatFits } from '../../../../platform/discord/phone-fit.js';
import type { Message, Modal, Row } from '../../../../platform/discord/reply.js';
import { COLORS, firstFew, lines } from '../../../../platform/text/format.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../../actions.js';
import { iconOf, moveLine } from '../../views/narration.js';
import { SHIPPED_TYPES, shippedClass, typeName, type ShippedType } from '../creature-class.js';
import type { PrivateWar, Verdict } from '../engine/jobs.js';
import type { Desk } from '../inventions.js';
import { verdictText } from './parts.js';

/** As many of these as there is room for. */
const MOVES_TOLD = [4, 3, 2, 1];

function starterRow(t: Translator): Row[] {
  const options = SHIPPED_TYPES.map((type) => ({
    label: `${iconOf(type)} ${t.plain.show(typeName(type))}`,
    value: type,
    description: t.plain(`war-lore-${type}`),
  }));
  return selectRow(encodeId('invent.read', {}), t.plain('invent-menu'), options);
}

function editButton(t: Translator, style?: 'primary'): Button {
  return button(t.plain('war-button-edit'), encodeId('invent.edit', { from: undefined }), style);
}

function backButton(t: Translator): Button {
  return button(t.plain('invent-button-mine'), encodeId('invent.open', {}));
}

export function startersView(t: Translator): Message {
  return {
    embeds: [{ color: COLORS.war, title: t('invent-title'), description: t('invent-how') }],
    rows: starterRow(t),
  };
}

export function starterView(t: Translator, from: ShippedType, hasDraft: boolean): Message {
  const description = lines(
    codeBlock(shippedClass(from).code.trim()),
    t(`war-lore-${from}`),
    '',
    t('invent-change-it'),
    hasDraft && t('invent-replaces-draft'),
  );
  return {
    embeds: [
      { color: COLORS.war, title: `${iconOf(from)} ${t.show(typeName(from))}`, description },
    ],
    rows: [
      ...starterRow(t),
      ...buttonRow(
        button(t.plain('invent-button-start'), encodeId('invent.edit', { from }), 'primary'),
        hasDraft && backButton(t),
      ),
    ],
  };
}

export function deskView(
  t: Translator,
  { draft, offered, accepted }: Desk,
  code: string,
  verdict: Verdict,
): Message {
  const type = 'javaClass' in verdict ? verdict.javaClass.name : undefined;
  const mayOffer = type !== undefined && offered === undefined && !accepted.includes(type);
  const description = lines(
    verdictText(t, verdict, code),
    '',
    accepted.length > 0 && t('invent-accepted', { names: firstFew(accepted, 5) }),
    draft?.isDeclined && t('invent-declined'),
    offered !== undefined && t('invent-waiting', { type: offered }),
    mayOffer && t('invent-next'),
  );
  const title = type === undefined ? t('invent-title-broken') : t('invent-title-named', { type });
  return {
    embeds: [{ color: type === undefined ? COLORS.warning : COLORS.war, title, description }],
    rows: buttonRow(
      type !== undefined &&
        button(t.plain('invent-button-war'), encodeId('invent.war', {}), 'primary'),
      editButton(t, type === undefined ? 'primary' : undefined),
      mayOffer && button(t.plain('invent-button-offer'), encodeId('invent.offer', {}), 'success'),
      offered !== undefined &&
        button(t.plain('invent-button-withdraw'), encodeId('invent.withdraw', {})),
      button(t.plain('invent-button-again'), encodeId('invent.choose', {})),
    ),
  };
}

export function offerForm(t: Translator): Modal {
  const field = {
    name: 'name',
    label: t.plain('invent-offer-label'),
    description: t.plain('invent-offer-hint'),
    isOptional: true,
  };
  return { id: encodeId('invent.send', {}), title: t.plain('invent-offer-title'), fields: [field] };
}

/** The last moves of the member's creature, and how it fared. */
export function privateWarView(
  t: Translator,
  type: string,
  { moves, size, champions }: PrivateWar,
): Message {
  const own = moves.filter(({ attackerId, victimId }) => attackerId === 0 || victimId === 0);
  const falls = moves.filter(({ rule }) => rule === 'fell');
  const place = falls.findIndex(({ victimId }) => victimId === 0);
  const kills = falls.filter(({ attackerId }) => attackerId === 0).length;
  const outcome = lines(
    place === -1
      ? t('invent-war-survived', { type, kills })
      : t('invent-war-fell', { type, kills, count: place }),
    champions.length > 0 && t('invent-war-champion', { names: firstFew(champions, 3) }),
  );
  const rows = buttonRow(
    button(t.plain('invent-button-another'), encodeId('invent.war', {}), 'primary'),
    editButton(t),
    backButton(t),
  );
  return firstThatFits(MOVES_TOLD, (count) => {
    const description = [
      t('invent-war-field', { type, count: size - 1 }),
      ...own.slice(-count).map((move) => moveLine(t, move)),
      outcome,
    ].join('\n\n');
    return { embeds: [{ color: COLORS.war, title: t('invent-war-title'), description }], rows };
  });
}
