// The replies that commands and buttons share.
import type { Import } from '../../classroom/importing.js';
import { matching } from '../../platform/discord/choices.js';
import type { Choice, Typing } from '../../platform/discord/command.js';
import { MAX_OPTIONS } from '../../platform/discord/components.js';
import { toChannel, toUser, type Reply, type View } from '../../platform/discord/reply.js';
import type { Request } from '../../platform/discord/request.js';
import { phrase } from '../../platform/text/phrase.js';
import { isLabel } from '../../platform/text/typing.js';
import { encodeId } from './actions.js';
import { duelListButton } from './lineups/views/challenges.js';
import type { PetParts } from './parts.js';
import { tagOf, type Growth, type Pet } from './pet.js';
import type { BattleReport } from './referee.js';
import type { Species } from './rules/species.js';
import type { SpeciesChange } from './species-book.js';
import { SPECIES_TABLE } from './species-table.js';
import { battleView } from './views/battle.js';
import { evolutionView, progressView, showingEvolution } from './views/evolution.js';
import { duelButton, elementText } from './views/parts.js';
import { petCardView, petListView, releaseQuestionView, startersView } from './views/pets.js';
import { speciesChangeView } from './views/species.js';

/** Someone with no pet is offered starters instead. */
export function withPet(request: Request, { owned, species }: PetParts, reply: () => Reply): Reply {
  if (owned.active(request)) return reply();
  const starters = species.starters(request.guildId);
  return toUser((t) => startersView(t, starters));
}

/** Adds an evolution to a reply, and tells the class too if they cannot see that reply. */
export function withEvolution(
  send: (view: View) => Reply,
  view: View,
  growth: Growth | null | undefined,
  isPrivate: boolean,
): Reply {
  const element = growth?.didEvolve && growth.after.element;
  if (!element) return send(view);
  const evolution: View = (t) => evolutionView(t, growth, element);
  return {
    ...send((t) => showingEvolution(t, view(t), growth)),
    announcement: isPrivate ? evolution : undefined,
  };
}

export function petChoices(
  { t, typed }: Pick<Typing, 't' | 'typed'>,
  pets: readonly Pet[],
): Choice[] {
  return matching(
    typed,
    pets.map((pet) => ({
      name: t('pets-pet-choice', { tag: tagOf(pet), level: pet.level, species: pet.species.name }),
      value: tagOf(pet),
    })),
  );
}

/** The value of the suggestion that stands for those which do not fit. */
const MORE_SPECIES = '(more)';

export function asksForMoreSpecies(typed: string): boolean {
  return typed === MORE_SPECIES || isLabel(typed, phrase('pets-species-more'));
}

export function speciesChoices(
  { t, typed }: Pick<Typing, 't' | 'typed'>,
  all: readonly Species[],
): Choice[] {
  const choices = matching(
    typed,
    all.map(({ name, hp, attack, element }) => ({
      name: element
        ? t('pets-species-choice', { name, hp, attack, element: elementText(element) })
        : t('pets-species-choice-no-element', { name, hp, attack }),
      value: name,
    })),
  );
  if (choices.length < MAX_OPTIONS) return choices;
  return choices.with(-1, { name: t('pets-species-more'), value: MORE_SPECIES });
}

/** @param isAskedInPrivate A button on a private message posts no wild battle in the channel. */
export function postBattle(report: BattleReport, isAskedInPrivate = false): Reply {
  const { ending, wildPetId } = report;
  const isPrivate = report.isPrivate || (isAskedInPrivate && wildPetId !== null);
  const send = isPrivate ? toUser : toChannel;
  return withEvolution(send, (t) => battleView(t, report), ending?.reward?.growth, isPrivate);
}

export function showProgress(
  request: Request,
  { battles }: PetParts,
  pet: Pet,
  isAskedInPrivate = false,
): Reply {
  const progress = battles.progress(request, pet);
  const send = progress.isPrivate || isAskedInPrivate ? toUser : toChannel;
  return send((t) => progressView(t, progress));
}

export function petList(request: Request, { owned, referee, lineups }: PetParts): View {
  const all = owned.petsOf(request);
  const energy = referee.energy(request);
  const duels = lineups.records.hasAny(request) ? duelListButton : duelButton;
  return (t) => petListView(t, all, request.userId, energy, duels(t));
}

export function askToRelease(request: Request, pets: PetParts, pet: Pet): View {
  const lineup = pets.lineups.duels.needing(request, pet.id);
  const rivals = [
    ...(lineup ? [lineup.names[1]] : []),
    ...pets.challenges.rivalsOf(request, pet.id),
  ];
  const confirmationId = pets.owned.askToRelease(request, pet);
  return (t) => releaseQuestionView(t, pet, confirmationId, rivals);
}

export function tellAdopted({ userName }: Request, adopted: Pet, send = toChannel): Reply {
  return send((t) =>
    petCardView(t, adopted, userName, phrase('pets-adopted', { owner: userName })),
  );
}

export function tellChosen({ userName }: Request, chosen: Pet, send = toUser): Reply {
  return send((t) => petCardView(t, chosen, userName, phrase('pets-chosen')));
}

export function tellSpeciesChange(change: SpeciesChange, send = toUser): Reply {
  return send((t) => speciesChangeView(t, change));
}

export function speciesImport(
  request: Request,
  { species }: PetParts,
): Import<keyof typeof SPECIES_TABLE.columns, Species> {
  return {
    format: SPECIES_TABLE,
    wording: {
      title: phrase('pets-replace-species-title'),
      effect: phrase('pets-replace-species-effect'),
      confirmId: (confirmation, owner) => encodeId('species.replace', { confirmation }, owner),
    },
    merge: (entries, note) => {
      const change = species.merge(request, entries);
      return toUser((t) => speciesChangeView(t, change, note));
    },
    previewReplace: (entries) => species.previewReplace(request, entries),
  };
}
