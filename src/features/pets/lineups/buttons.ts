import type { Caller } from '../../../classroom/caller.js';
import type { Buttons } from '../../../platform/discord/handler.js';
import { overClicked, toReader, toUser, type Reply } from '../../../platform/discord/reply.js';
import type { ClickRequest } from '../../../platform/discord/request.js';
import type { PetParts } from '../parts.js';
import { withPet } from '../replies.js';
import { likelyRivals } from '../rivals.js';
import type { LINEUP_ACTIONS } from './actions.js';
import type { Draft } from './orderings.js';
import { beginDuel, duelList, showDuel, tellPlayed } from './replies.js';
import {
  challengeAnnouncement,
  endedAnnouncement,
  endedView,
  forgottenView,
  sentView,
} from './views/challenges.js';
import { rivalsView } from './views/list.js';
import { orderingView, rulesView } from './views/ordering.js';

/** A press on a challenge that has ended makes its message say so. Its players also get a result. */
function closeIfEnded(
  click: Caller & { isOnPrivateMessage: boolean },
  pets: PetParts,
  id: string,
): Reply | undefined {
  const ended = pets.lineups.records.findPublic(click, id);
  if (!ended) return overClicked(forgottenView);
  if (ended.stage === 'open') return undefined;
  const own = ended.userIds.includes(click.userId) ? showDuel(click, pets, id) : undefined;
  if (own && click.isOnPrivateMessage) return overClicked(own);
  return { ...overClicked((t) => endedView(t, ended)), aside: ended.result ? own : undefined };
}

/** A button's id holds its pick. A menu's holds only those before it. */
function draftOf({ args, values }: ClickRequest<Draft>): Draft {
  return { stamp: args.stamp, picks: args.picks + values.join('') };
}

export const LINEUP_BUTTONS: Buttons<typeof LINEUP_ACTIONS, PetParts> = {
  'lineup.rivals': {
    access: 'read',
    run: (click, pets) =>
      withPet(click, pets, () => {
        const rivals = likelyRivals(pets.classroom, pets.owned, click);
        return toUser((t) => rivalsView(t, rivals, click.userId));
      }),
  },
  'lineup.rules': {
    access: 'read',
    run: ({ args, userId }) => overClicked((t) => rulesView(t, args.rival, userId)),
  },
  'lineup.begin': {
    access: 'play',
    run: (click, pets) =>
      toReader(click, beginDuel(click, pets, click.args.rival ?? click.values[0] ?? '')),
  },
  'lineup.order': {
    access: 'play',
    run: (click, { lineups }) => {
      const ordering = lineups.duels.orderChallenge(click, click.args.rival, draftOf(click));
      return overClicked((t) => orderingView(t, ordering));
    },
  },
  'lineup.send': {
    access: 'play',
    run: (click, { lineups, classroom }) => {
      const sent = lineups.duels.send(click, click.args.rival, click.args);
      const next = classroom.agenda.nextAfter(click, 'duels');
      return overClicked(
        (t) => sentView(t, sent, next),
        (t) => challengeAnnouncement(t, sent),
      );
    },
  },
  'lineup.answer': {
    access: 'play',
    run: (click, pets) => {
      const closed = closeIfEnded(click, pets, click.args.duel);
      if (closed) return closed;
      if (pets.lineups.records.find(click, click.args.duel).memberId === click.userId)
        return toReader(click, showDuel(click, pets, click.args.duel));
      const ordering = pets.lineups.duels.orderAnswer(click, click.args.duel);
      return toReader(click, (t) => orderingView(t, ordering));
    },
  },
  'lineup.order-answer': {
    access: 'play',
    run: (click, { lineups }) => {
      const ordering = lineups.duels.orderAnswer(click, click.args.duel, draftOf(click));
      return overClicked((t) => orderingView(t, ordering));
    },
  },
  'lineup.fight': {
    access: 'play',
    run: (click, pets) =>
      tellPlayed(click, pets, pets.lineups.duels.fight(click, click.args.duel, click.args)),
  },
  'lineup.decline': {
    access: 'play',
    run: (click, pets) => {
      const closed = closeIfEnded(click, pets, click.args.duel);
      if (closed) return closed;
      const ended = pets.lineups.duels.decline(click, click.args.duel);
      // An edit notifies nobody, and one of a private message leaves the public one as it was.
      const isNews = ended.stage === 'declined' || click.isOnPrivateMessage;
      return overClicked(
        (t) => endedView(t, ended),
        isNews ? (t) => endedAnnouncement(t, ended) : undefined,
      );
    },
  },
  'lineup.show': {
    access: 'personal',
    run: (click, pets) =>
      toReader(click, showDuel(click, pets, click.args.duel ?? click.values[0] ?? '')),
  },
  'lineup.list': {
    access: 'read',
    run: (click, pets) => toReader(click, duelList(click, pets, click.args.page)),
  },
};
