import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { ApiError } from './api-error.js';
import type { Servers } from './servers.js';
import { snowflake, type Seat } from './world.js';

const NO_MUTUAL_SERVERS = 50278;

/** The channels for direct messages between the bot and each user. */
export class Inboxes {
  /** The users who take no direct messages. */
  readonly closed = new Set<string>();
  readonly #channelIds = new Map<string, string>();

  constructor(private readonly servers: Servers) {}

  /** Discord opens a channel with anybody. It is the message that it may refuse. */
  channelOf(userId: string): string {
    const id = this.#channelIds.get(userId) ?? snowflake();
    this.#channelIds.set(userId, id);
    return id;
  }

  /**
   * The reader of a channel, with a server that they share with the bot. Undefined if it is no inbox.
   * @throws ApiError if the bot may not write to them.
   */
  placeToPost(channelId: string): Seat | undefined {
    const [userId] = [...this.#channelIds].find(([, id]) => id === channelId) ?? [];
    if (!userId) return undefined;
    for (const guild of this.servers.withBot()) {
      const user = guild.members.find(({ id }) => id === userId);
      if (!user) continue;
      if (!this.closed.has(userId)) return { guild, user, channel: { id: channelId, name: '' } };
      throw new ApiError(
        403,
        Code.CannotSendMessagesToThisUser,
        'Cannot send messages to this user',
      );
    }
    const problem = 'Cannot send messages to this user due to having no mutual guilds';
    throw new ApiError(403, NO_MUTUAL_SERVERS, problem);
  }
}
