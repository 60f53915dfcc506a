// The replies that commands and buttons share.
import type { Import } from '../../classroom/importing.js';
import { toChannel, toUser, type Reply } from '../../platform/discord/reply.js';
import type { Request } from '../../platform/discord/request.js';
import { phrase } from '../../platform/text/phrase.js';
import { encodeId } from './actions.js';
import type { WarParts } from './parts.js';
import { rosterTableWith, type ROSTER_TABLE, type RosterRow } from './roster-table.js';
import type { EndingQuestion, RosterChange } from './roster.js';
import { BUILT_IN_TYPES } from './types/creature-class.js';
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
  { roster, classroom, types }: WarParts,
): Import<keyof typeof ROSTER_TABLE.columns, RosterRow> {
  const { guildId } = request;
  const known = classroom.storedSettings(guildId)
    ? classroom.transactions.read(request, () => types.names(guildId))
    : BUILT_IN_TYPES;
  return {
    format: rosterTableWith(known),
    wording: {
      title: phrase('war-roster-replace-title'),
      effect: phrase('war-roster-replace-effect'),
      confirmId: (confirmation, owner) => encodeId('roster.replace', { confirmation }, owner),
    },
    merge: (entries, note) => tellChangeOrAsk(request, roster.merge(request, entries), { note }),
    previewReplace: (entries) => roster.previewReplace(request, entries),
  };
}
