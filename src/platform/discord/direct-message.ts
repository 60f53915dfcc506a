import { hash } from 'node:crypto';
import { Routes, type APIDMChannel } from 'discord-api-types/v10';
import type { REST } from 'discord.js';
import type { Log } from '../log.js';
import { createMessage } from './channel-post.js';
import type { Message } from './reply.js';
import type { Request } from './request.js';
import { loadWhole } from './wire.js';

/** Sends a direct message to the member who asked, and returns whether it arrived with every file. */
export async function sendDirect(
  rest: REST,
  { guildId, userId, interactionId }: Request,
  message: Message,
  log: Log,
): Promise<boolean> {
  try {
    const payload = await loadWhole(message, guildId);
    const body = { recipient_id: userId };
    const { id: channelId } = (await rest.post(Routes.userChannels(), { body })) as APIDMChannel;
    // A request that is tried again repeats no message, unless what it says has changed.
    const digests = payload.files.map(({ data }) => hash('sha256', data));
    const occasion = JSON.stringify([interactionId, message, digests]);
    await createMessage(rest, { channelId, occasion, payload });
    return true;
  } catch (err) {
    log.info({ err }, 'A direct message did not arrive');
    return false;
  }
}
