import type { CreatureRecord } from '../../app/war/chronicle.js';
import type { RosterChange } from '../../app/war/roster-desk.js';
import { count } from '../../domain/text.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message } from '../../interaction/reply.js';
import { rosterCells } from '../../tables/roster-table.js';
import { button, buttonRow, joined, notice } from '../components.js';
import { COLORS, escape, lines } from '../format.js';
import { csvView } from '../imports.js';
import { cancelledText } from './predictions.js';
import { newWarView } from './report.js';
import { creaturesButton, playButton, survivorsOf, whyNoWar } from './standing.js';

export interface ChangeExtras {
  readonly note?: string | null;
  /** The member who is offered the removal of the sample creatures, if any are left. */
  readonly offerTo?: string;
}

/** What staff see after changing the roster. */
export function rosterChangeView(change: RosterChange, extras: ChangeExtras = {}): Message {
  const { action, state, isNewWar } = change;
  const samples = extras.offerTo ? state.roster.filter(({ isSample }) => isSample).length : 0;
  const warning =
    whyNoWar(state) ?? (state.honours && 'Nobody left can kill another, so this war is over.');
  const description = lines(
    `${escape(action)}.`,
    extras.note,
    isNewWar
      ? `War ${state.number} begins, with ${count(state.roster.length, 'creature')} standing.`
      : `War ${state.number} has ${count(survivorsOf(state).length, 'survivor')}.`,
    warning && `\n⚠️ ${warning}`,
    samples > 0 &&
      `\nThe roster still has ${count(samples, 'sample creature')}. Removing them starts a new war.`,
  );
  return {
    embeds: [{ color: COLORS.war, title: 'Roster', description }],
    rows: buttonRow(
      playButton(state),
      creaturesButton(state.number),
      samples > 0 && button('Remove samples', encodeId('roster.samples', {}, extras.offerTo)),
    ),
  };
}

/** What the class should know of a roster change, if anything. */
export function rosterAnnouncement(change: RosterChange): Message | undefined {
  const { state, isNewWar, cancelledPredictions } = change;
  const cause = isNewWar ? 'a new war has begun' : 'the roster changed';
  const cancelled = cancelledPredictions > 0 && notice(cancelledText(cancelledPredictions, cause));
  return isNewWar ? joined(newWarView(state), cancelled) : cancelled || undefined;
}

export function rosterFileView(roster: readonly CreatureRecord[]): Message {
  const description = `The roster has ${count(roster.length, 'creature')}. Edit the file in any spreadsheet, and bring it back with **/roster import**.`;
  return csvView(description, 'roster.csv', rosterCells(roster));
}
