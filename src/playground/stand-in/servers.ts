import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { ApiError } from './api-error.js';
import { botCanPostIn, type Channel, type Guild, type Place } from './world.js';

/** The servers that installed the app, and what has become of their channels. */
export class Servers {
  readonly installed = new Map<string, Guild>();
  readonly #uninstalled = new Map<string, Guild>();
  readonly #deletedChannelIds = new Set<string>();

  install(guild: Guild): void {
    this.installed.set(guild.id, guild);
    this.#uninstalled.delete(guild.id);
  }

  uninstall(guildId: string): void {
    const guild = this.installed.get(guildId);
    if (guild) this.#uninstalled.set(guildId, guild);
    this.installed.delete(guildId);
  }

  /** The servers that the gateway lists. */
  withBot(): Guild[] {
    return [...this.installed.values()]
      .filter(({ hasBot = true }) => hasBot)
      .map((guild) => this.current(guild));
  }

  /** A server as it stands now, without its deleted channels. */
  current(guild: Guild): Guild {
    if (this.#deletedChannelIds.size === 0) return guild;
    return { ...guild, channels: guild.channels.filter((channel) => !this.isDeleted(channel)) };
  }

  /** Deletes a channel with its threads, and returns where it was. */
  deleteChannel(guildId: string, channelId: string): Place {
    const guild = this.installed.get(guildId);
    const channel = guild?.channels.find(({ id }) => id === channelId);
    if (!guild || !channel) throw new Error(`Server ${guildId} has no channel ${channelId}.`);
    this.#deletedChannelIds.add(channelId);
    return { guild, channel };
  }

  /** Renames a role, or deletes it if `name` is null. */
  changeRole(guildId: string, roleId: string, name: string | null): void {
    const guild = this.installed.get(guildId);
    if (!guild?.roles?.some(({ id }) => id === roleId)) {
      throw new Error(`Server ${guildId} has no role ${roleId}.`);
    }
    const roles = guild.roles.flatMap((role) => {
      if (role.id !== roleId) return [role];
      return name === null ? [] : [{ ...role, name }];
    });
    this.installed.set(guildId, { ...guild, roles });
  }

  isDeleted({ id, parentId = id }: Channel): boolean {
    return this.#deletedChannelIds.has(id) || this.#deletedChannelIds.has(parentId);
  }

  /** @throws ApiError unless the bot may post in this channel unprompted. */
  placeToPost(channelId: string): Place {
    for (const guild of [...this.installed.values(), ...this.#uninstalled.values()]) {
      const channel = guild.channels.find(({ id }) => id === channelId);
      if (!channel || this.isDeleted(channel)) continue;
      if (guild.hasBot === false || !this.installed.has(guild.id)) {
        throw new ApiError(403, Code.MissingAccess, 'Missing Access');
      }
      if (channel.isForum) {
        const problem = 'Cannot send messages in a non-text channel';
        throw new ApiError(400, Code.CannotSendMessagesInNonTextChannel, problem);
      }
      if (botCanPostIn({ guild, channel })) return { guild, channel };
      throw new ApiError(403, Code.MissingPermissions, 'Missing Permissions');
    }
    throw new ApiError(404, Code.UnknownChannel, 'Unknown Channel');
  }
}
