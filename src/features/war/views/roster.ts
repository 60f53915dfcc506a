import { confirmRow } from '../../../classroom/views/confirmation.js';
import { csvView } from '../../../classroom/views/imports.js';
import { button, buttonRow, joined, notice } from '../../../platform/discord/components.js';
import type { Message, View } from '../../../platform/discord/reply.js';
import { COLORS, firstFew, lines } from '../../../platform/text/format.js';
import type { Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { CreatureRecord } from '../history.js';
import { rosterCells } from '../roster-table.js';
import type { EndingQuestion, RosterChange } from '../roster.js';
import { cancelledText } from './predictions.js';
import { newWarView } from './report.js';
import { detailsButton, playButton, whyNoWar } from './state.js';

export interface ChangeExtras {
  readonly note?: Phrase | null;
  /** The member who is offered the removal of the sample creatures, if any are left. */
  readonly offerTo?: string;
}

/** What staff see after changing the roster. */
export function rosterChangeView(
  t: Translator,
  change: RosterChange,
  extras: ChangeExtras = {},
): Message {
  const { action, state, isNewWar } = change;
  const samples = extras.offerTo ? state.roster.filter(({ isSample }) => isSample).length : 0;
  const warning = whyNoWar(t, state) ?? (state.winners && t('war-roster-ends-war'));
  const description = lines(
    t.show(action),
    extras.note && t.show(extras.note),
    isNewWar
      ? t('war-roster-new-war', { war: String(state.number), count: state.roster.length })
      : t('war-roster-same-war', { war: String(state.number), count: state.survivorCount }),
    warning && `\n⚠️ ${warning}`,
    '',
    samples > 0 && t('war-roster-samples-left', { count: samples }),
  );
  return {
    embeds: [{ color: COLORS.war, title: t('war-roster-title'), description }],
    rows: buttonRow(
      playButton(t, state),
      detailsButton(t, state.number),
      extras.offerTo !== undefined &&
        button(t.plain('war-button-types'), encodeId('types.list', { page: 1 }, extras.offerTo)),
      samples > 0 &&
        button(
          t.plain('war-button-remove-samples'),
          encodeId('roster.samples', {}, extras.offerTo),
        ),
    ),
  };
}

export function endingQuestionView(
  t: Translator,
  { confirmationId, running, leaving, isRenewal }: EndingQuestion,
  owner: string,
  note?: Phrase | null,
): Message {
  const description = lines(
    isRenewal
      ? t('war-renew-effect', { war: String(running.number), count: running.moveCount })
      : t('war-ending-effect', { war: String(running.number) }),
    leaving.length > 0 &&
      t('war-renew-leaving', { count: leaving.length, names: firstFew(leaving, 10) }),
    note && t.show(note),
  );
  return {
    embeds: [{ color: COLORS.warning, title: t('war-renew-title'), description }],
    rows: confirmRow(
      t,
      t.plain(isRenewal ? 'war-button-start-new' : 'war-button-end-war'),
      encodeId('roster.renew', { confirmation: confirmationId }, owner),
    ),
  };
}

/** What the class should know of a roster change, if anything. */
export function rosterAnnouncement(change: RosterChange): View | undefined {
  const { state, isNewWar, cancelledPredictions: count } = change;
  if (isNewWar) {
    return (t) =>
      joined(newWarView(t, state), count > 0 && notice(cancelledText(t, count, 'new-war')));
  }
  return count > 0 ? (t) => notice(cancelledText(t, count, 'roster')) : undefined;
}

export function rosterFileView(t: Translator, roster: readonly CreatureRecord[]): Message {
  const description = t('war-roster-file', { count: roster.length });
  return csvView(description, 'roster.csv', rosterCells(roster));
}
