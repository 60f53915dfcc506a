import type { APIEmbed } from 'discord-api-types/v10';
import type { Message } from '../../../platform/discord/reply.js';
import { attach, paintersIn } from '../../../platform/pictures/picture.js';
import { COLORS } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { typeName } from '../types/creature-class.js';

export const orderPicture = paintersIn<typeof import('../picture.js')>('features/war/picture');

/** A card with its type's portrait. Code stands above it, as it would be too narrow beside a thumbnail. */
export function portraitCard(
  t: Translator,
  type: string,
  codeBlock: string | null,
  { title, ...rest }: APIEmbed,
): Required<Pick<Message, 'embeds' | 'files'>> {
  const { file, link } = attach(
    'type',
    t.plain.show(typeName(type)),
    orderPicture('portraitPainting', type),
  );
  const [head, card] = [
    { color: COLORS.war, title },
    { color: COLORS.war, ...rest, thumbnail: link },
  ];
  const embeds =
    codeBlock === null ? [{ ...head, ...card }] : [{ ...head, description: codeBlock }, card];
  return { embeds, files: [file] };
}
