// Keeps an event that discord.js cannot read from stopping the bot, or from misleading it.
import { GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord-api-types/v10';
import type { Client, Guild, WebSocketShard } from 'discord.js';
import type { Log } from '../log.js';

interface Internals {
  handlePacket: (packet?: GatewayDispatchPayload, shard?: WebSocketShard) => boolean;
}

const halfRead = new WeakSet<Guild>();

/** Such a server is up, but is marked unavailable, so that no channel or role of its seems deleted. */
export function isHalfRead(guild: Guild): boolean {
  return halfRead.has(guild);
}

export function guardEvents(client: Client, log: Log): void {
  const internals = client.ws as unknown as Internals;
  const handle = internals.handlePacket.bind(internals);

  const distrust = (id: string, shard?: WebSocketShard): void => {
    if (!client.guilds.cache.has(id)) {
      const bare = { t: GatewayDispatchEvents.GuildCreate, d: { id, unavailable: true } };
      handle(bare as GatewayDispatchPayload, shard);
    }
    const guild = client.guilds.cache.get(id);
    if (guild) halfRead.add(Object.assign(guild, { available: false }));
  };

  internals.handlePacket = (packet, shard) => {
    // The dispatcher has read it already, and nothing uses what discord.js would make of it.
    if (packet?.t === GatewayDispatchEvents.InteractionCreate) return true;
    try {
      if (packet?.t === GatewayDispatchEvents.GuildCreate) {
        // Discord may leave this out, and discord.js then keeps the server unavailable.
        packet.d.unavailable ??= false;
        if (!packet.d.unavailable && !Array.isArray(packet.d.channels)) {
          throw new Error('The server has no list of channels.');
        }
        const known = client.guilds.cache.get(packet.d.id);
        if (known) halfRead.delete(known);
      }
      return handle(packet, shard);
    } catch (err) {
      log.warn({ err, event: packet?.t }, 'Could not read a gateway event');
      const guildId = serverDescribedBy(packet);
      if (guildId) distrust(guildId, shard);
      return false;
    }
  };
}

/** The server whose channels or roles the event would have added to. */
function serverDescribedBy(packet: GatewayDispatchPayload | undefined): string | undefined {
  const data = packet?.d as { id?: string; guild_id?: string } | null | undefined;
  const { GuildCreate, ChannelCreate, GuildRoleCreate } = GatewayDispatchEvents;
  if (packet?.t === GuildCreate) return data?.id;
  return packet?.t === ChannelCreate || packet?.t === GuildRoleCreate ? data?.guild_id : undefined;
}
