import { confirmRow } from '../../../../classroom/views/confirmation.js';
import {
  button,
  buttonRow,
  MAX_OPTIONS,
  notice,
  selectRow,
  type Button,
} from '../../../../platform/discord/components.js';
import type { Message, Modal, Row } from '../../../../platform/discord/reply.js';
import { COLORS, firstFew, lines } from '../../../../platform/text/format.js';
import { memberMention, phrase, type Phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId, NOBODY } from '../actions.js';
import type { Candidate, IdRecord, LinkQuestion, MissedLink } from '../links.js';

export function linkButton(t: Translator, key = 'credit-link-button'): Button {
  return button(t.plain(key), encodeId('credit.form', {}), 'primary');
}

export function idModal(t: Translator): Modal {
  const field = {
    name: 'id',
    label: t.plain('credit-id-label'),
    description: t.plain('credit-id-hint'),
  };
  return { id: encodeId('credit.link', {}), title: t.plain('credit-id-label'), fields: [field] };
}

export function missedIdView(t: Translator, { kind, campusId, triesLeft }: MissedLink): Message {
  const description = lines(
    t(`credit-missed-${kind}`, { id: campusId }),
    t('credit-tries-left', { count: triesLeft }),
  );
  return {
    embeds: [{ color: COLORS.warning, description }],
    rows: buttonRow(triesLeft > 0 && linkButton(t, 'credit-other-id-button')),
  };
}

export function changeLinkView(
  t: Translator,
  { campusId, oldId, confirmationId }: LinkQuestion,
  owner: string,
): Message {
  const id = encodeId('credit.change', { confirmation: confirmationId }, owner);
  return notice(
    t('credit-change-question', { id: campusId, old: oldId }),
    confirmRow(t, t.plain('credit-change-button'), id),
  );
}

export function unlinkedView(t: Translator, name: string, campusId: string): Message {
  return notice(t('credit-unlinked', { name, id: campusId }));
}

function who({ name, memberId }: Candidate): Phrase {
  return phrase('credit-member', { name, mention: memberMention(memberId) });
}

/** What staff see of an id. @param hasMore Another id is contested. */
export function idRecordView(
  t: Translator,
  record: IdRecord,
  owner: string,
  hasMore = false,
): Message {
  const { campusId: id, isListed, holder, claimants } = record;
  const description = lines(
    holder
      ? t('credit-id-held-by', { id, member: who(holder) })
      : t(isListed ? 'credit-id-free' : 'credit-id-not-on-list', { id }),
    '',
    claimants.length > 0 && t('credit-id-contested', { members: firstFew(claimants.map(who), 10) }),
    claimants.length === 0 && holder && t('credit-how-to-free'),
  );
  return notice(description, [
    ...ownerMenu(t, record, owner),
    ...buttonRow(
      hasMore &&
        button(t.plain('credit-contested-button'), encodeId('credit.contested', {}, owner)),
    ),
  ]);
}

function ownerMenu(t: Translator, { holder, claimants, isListed }: IdRecord, owner: string): Row[] {
  const [first] = claimants;
  if (!first) return [];
  const options = [...(holder ? [holder] : []), ...(isListed ? claimants : [])]
    .slice(0, MAX_OPTIONS - 1)
    .map((each) => ({
      label: t.plain.show(each.name),
      value: each.memberId,
      // Two members can have one name.
      description: t.plain(each === holder ? 'credit-owner-holds' : 'credit-owner-asked', {
        id: each.memberId,
      }),
    }));
  return selectRow(
    encodeId('credit.settle', { claimant: first.memberId }, owner),
    t.plain('credit-owner-menu'),
    [...options, { label: t.plain('credit-owner-nobody'), value: NOBODY }],
  );
}
