import type { AgendaItem } from '../../../../classroom/hooks.js';
import { cardButton, nextButton } from '../../../../classroom/views/agenda.js';
import { button, buttonRow, notice, type Button } from '../../../../platform/discord/components.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { memberMention, moment } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import type { DuelLimit } from '../../rewards.js';
import { limitLines } from '../../views/challenge.js';
import { duelButton } from '../../views/parts.js';
import { lineupId } from '../actions.js';
import type { SentChallenge } from '../duels.js';
import { DAYS_KEPT, type DuelReport } from '../records.js';

export function duelListButton(t: Translator): Button {
  return button(t.plain('lineup-button-list'), lineupId('lineup.list', { page: 1 }));
}

export function declineButton(t: Translator, duel: string): Button {
  return button(t.plain('pets-button-decline'), lineupId('lineup.decline', { duel }));
}

export function invitationView(
  t: Translator,
  { id: duel, names, expiresAt }: DuelReport,
  limits: readonly DuelLimit[] = [],
): Message {
  const description = lines(
    t('lineup-invitation', {
      challenger: names[0],
      rival: names[1],
      date: moment(expiresAt, 'f'),
      when: moment(expiresAt),
    }),
    ...limitLines(t, limits),
  );
  return {
    embeds: [{ color: COLORS.pets, title: t('lineup-invitation-title'), description }],
    rows: buttonRow(
      button(t.plain('lineup-button-answer'), lineupId('lineup.answer', { duel }), 'success'),
      declineButton(t, duel),
    ),
  };
}

/** Nothing edits it when its time runs out, so its one button is right at every stage. */
export function challengeAnnouncement(t: Translator, sent: SentChallenge): Message {
  const rivalId = sent.userIds[1];
  return {
    ...invitationView(t, sent, sent.limits),
    rows: buttonRow(
      button(
        t.plain('lineup-button-open'),
        lineupId('lineup.answer', { duel: sent.id }),
        'primary',
      ),
    ),
    content: t('lineup-challenged', { rival: memberMention(rivalId), challenger: sent.names[0] }),
    ping: sent.shouldPing ? rivalId : undefined,
  };
}

export function sentView(
  t: Translator,
  { names, expiresAt }: DuelReport,
  next: AgendaItem | undefined,
): Message {
  return notice(
    t('lineup-sent', { name: names[1], when: moment(expiresAt) }),
    buttonRow(nextButton(t, next)),
  );
}

export function stillOpenView(t: Translator, { id: duel, names, expiresAt }: DuelReport): Message {
  const cancel = button(
    t.plain('lineup-button-cancel'),
    lineupId('lineup.decline', { duel }),
    'danger',
  );
  return notice(
    t('lineup-still-open', { name: names[1], when: moment(expiresAt) }),
    buttonRow(duelListButton(t), cancel),
  );
}

function endingText(t: Translator, { stage, names: [challenger, rival] }: DuelReport): string {
  if (stage === 'declined') return t('pets-challenge-declined', { name: rival });
  if (stage === 'expired') return t('lineup-ended-expired', { challenger, rival });
  return t(stage === 'played' ? 'lineup-ended-played' : 'lineup-ended-cancelled', {
    challenger,
    rival,
  });
}

/** A challenge that can no longer be answered. */
export function endedView(t: Translator, duel: DuelReport): Message {
  return notice(endingText(t, duel), buttonRow(duelButton(t), cardButton(t)));
}

export function forgottenView(t: Translator): Message {
  return notice(t('lineup-not-kept', { days: DAYS_KEPT }), buttonRow(duelButton(t), cardButton(t)));
}

/** Tells the channel that a challenge ended unplayed, and notifies a challenger who was declined. */
export function endedAnnouncement(t: Translator, duel: DuelReport): Message {
  const [challengerId] = duel.userIds;
  if (duel.stage !== 'declined') return notice(endingText(t, duel));
  const content = t('lineup-declined', {
    challenger: memberMention(challengerId),
    rival: duel.names[1],
  });
  return { content, ping: challengerId };
}
