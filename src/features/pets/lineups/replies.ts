import type { Caller } from '../../../classroom/caller.js';
import { overClicked, type Reply, type View } from '../../../platform/discord/reply.js';
import type { Value } from '../../../platform/text/phrase.js';
import type { PetParts } from '../parts.js';
import { showingEvolution } from '../views/evolution.js';
import type { PlayedDuel } from './duels.js';
import { endedView, invitationView, stillOpenView } from './views/challenges.js';
import { duelListView } from './views/list.js';
import { orderingView } from './views/ordering.js';
import { ownResultView, resultAnnouncement } from './views/results.js';

const DUELS_A_PAGE = 5;

/** What /pet duel and a rematch open. */
export function beginDuel(
  caller: Caller,
  { lineups }: PetParts,
  rivalId: string,
  name?: Value,
): View {
  const begun = lineups.duels.begin(caller, rivalId, name);
  return (t) => ('squad' in begun ? orderingView(t, begun) : stillOpenView(t, begun));
}

export function duelList(caller: Caller, { lineups }: PetParts, number: number): View {
  const page = lineups.records.page(caller, { number, size: DUELS_A_PAGE });
  return (t) => duelListView(t, page, caller.userId);
}

/** One duel as it stands, for either of its members. Opening how it ended takes it off their card. */
export function showDuel(
  caller: Caller,
  { lineups: { records }, classroom }: PetParts,
  id: string,
): View {
  const duel = records.find(caller, id);
  if (duel.result) {
    records.noteSeen(caller, duel);
    const result = records.resultReport(caller, duel, duel.result);
    const next = classroom.agenda.nextAfter(caller, 'duels');
    return (t) => ownResultView(t, result, caller.userId, next);
  }
  const report = records.report(caller, duel);
  if (report.stage !== 'open') {
    records.noteSeen(caller, duel);
    return (t) => endedView(t, report);
  }
  return (t) =>
    duel.memberId === caller.userId ? stillOpenView(t, report) : invitationView(t, report);
}

/** The class sees the result too, and the challenger is notified, since they may be away. */
export function tellPlayed(
  caller: Caller,
  { classroom }: PetParts,
  { report, growth }: PlayedDuel,
): Reply {
  const next = classroom.agenda.nextAfter(caller, 'duels');
  return overClicked(
    (t) => ownResultView(t, report, caller.userId, next),
    (t) => showingEvolution(t, resultAnnouncement(t, report), growth),
  );
}
