// The replies that commands and buttons share.
import type { Import } from '../../classroom/importing.js';
import { createCreature } from '../../exercises/war/create-creature.js';
import { toChannel, toUser, type Reply } from '../../platform/discord/reply.js';
import type { Request } from '../../platform/discord/request.js';
import { inSlices } from '../../platform/slices.js';
import { phrase } from '../../platform/text/phrase.js';
import { encodeId } from './actions.js';
import type { WarParts } from './parts.js';
import { ROSTER_TABLE, type RosterRow } from './roster-table.js';
import type { EndingQuestion, RosterChange } from './roster.js';
import { matchUpsOf } from './rules/match-ups.js';
import { warView } from './views/report.js';
import {
  endingQuestionView,
  rosterAnnouncement,
  rosterChangeView,
  type ChangeExtras,
} from './views/roster.js';
import type { PlayRequest } from './war-game.js';

export function playWar(request: Request, { game }: WarParts, order: PlayRequest): Reply {
  const report = game.play(request, order);
  return toChannel((t) => warView(t, report));
}

export function tellChange(change: RosterChange, extras: ChangeExtras = {}, send = toUser): Reply {
  return send((t) => rosterChangeView(t, change, extras), rosterAnnouncement(change));
}

export function tellChangeOrAsk(
  { userId }: Request,
  result: RosterChange | EndingQuestion,
  extras: ChangeExtras = {},
  send = toUser,
): Reply {
  if ('confirmationId' in result)
    return toUser((t) => endingQuestionView(t, result, userId, extras.note));
  return tellChange(result, extras, send);
}

export function rosterImport(
  request: Request,
  { roster, classroom }: WarParts,
): Import<keyof typeof ROSTER_TABLE.columns, RosterRow> {
  return {
    format: ROSTER_TABLE,
    wording: {
      title: phrase('war-roster-replace-title'),
      effect: phrase('war-roster-replace-effect'),
      confirmId: (confirmation, owner) => encodeId('roster.replace', { confirmation }, owner),
    },
    prepare: (entries) => {
      const goblinsHunt = classroom.storedSettings(request.guildId)?.hasGoblinHunt ?? false;
      return inSlices(entries, (entry) => matchUpsOf(createCreature(entry), { goblinsHunt }));
    },
    merge: (entries, note) => tellChangeOrAsk(request, roster.merge(request, entries), { note }),
    previewReplace: (entries) => roster.previewReplace(request, entries),
  };
}
