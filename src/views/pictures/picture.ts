// What a view can ask to have drawn. Nothing here loads the canvas until a picture is sent.
import type { Place } from '../../domain/mahjong/layout.js';
import type { Element } from '../../domain/pets/element.js';
import type { Attachment } from '../../interaction/reply.js';

export interface Portrait {
  readonly species: string;
  /** What it has become or will become, or null if it never evolves. */
  readonly element: Element | null;
  readonly isEvolved: boolean;
  readonly isSpecial: boolean;
}

/** A tile at a place, in half tiles. A covered one has no face, and only a free one has a label. */
export interface DrawnTile extends Place {
  readonly face?: string | undefined;
  readonly label?: string | undefined;
  readonly isFree: boolean;
  readonly isMarked?: boolean;
}

export type Picture =
  | { readonly kind: 'portraits'; readonly portraits: readonly Portrait[] }
  | { readonly kind: 'board' | 'tiles'; readonly tiles: readonly DrawnTile[] };

export interface AttachedPicture {
  readonly file: Attachment;
  /** What an embed's `image` or `thumbnail` takes. */
  readonly link: { readonly url: string };
}

export function attach(stem: string, description: string, picture: Picture): AttachedPicture {
  const name = `${stem}.jpg`;
  const content = async (): Promise<Buffer> => (await import('./studio.js')).draw(picture);
  return { file: { name, description, content }, link: { url: `attachment://${name}` } };
}
