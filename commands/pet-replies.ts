// What /pet, /attack and /evolve share.
import type { App } from '../src/app/app.js';
import { tagOf, type Growth, type Pet } from '../src/app/pets/pet.js';
import type { Choice } from '../src/interaction/handler.js';
import { toUser, type Message, type Reply } from '../src/interaction/reply.js';
import type { Request } from '../src/interaction/request.js';
import { joined } from '../src/views/components.js';
import { evolutionView } from '../src/views/pets/evolution.js';
import { startersView } from '../src/views/pets/pets.js';
import { matching } from './options.js';

/** Someone with no pet is offered starters instead. */
export function withPet<Req extends Request>(
  run: (request: Req, app: App) => Reply,
): (request: Req, app: App) => Reply {
  return (request, app) =>
    app.kennel.active(request)
      ? run(request, app)
      : toUser(startersView(app.species.starters(request.guildId)));
}

/** Adds an evolution to a reply, and tells the class too if they cannot see that reply. */
export function withEvolution(
  send: (message: Message) => Reply,
  message: Message,
  growth: Growth | null | undefined,
  isPrivate: boolean,
): Reply {
  const evolution = evolutionView(growth);
  return { ...send(joined(message, evolution)), announcement: isPrivate ? evolution : undefined };
}

export function petChoices(typed: string, pets: readonly Pet[]): Choice[] {
  return matching(
    typed,
    pets.map((pet) => ({
      name: `${tagOf(pet)} · level ${pet.level} ${pet.species.name}`,
      value: tagOf(pet),
    })),
  );
}
