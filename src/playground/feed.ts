import { LRUCache } from 'lru-cache';
import type { WebSocket } from 'ws';
import { ownNameOf, shippedCatalogues } from '../platform/text/catalogues.js';
import type { PlaygroundClock } from './clock.js';
import {
  readCommandLine,
  runnablesOf,
  type CommandDefinition,
  type OptionDefinition,
} from './command-line.js';
import { localesOnOffer, SUGGESTIONS } from './demo-class.js';
import type { PageEvent, ShownMessage, Snapshot } from './protocol.js';
import { byAge, type StoredMessage } from './stand-in/messages.js';
import type { StandIn } from './stand-in/stand-in.js';
import type { Seat } from './stand-in/world.js';

const MESSAGES_PER_CHANNEL = 100;

export function canSee({ user }: Seat, message: StoredMessage): boolean {
  return !(message.isPrivate || message.isDirect) || message.userId === user.id;
}

/** Keeps each open tab up to date with what its member can see. */
export class Feed {
  readonly #viewers = new Map<WebSocket, Seat>();
  readonly #postedAt = new LRUCache<string, number>({ max: 5000 });

  constructor(
    private readonly standIn: StandIn,
    private readonly clock: PlaygroundClock,
  ) {
    standIn.messages.on('change', (message) => {
      this.#postedAt.set(message.id, this.#postedAt.get(message.id) ?? clock.now());
      for (const [viewer, seat] of this.#viewers) {
        if (canSee(seat, message)) push(viewer, { message: this.#shown(message, seat) });
      }
    });
  }

  add(viewer: WebSocket, seat: Seat): void {
    this.#viewers.set(viewer, seat);
    viewer.on('close', () => this.#viewers.delete(viewer));
    viewer.on('error', () => viewer.terminate());
    push(viewer, { snapshot: this.#snapshot(seat) });
  }

  /** Sends every tab everything again. */
  refresh(): void {
    for (const [viewer, seat] of this.#viewers) push(viewer, { snapshot: this.#snapshot(seat) });
  }

  #snapshot(seat: Seat): Snapshot {
    const { members, channels, roles = [] } = seat.guild;
    const commands = this.standIn.commandsFor(seat);
    const messages = [...channels.map(({ id }) => id), this.standIn.inboxes.channelOf(seat.user.id)]
      .flatMap((id) =>
        this.standIn.messages
          .inChannel(id)
          .filter((message) => canSee(seat, message))
          .slice(-MESSAGES_PER_CHANNEL),
      )
      .sort(byAge);
    return {
      me: seat.user,
      members,
      languages: localesOnOffer().map((locale) => ({
        locale,
        name: ownNameOf(shippedCatalogues().languageFor(locale)),
      })),
      roles,
      channels,
      day: this.clock.day,
      aheadMs: this.clock.aheadMs,
      commands: commands.map((command) => describedIn(seat.user.locale ?? '', command)),
      suggestions: SUGGESTIONS.filter((line) => readCommandLine(line, runnablesOf(commands))),
      messages: messages.map((message) => this.#shown(message, seat)),
    };
  }

  #shown(message: StoredMessage, { user }: Seat): ShownMessage {
    const picks = message.components
      .flatMap((row) => row.components)
      .filter((part) => 'options' in part)
      .map(({ custom_id: id }) => [id, this.standIn.picksOf(user.id, message.id, id)] as const);
    return {
      ...message,
      postedAt: this.#postedAt.get(message.id) ?? this.clock.now(),
      picks: Object.fromEntries(picks),
    };
  }
}

/** As Discord's client describes a command to a member who uses this locale. */
function describedIn<Part extends CommandDefinition | OptionDefinition>(
  locale: string,
  part: Part,
): Part {
  return {
    ...part,
    description: part.description_localizations?.[locale] ?? part.description,
    options: part.options?.map((option) => describedIn(locale, option)),
  };
}

function push(viewer: WebSocket, event: PageEvent): void {
  viewer.send(JSON.stringify(event));
}
