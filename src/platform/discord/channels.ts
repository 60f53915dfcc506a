import { PermissionFlagsBits, RESTJSONErrorCodes } from 'discord-api-types/v10';
import { DiscordAPIError, ShardClientUtil, Status, type Client } from 'discord.js';
import type { Log } from '../log.js';
import { codeOf } from '../operator-error.js';
import { FALLBACK_LANGUAGE } from '../text/catalogues.js';
import type { Words } from '../text/words.js';
import type { Application, Channels, PostFault } from './application.js';
import { postInChannel } from './channel-post.js';
import { withoutPictures } from './delivery-views.js';
import { isHalfRead } from './gateway-events.js';
import type { View } from './reply.js';
import { ownLocaleOf } from './server-language.js';
import { load } from './wire.js';

const { ViewChannel, SendMessages, EmbedLinks, AttachFiles, SendMessagesInThreads } =
  PermissionFlagsBits;
const TO_POST = ViewChannel | SendMessages | EmbedLinks;

/** All that posting can need, which the invite link offers. */
export const POSTING_PERMISSIONS = TO_POST | AttachFiles | SendMessagesInThreads;

/** Discord's channels, as the gateway describes them. */
export class GatewayChannels implements Channels {
  constructor(
    private readonly client: Client<true>,
    private readonly words: Words,
    private readonly gate: Application['gate'],
    private readonly log: Log,
  ) {}

  isWithinReach(guildId: string): boolean {
    const { options, ws, guilds } = this.client;
    const shard = ws.shards.get(
      ShardClientUtil.shardIdForGuildId(guildId, options.shardCount ?? 1),
    );
    const guild = guilds.cache.get(guildId);
    return shard?.status === Status.Ready && (!guild || guild.available || isHalfRead(guild));
  }

  obstacleIn(guildId: string, channelId: string): PostFault | null {
    const guild = this.client.guilds.cache.get(guildId);
    if (!guild) return 'bot-absent';
    if (!guild.available) return null;
    if (!guild.channels.cache.has(channelId)) return 'channel-deleted';
    return this.#may(TO_POST, guildId, channelId) ? null : 'not-allowed';
  }

  async post(
    guildId: string,
    channelId: string,
    occasion: string,
    view: View,
    locale: string | null,
  ): Promise<PostFault | null> {
    const guild = this.client.guilds.cache.get(guildId);
    if (!guild) return 'bot-absent';
    const own =
      this.gate.chosenLanguage(guildId) ?? ownLocaleOf(guild.preferredLocale, guild.features);
    const t = this.words.in(own ?? locale ?? FALLBACK_LANGUAGE);
    // The text stands alone, so a channel that allows no files still gets it.
    const isTextOnly =
      this.#may(TO_POST, guildId, channelId) && !this.#may(AttachFiles, guildId, channelId);
    const payload = await load(isTextOnly ? withoutPictures(view(t)) : view(t), guildId, this.log);
    try {
      await postInChannel(this.client.rest, t, { channelId, occasion, payload });
      return null;
    } catch (error) {
      const fault = faultOf(error);
      const about = { err: error, channel: channelId };
      if (fault === 'unconfirmed') this.log.warn(about, 'Discord did not confirm a post');
      else this.log.info(about, 'Discord refused a post');
      return fault;
    }
  }

  /** True where the gateway has not said. */
  #may(permissions: bigint, guildId: string, channelId: string): boolean {
    const guild = this.client.guilds.cache.get(guildId);
    const channel = guild?.channels.cache.get(channelId);
    const self = guild?.members.me;
    return !guild?.available || !channel || !self || channel.permissionsFor(self).has(permissions);
  }
}

function faultOf(error: unknown): PostFault {
  if (!(error instanceof DiscordAPIError)) return 'unconfirmed';
  if (codeOf(error) === RESTJSONErrorCodes.UnknownChannel) return 'channel-deleted';
  return error.status === 403 ? 'not-allowed' : 'unconfirmed';
}
