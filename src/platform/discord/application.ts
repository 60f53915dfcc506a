// What the bot needs of the application that it serves.
import type { Refusal } from '../text/refusal.js';
import type { Readers } from './actions.js';
import type { CommandScopeStore } from './command-scope-store.js';
import type { Handler } from './handler.js';
import type { View } from './reply.js';
import type { ClickRequest, Request } from './request.js';

/** An action's handler, with the part of the application that it works on. */
export interface BoundButton {
  readonly readers: Readers;
  readonly handler: Handler<ClickRequest, unknown>;
  readonly context: unknown;
}

/** What the gateway has told this process. */
export interface Presence {
  /** Whether a server belongs to this process's shards. */
  serves(guildId: string): boolean;
  /** True while the gateway is down, so that no command of that server's arrives. */
  isCutOff?(guildId: string): boolean;
  isMemberOf(guildId: string): boolean;
  /** False where the bot cannot tell, as in an outage. */
  isChannelDeleted(guildId: string, channelId: string): boolean;
  /** Null if the role has been deleted, and undefined where the bot cannot tell. */
  roleName(guildId: string, roleId: string): string | null | undefined;
}

/** Why a post does not arrive. After `unconfirmed`, it may have arrived all the same. */
export type PostFault = 'channel-deleted' | 'bot-absent' | 'not-allowed' | 'unconfirmed';

/** The channels of this process's servers, for what the bot says without being asked. */
export interface Channels {
  /** False for another process's server, and for one that is cut off for the moment. */
  isWithinReach(guildId: string): boolean;
  /** What would stop a post, as far as the gateway has told. */
  obstacleIn(guildId: string, channelId: string): PostFault | null;
  /** Writes it in the server's language or, if it has none, in `locale`. Returns null once it has arrived. */
  post(
    guildId: string,
    channelId: string,
    occasion: string,
    view: View,
    locale: string | null,
  ): Promise<PostFault | null>;
}

export interface PassOptions {
  readonly signal?: AbortSignal;
  /** Sends today's posts without waiting for their time of day. */
  readonly isEarly?: boolean;
}

/** What is posted at set times. */
export interface ScheduledPosts {
  connect(channels: Channels): void;
  /** Where a server's posts go, if it has any. */
  channelOf(guildId: string): string | undefined;
  /** Sends what is due. It can run any number of times. */
  sendDue(clock: () => number, options?: PassOptions): Promise<void>;
}

/** A server has a long job of its own under way. Its requests can be tried again once that is done. */
export class ServerBusy extends Error {
  override readonly name = 'ServerBusy';

  constructor(readonly whenFree: () => Promise<void>) {
    super();
  }
}

export interface Application {
  readonly buttons: ReadonlyMap<string, BoundButton>;
  readonly commandScopes: CommandScopeStore;
  readonly transactions: {
    read<Result>(request: Request, work: () => Result): Result;
    change<Result>(request: Request, work: () => Result, patience: number): Promise<Result | null>;
  };
  readonly gate: {
    admit(request: Request): void;
    objection(request: Request): Refusal | null;
    chosenLanguage(guildId: string): string | undefined;
    /** The variant of the catalogues that the server reads, if any. */
    variantOfWords(request: Request): string | undefined;
    channelsForGames(guildId: string): readonly string[];
  };
  readonly scheduledPosts: ScheduledPosts;
  readonly housekeeping: {
    sweep(clock: () => number, presence: Presence): Promise<void>;
    sweepOne(guildId: string, clock: () => number, presence: Presence): Promise<void>;
  };
}
