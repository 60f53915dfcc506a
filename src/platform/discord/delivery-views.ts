// What is shown when a reply cannot go out as it was meant to.
import { lines } from '../text/format.js';
import { channelMention, list } from '../text/phrase.js';
import type { Translator } from '../text/words.js';
import { notice } from './components.js';
import type { Message } from './reply.js';

export function withoutPictures(message: Message): Message {
  return {
    ...message,
    embeds: message.embeds?.map((each) => ({ ...each, image: undefined, thumbnail: undefined })),
    files: message.files?.filter(({ content }) => typeof content === 'string'),
  };
}

export function withoutFiles(t: Translator, message: Message): Message {
  return {
    ...withoutPictures(message),
    content: lines(message.content, t('files-refused')),
    files: [],
  };
}

export function unshowableView(t: Translator): Message {
  return { content: t('reply-unshowable') };
}

export function postedBelowView(t: Translator): Message {
  return notice(t('reply-below'));
}

export function notAnnouncedView(t: Translator, channelIds: readonly string[]): Message {
  return notice(t('not-announced', { channels: list(channelIds.map(channelMention)) }));
}

export function notAnnouncedInForumView(t: Translator, forumIds: readonly string[]): Message {
  return notice(t('not-announced-in-forum', { channels: list(forumIds.map(channelMention)) }));
}
