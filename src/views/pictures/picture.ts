// What a view can ask to have drawn. Nothing here loads the canvas until a picture is sent.
import type { Element } from '../../domain/pets/element.js';
import type { Attachment } from '../../interaction/reply.js';

export interface Portrait {
  readonly species: string;
  /** What it has become or will become, or null if it never evolves. */
  readonly element: Element | null;
  readonly isEvolved: boolean;
  readonly isSpecial: boolean;
}

export type Picture = { readonly kind: 'portraits'; readonly portraits: readonly Portrait[] };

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
