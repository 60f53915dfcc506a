import type { Client } from 'discord.js';
import type { Log } from '../log.js';
import { postInChannel } from './channel-post.js';
import { notAnnouncedInForumView, notAnnouncedView } from './delivery-views.js';
import { written, type Message, type Written } from './reply.js';
import type { Request } from './request.js';
import type { Responder } from './responder.js';
import { load } from './wire.js';

/** Where a class reads the bot. */
interface ClassChannels {
  readonly forGames: readonly string[];
  readonly forPosts: string | undefined;
}

/** Tells the class some news: where the command was typed, and where the games are played. */
export class Announcer {
  constructor(
    private readonly client: Client,
    private readonly log: Log,
  ) {}

  /** Whoever made the news is told in private of each channel that it did not reach. */
  async announce(
    news: Written,
    request: Request,
    classChannels: ClassChannels,
    responder: Responder,
  ): Promise<void> {
    await responder.followUp(news, 'channel');
    const isForum = (id: string): boolean =>
      this.client.channels.cache.get(id)?.isThreadOnly() === true;
    const others = otherChannelsFor(news.message, request, classChannels, isForum);
    const forums = others.filter((id) => isForum(id) && id !== request.parentChannelId);
    if (forums.length > 0) {
      const note = written((t) => notAnnouncedInForumView(t, forums), responder.t);
      await responder.followUp(note, 'user');
    }
    const channels = others.filter((id) => !isForum(id));
    if (channels.length === 0) return;
    const payload = await load(news.message, request.guildId, this.log);
    const missed: string[] = [];
    for (const channelId of channels) {
      try {
        const occasion = request.interactionId;
        await postInChannel(this.client.rest, news.t, { channelId, occasion, payload });
      } catch (error) {
        this.log.info({ err: error, channel: channelId }, 'Could not announce in a channel');
        missed.push(channelId);
      }
    }
    if (missed.length === 0) return;
    const note = written((t) => notAnnouncedView(t, missed), responder.t);
    await responder.followUp(note, 'user');
  }
}

function otherChannelsFor(
  news: Message,
  { channelId, parentChannelId }: Request,
  { forGames, forPosts }: ClassChannels,
  isForum: (id: string) => boolean,
): string[] {
  if (news.isForEveryChannel) {
    return [...new Set([...forGames, forPosts ?? channelId])].filter((id) => id !== channelId);
  }
  const isAmongPlayers = forGames.some((id) => id === channelId || id === parentChannelId);
  const first = forGames.find((id) => !isForum(id)) ?? forGames[0];
  return isAmongPlayers || !first ? [] : [first];
}
