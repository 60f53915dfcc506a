import { hash } from 'node:crypto';
import { Routes } from 'discord-api-types/v10';
import type { REST } from 'discord.js';
import type { Translator } from '../text/words.js';
import { sendEvenWithoutFiles, toBody, type Payload } from './wire.js';

const MAX_NONCE = 25;

/** A message that answers no interaction, which is the only kind that needs permissions. */
export interface ChannelPost {
  readonly channelId: string;
  /** What it is about. For a few minutes, Discord drops a repeat of the same occasion. */
  readonly occasion: string;
  readonly payload: Payload;
}

/** Posts it whole, or throws. */
export async function createMessage(
  rest: REST,
  { channelId, occasion, payload: { message, files } }: ChannelPost,
): Promise<void> {
  const nonce = hash('sha256', occasion + channelId).slice(0, MAX_NONCE);
  const body = { ...toBody(message), nonce, enforce_nonce: true };
  await rest.post(Routes.channelMessages(channelId), { body, files });
}

export function postInChannel(rest: REST, t: Translator, post: ChannelPost): Promise<void> {
  return sendEvenWithoutFiles(t, post.payload, (payload) =>
    createMessage(rest, { ...post, payload }),
  );
}
