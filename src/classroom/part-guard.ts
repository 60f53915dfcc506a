// The one place where a closed part stops its commands and buttons.
import { mapValues } from 'es-toolkit/object';
import type { Handler } from '../platform/discord/handler.js';
import type { Request } from '../platform/discord/request.js';
import type { Classroom } from './classroom.js';
import type { Part } from './course-parts.js';

declare module '../platform/discord/handler.js' {
  interface PartNames {
    readonly name: Part;
  }
}

/** Names the part of each of these buttons or subcommands. */
export function inPart<Handlers extends Readonly<Record<string, object>>>(
  part: Part,
  handlers: Handlers,
): Handlers {
  return mapValues(handlers, (handler) => ({ ...handler, part })) as unknown as Handlers;
}

/** The same handler, which first refuses whoever its part is closed to. */
export function guarded<Req extends Request, Context>(
  handler: Handler<Req, Context>,
  classroomOf: (context: Context) => Classroom,
): Handler<Req, Context> {
  const { part } = handler;
  if (!part) return handler;
  const check = (request: Req, context: Context): void => {
    const needed = typeof part === 'function' ? part(request) : part;
    if (needed) classroomOf(context).course.require(request, needed);
  };
  if ('run' in handler) {
    return {
      ...handler,
      run: (request, context) => {
        check(request, context);
        return handler.run(request, context);
      },
    };
  }
  return {
    ...handler,
    prepare: async (request, context) => {
      classroomOf(context).transactions.read(request, () => check(request, context));
      return handler.prepare(request, context);
    },
  };
}
