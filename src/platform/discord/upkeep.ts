import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayDispatchEvents, type GatewayReadyDispatchData } from 'discord-api-types/v10';
import { Events, ShardClientUtil, Status, type Client, type WebSocketShard } from 'discord.js';
import type { Log } from '../log.js';
import type { Application, Presence } from './application.js';
import { roleName } from './read-interaction.js';

function presenceOf(client: Client<true>): Presence {
  const { shardCount = 1 } = client.options;
  const shardOf = (guildId: string): WebSocketShard | undefined =>
    client.ws.shards.get(ShardClientUtil.shardIdForGuildId(guildId, shardCount));
  return {
    serves: (guildId) => shardOf(guildId) !== undefined,
    isCutOff: (guildId) => shardOf(guildId)?.status !== Status.Ready,
    // A server in an outage stays in the cache, marked unavailable.
    isMemberOf: (guildId) => client.guilds.cache.has(guildId),
    isChannelDeleted: (guildId, channelId) => {
      const guild = client.guilds.cache.get(guildId);
      return guild?.available === true && !guild.channels.cache.has(channelId);
    },
    roleName: (guildId, roleId) => {
      const guild = client.guilds.cache.get(guildId);
      if (!guild?.available) return undefined;
      const role = guild.roles.cache.get(roleId);
      return role ? roleName(role.name) : null;
    },
  };
}

const SWEEP_EVERY_MS = 3_600_000;
/** A start or a stop waits this long for its sweep, which is enough for thousands of servers. */
const SWEEP_WAIT_MS = 1000;

/**
 * Sweeps at the start, hourly, at the end, and whenever a server, a channel or a role changes.
 * Returns how to stop.
 */
export async function keepHouse(
  client: Client<true>,
  { housekeeping }: Application,
  clock: () => number,
  log: Log,
): Promise<() => Promise<void>> {
  const presence = presenceOf(client);
  const logFailure = (err: unknown): void => log.error({ err }, 'Housekeeping failed');
  const sweep = (): Promise<void> => housekeeping.sweep(clock, presence).catch(logFailure);
  const sweepOne = (id: string, differences: Partial<Presence> = {}): void =>
    void housekeeping.sweepOne(id, clock, { ...presence, ...differences }).catch(logFailure);
  const noteRemoval = (id: string): void => {
    // The server's data may be newer than the last sweep, which then never saw the bot in it.
    sweepOne(id, { isMemberOf: () => true });
    sweepOne(id);
  };

  client.on(Events.GuildCreate, ({ id }) => sweepOne(id));
  client.on(Events.GuildAvailable, ({ id }) => sweepOne(id));
  client.on(Events.GuildDelete, ({ id }) => noteRemoval(id));
  client.on(Events.ChannelDelete, (channel) => {
    if (!channel.isDMBased()) sweepOne(channel.guildId);
  });
  client.on(Events.GuildRoleDelete, ({ guild }) => sweepOne(guild.id));
  client.on(Events.GuildRoleUpdate, (old, { guild, name }) => {
    if (name !== old.name) sweepOne(guild.id);
  });
  // After a lost session, discord.js still holds the servers that removed the bot meanwhile.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard) => {
    const listed = new Set(guilds.map(({ id }) => id));
    for (const { id, shardId } of client.guilds.cache.values()) {
      if (shardId !== shard || listed.has(id)) continue;
      client.guilds.cache.delete(id);
      noteRemoval(id);
    }
  });

  const sweepBriefly = (): Promise<void> =>
    Promise.race([sweep(), sleep(SWEEP_WAIT_MS, undefined, { ref: false })]);
  await sweepBriefly();
  const timer = setInterval(() => void sweep(), SWEEP_EVERY_MS);
  return () => {
    clearInterval(timer);
    return sweepBriefly();
  };
}
