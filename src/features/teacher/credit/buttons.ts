import { buttonRow, notice } from '../../../platform/discord/components.js';
import type { Buttons } from '../../../platform/discord/handler.js';
import { overClicked, toModal, toReader, toUser } from '../../../platform/discord/reply.js';
import { itemAt } from '../../../platform/lists.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { TeacherParts } from '../parts.js';
import { NOBODY, type CREDIT_ACTIONS } from './actions.js';
import { creditCard, excuseReply, typedIdView } from './replies.js';
import { undoAnnouncement, undoneView } from './views/excuses.js';
import { idModal, idRecordView, linkButton } from './views/links.js';

export const CREDIT_BUTTONS: Buttons<typeof CREDIT_ACTIONS, TeacherParts> = {
  'credit.form': { access: 'read', run: () => toModal(idModal) },
  'credit.link': {
    access: 'personal',
    run: (click, teacher) => toReader(click, typedIdView(click, teacher, click.fields.id ?? '')),
  },
  'credit.change': {
    access: 'personal',
    run: (click, teacher) => {
      const result = teacher.links.confirmChange(click, click.args.confirmation);
      return overClicked(creditCard(click, teacher, result));
    },
  },
  'credit.unlink': {
    access: 'personal',
    run: (click, { links }) => {
      const id = links.withdraw(click);
      return overClicked((t) => notice(t('credit-withdrawn', { id }), buttonRow(linkButton(t))));
    },
  },
  'credit.contested': {
    access: 'staff',
    run: ({ guildId, userId }, { links }) => {
      const [campusId] = links.contestedIds(guildId);
      if (campusId === undefined) throw new Refusal('credit-contest-over');
      const record = links.lookUp(guildId, campusId);
      return toUser((t) => idRecordView(t, record, userId));
    },
  },
  'credit.settle': {
    access: 'staff',
    run: (click, { links }) => {
      const picked = itemAt(click.values, 0);
      const record = links.settle(click, click.args.claimant, picked === NOBODY ? null : picked);
      const hasMore = links.contestedIds(click.guildId).length > 0;
      return overClicked((t) => idRecordView(t, record, click.userId, hasMore));
    },
  },
  'credit.excuse': {
    access: 'staff',
    run: (click, { excuses }) => excuseReply(overClicked, click, excuses.excuse(click, click.args)),
  },
  'credit.no-excuse': {
    access: 'staff',
    run: () => overClicked((t) => notice(t('excuse-declined'))),
  },
  'credit.unexcuse': {
    access: 'staff',
    run: (click, { excuses }) => {
      const excuse = excuses.undo(click, { ...click.args, memberId: click.args.member ?? null });
      return overClicked(
        (t) => undoneView(t, excuse),
        excuse.memberId === null ? (t) => undoAnnouncement(t, excuse) : undefined,
      );
    },
  },
};
