import { joined } from '../../platform/discord/components.js';
import type { Buttons } from '../../platform/discord/handler.js';
import { overClicked, type Reply, type View } from '../../platform/discord/reply.js';
import type { ClickRequest } from '../../platform/discord/request.js';
import { phrase } from '../../platform/text/phrase.js';
import type { PET_ACTIONS } from './actions.js';
import { HUNT_BUTTONS } from './hunts/buttons.js';
import { LINEUP_BUTTONS } from './lineups/buttons.js';
import { endedAnnouncement } from './lineups/views/challenges.js';
import type { PetParts } from './parts.js';
import type { BattleReport } from './referee.js';
import {
  postBattle,
  showProgress,
  tellAdopted,
  tellChosen,
  tellSpeciesChange,
  withEvolution,
  withPet,
} from './replies.js';
import { battleView } from './views/battle.js';
import { challengeView, declinedView } from './views/challenge.js';
import { progressView } from './views/evolution.js';
import { petListView, releasedView } from './views/pets.js';

function update({ isOnPrivateMessage }: ClickRequest, report: BattleReport): Reply {
  const growth = report.ending?.reward?.growth;
  return withEvolution(overClicked, (t) => battleView(t, report), growth, isOnPrivateMessage);
}

export const PET_BUTTONS: Buttons<typeof PET_ACTIONS, PetParts> = {
  ...HUNT_BUTTONS,
  ...LINEUP_BUTTONS,
  'pet.starter': {
    access: 'play',
    run: (click, { owned }) => tellAdopted(click, owned.adoptStarter(click, click.args.species)),
  },
  'pet.choose': {
    access: 'play',
    run: (click, { owned }) =>
      tellChosen(click, owned.choose(click, owned.byId(click, click.args.pet)), overClicked),
  },
  'pet.switch': {
    access: 'play',
    run: (click, { owned, referee }) => {
      owned.choose(click, owned.byId(click, click.values[0] ?? ''));
      const all = owned.petsOf(click);
      const energy = referee.energy(click);
      return overClicked((t) => petListView(t, all, click.userId, energy));
    },
  },
  'pet.release': {
    access: 'play',
    run: (click, { owned, referee, lineups }) => {
      const { released, active } = owned.release(click, click.args.confirmation);
      const energy = referee.energy(click);
      const cancelled = lineups.duels.followRelease(click);
      return overClicked(
        (t) => releasedView(t, released, active, energy),
        cancelled && ((t) => endedAnnouncement(t, cancelled)),
      );
    },
  },
  'pet.road': {
    access: 'read',
    run: (click, pets) =>
      withPet(click, pets, () =>
        showProgress(click, pets, pets.owned.ownOrActive(click, click.args.pet)),
      ),
  },
  'pet.train': {
    access: 'play',
    run: (click, { battles }) => {
      const { report, progress } = battles.train(click, click.args.pet, click.args.trainings);
      const growth = report.ending?.reward?.growth;
      const view: View = (t) => {
        // An evolution gets no Train button, so that no later battle is written over it.
        if (growth?.didEvolve) return battleView(t, report);
        return joined({ ...battleView(t, report, false), rows: [] }, progressView(t, progress));
      };
      return withEvolution(overClicked, view, growth, click.isOnPrivateMessage);
    },
  },
  'battle.start': {
    access: 'play',
    run: (click, pets) =>
      withPet(click, pets, () => postBattle(pets.battles.open(click, click.args.pet))),
  },
  'battle.strike': {
    access: 'play',
    run: (click, { battles }) => update(click, battles.strike(click, click.args, click.args.move)),
  },
  'battle.auto': {
    access: 'play',
    run: (click, { battles }) => update(click, battles.autoFinish(click, click.args)),
  },
  'battle.flee': {
    access: 'play',
    run: (click, { battles }) => update(click, battles.flee(click, click.args)),
  },
  'battle.absent': {
    access: 'play',
    run: (click, { battles }) => update(click, battles.playForAbsent(click, click.args)),
  },
  'duel.accept': {
    access: 'play',
    run: (click, { challenges }) => {
      const result = challenges.accept(click, click.args.challenge, click.args.levels);
      if ('fighters' in result) return update(click, result);
      return overClicked((t) => challengeView(t, result, phrase('pets-challenge-changed')));
    },
  },
  'duel.decline': {
    access: 'play',
    run: (click, { challenges }) => {
      const isWithdrawn = challenges.decline(click, click.args.challenge);
      return overClicked((t) => declinedView(t, click.userName, isWithdrawn));
    },
  },
  'species.replace': {
    access: 'staff',
    run: (click, { species }) =>
      tellSpeciesChange(species.replace(click, click.args.confirmation), overClicked),
  },
};
