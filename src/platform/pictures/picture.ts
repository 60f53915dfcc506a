import type { Attachment } from '../discord/reply.js';
import type { Painting } from './art.js';
import { draw } from './studio.js';
import type { Order } from './worker.js';

export interface AttachedPicture {
  readonly file: Attachment;
  /** What an embed's `image` or `thumbnail` takes. */
  readonly link: { readonly url: string };
}

type ArgsOf<Painter> = Painter extends (...args: infer Args) => Painting ? Args : never;

/**
 * Orders pictures from a module that only the studio's thread loads. Arguments are copied to that
 * thread, so they must be plain data.
 * @param module Its path under `src/`.
 */
export function paintersIn<Module>(
  module: string,
): <Name extends keyof Module & string>(painter: Name, ...args: ArgsOf<Module[Name]>) => Order {
  return (painter, ...args) => ({ module, painter, args });
}

/** The picture is drawn only once the reply goes out. */
export function attach(stem: string, description: string, order: Order): AttachedPicture {
  const name = `${stem}.jpg`;
  const content = (guildId?: string): Promise<Buffer> => draw(order, guildId);
  return { file: { name, description, content }, link: { url: `attachment://${name}` } };
}
