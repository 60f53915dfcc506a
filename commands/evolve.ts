import type { App } from '../src/app/app.js';
import { overClicked, toChannel, toUser, type Reply } from '../src/interaction/reply.js';
import type { Request } from '../src/interaction/request.js';
import { joined } from '../src/views/components.js';
import { battleView } from '../src/views/pets/battle.js';
import { roadView } from '../src/views/pets/evolution.js';
import type { Command } from './command.js';
import { slash, suggested } from './options.js';
import { petChoices, withEvolution, withPet } from './pet-replies.js';

function showRoad(request: Request, app: App, pet?: string): Reply {
  const road = app.battles.road(request, app.kennel.pick(request, pet));
  return (road.isPrivate ? toUser : toChannel)(roadView(road));
}

export const evolve = {
  definition: slash('evolve', 'Train your pet to evolve').addStringOption(
    suggested('pet', 'Left out: your active pet'),
  ),
  access: 'read',
  run: withPet((request, app) => showRoad(request, app, request.options.optional('text', 'pet'))),
  autocomplete: (request, app) => petChoices(request.typed, app.kennel.petsOf(request)),
  clicks: {
    'pet.road': { access: 'read', run: withPet((click, app) => showRoad(click, app)) },
    'pet.train': {
      access: 'play',
      run: (click, app) => {
        const { report, road } = app.battles.train(click, click.args.pet, click.args.trainings);
        const growth = report.ending?.reward?.growth;
        const battle = battleView(report);
        // An evolution gets no Train button, so that no later battle is written over it.
        const message = growth?.didEvolve
          ? battle
          : joined({ ...battle, rows: [] }, roadView(road));
        return withEvolution(overClicked, message, growth, click.isOnPrivateMessage);
      },
    },
  },
} satisfies Command;
