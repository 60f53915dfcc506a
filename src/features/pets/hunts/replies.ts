import { startOfNextDay } from '../../../classroom/calendar.js';
import type { Caller } from '../../../classroom/caller.js';
import { buttonRow, joined } from '../../../platform/discord/components.js';
import { toReader, type Reply, type View } from '../../../platform/discord/reply.js';
import type { ClickRequest } from '../../../platform/discord/request.js';
import type { Phrase } from '../../../platform/text/phrase.js';
import type { PetParts } from '../parts.js';
import { evolutionView } from '../views/evolution.js';
import { startersView } from '../views/pets.js';
import { huntId } from './actions.js';
import { HUNT_ITEM } from './agenda.js';
import type { Hunt } from './hunts.js';
import { bookView } from './views/book.js';
import { offerView, restingView } from './views/offer.js';
import { huntButton } from './views/parts.js';
import { findsOf, firstFindView, huntsView } from './views/results.js';

/** The caller's hunt as it stands: the starters, three opponents, or the end of the day's energy. */
export function currentHunt(caller: Caller, pets: PetParts, news?: Phrase): View {
  if (!pets.owned.active(caller)) {
    const starters = pets.species.starters(caller.guildId);
    return (t) => startersView(t, starters, (species) => huntId('hunt.starter', { species }));
  }
  const offer = pets.hunts.offer(caller);
  if (offer) return (t) => offerView(t, offer, news);
  const next = pets.classroom.agenda.nextAfter(caller, HUNT_ITEM);
  const refillsAt = startOfNextDay(pets.classroom.settings(caller.guildId), caller.now);
  return (t) => restingView(t, refillsAt, next);
}

/** How some hunts went, and what comes next. The class hears only of the highlights. */
export function tellHunts(click: ClickRequest, pets: PetParts, hunts: readonly Hunt[]): Reply {
  const growth = hunts.find(({ reward }) => reward?.growth.didEvolve)?.reward?.growth;
  const { earned, noted } = findsOf(hunts);
  const find = earned[0] ?? noted[0];
  const energy = pets.hunts.energy(click);
  const after = {
    energy,
    next: energy.left === 0 ? pets.classroom.agenda.nextAfter(click, HUNT_ITEM) : undefined,
    evolution: growth,
    bookPage: find === undefined ? 1 : pets.wilderness.pageWith(click, find),
  };
  const element = growth?.after.element;
  const firsts = hunts
    .filter((hunt) => hunt.isFirstInClass)
    .map(({ prospect }) => prospect.opponent.species);
  const highlights: View = (t) =>
    joined(
      element ? evolutionView(t, growth, element) : undefined,
      firsts.length > 0 && firstFindView(t, click.userName, firsts),
      { rows: buttonRow(huntButton(t)) },
    );
  return {
    ...toReader(click, (t) => huntsView(t, hunts, after)),
    announcement: element || firsts.length > 0 ? highlights : undefined,
  };
}

export function bookPage(caller: Caller, { wilderness }: PetParts, page: number): View {
  const book = wilderness.book(caller, page);
  return (t) => bookView(t, book);
}
