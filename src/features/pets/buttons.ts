import type { Buttons } from '../../platform/discord/handler.js';
import { overClicked, toUser, type Reply } from '../../platform/discord/reply.js';
import type { ClickRequest } from '../../platform/discord/request.js';
import { phrase } from '../../platform/text/phrase.js';
import type { PET_ACTIONS } from './actions.js';
import { HUNT_BUTTONS } from './hunts/buttons.js';
import { LINEUP_BUTTONS } from './lineups/buttons.js';
import { endedAnnouncement } from './lineups/views/challenges.js';
import type { PetParts } from './parts.js';
import type { Pet } from './pet.js';
import type { BattleReport } from './referee.js';
import {
  askToRelease,
  petList,
  postBattle,
  showProgress,
  tellAdopted,
  tellChosen,
  tellSpeciesChange,
  withEvolution,
  withPet,
} from './replies.js';
import { battleView } from './views/battle.js';
import { challengeView, closedChallengeView } from './views/challenge.js';
import { releasedView, releaseMenuView } from './views/pets.js';

function update({ isOnPrivateMessage }: ClickRequest, report: BattleReport, trainee?: Pet): Reply {
  const growth = report.ending?.reward?.growth;
  return withEvolution(
    overClicked,
    (t) => battleView(t, report, trainee),
    growth,
    isOnPrivateMessage,
  );
}

/** Anybody's press on a challenge that has lapsed takes its buttons away. */
const LAPSED = overClicked((t) => closedChallengeView(t, phrase('pets-challenge-over')));

export const PET_BUTTONS: Buttons<typeof PET_ACTIONS, PetParts> = {
  ...HUNT_BUTTONS,
  ...LINEUP_BUTTONS,
  'pet.starter': {
    access: 'play',
    run: (click, { owned }) =>
      tellAdopted(click, owned.adoptStarter(click, click.args.species), toUser),
  },
  'pet.choose': {
    access: 'play',
    run: (click, { owned }) =>
      tellChosen(click, owned.choose(click, owned.byId(click, click.args.pet)), overClicked),
  },
  'pet.switch': {
    access: 'play',
    run: (click, pets) => {
      pets.owned.choose(click, pets.owned.byId(click, click.values[0] ?? ''));
      return overClicked(petList(click, pets));
    },
  },
  'pet.ask-release': {
    access: 'play',
    run: (click, pets) =>
      withPet(click, pets, () => {
        const [id] = click.values;
        if (id) return overClicked(askToRelease(click, pets, pets.owned.byId(click, id)));
        const all = pets.owned.petsOf(click);
        return toUser((t) => releaseMenuView(t, all, click.userId));
      }),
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
        showProgress(
          click,
          pets,
          pets.owned.ownOrActive(click, click.args.pet),
          click.isOnPrivateMessage,
        ),
      ),
  },
  'pet.train': {
    access: 'play',
    run: (click, { battles }) => {
      const { report, pet } = battles.train(click, click.args.pet, click.args.trainings);
      // An evolution gets no Train button, so that no later battle is written over it.
      return update(click, report, report.ending?.reward?.growth.didEvolve ? undefined : pet);
    },
  },
  'battle.start': {
    access: 'play',
    run: (click, pets) =>
      withPet(click, pets, () =>
        postBattle(pets.battles.open(click, click.args.pet), click.isOnPrivateMessage),
      ),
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
      if (challenges.hasLapsed(click, click.args.challenge)) return LAPSED;
      const result = challenges.accept(click, click.args.challenge, click.args.levels);
      if ('fighters' in result) return update(click, result);
      return overClicked((t) => challengeView(t, result, phrase('pets-challenge-changed')));
    },
  },
  'duel.decline': {
    access: 'play',
    run: (click, { challenges }) => {
      if (challenges.hasLapsed(click, click.args.challenge)) return LAPSED;
      const isWithdrawn = challenges.decline(click, click.args.challenge);
      const reason = phrase(isWithdrawn ? 'pets-challenge-cancelled' : 'pets-challenge-declined', {
        name: click.userName,
      });
      return overClicked((t) => closedChallengeView(t, reason));
    },
  },
  'species.replace': {
    access: 'staff',
    run: (click, { species }) =>
      tellSpeciesChange(species.replace(click, click.args.confirmation), overClicked),
  },
};
