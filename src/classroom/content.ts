// What a feature provides so that /class content can take a teacher's own files.
import type { Button } from '../platform/discord/components.js';
import type { View } from '../platform/discord/reply.js';
import type { Value } from '../platform/text/phrase.js';
import type { Translator } from '../platform/text/words.js';
import type { Caller } from './caller.js';

/** A question or a task, as the list shows it. */
export interface ContentItem {
  /** Unique within its kind and server. It goes into a button: at most 40 characters, and no colon. */
  readonly id: string;
  /** One line that tells it from the others. */
  readonly title: Value;
  /** How many members have reported it. */
  readonly reports?: number;
  readonly isHidden?: boolean;
  /** One of the bot's own, listed because it is reported or hidden. It cannot be edited or removed. */
  readonly isShipped?: boolean;
}

/** A kind of file. `Judged` is what running one gave, as JSON can hold it. */
export interface ContentKind<Parts = unknown, Judged = unknown> {
  /** A file with a `// task:` line is a task, and any other with `// topic:` is a question. */
  readonly name: 'question' | 'task';
  /** A small file that `judge` accepts. The modal for a new one opens with it. */
  readonly example: string;
  /** Runs the file on the engine's thread. @throws Refusal that names the cause. */
  judge(code: string): Promise<Judged>;
  /** The id of the stored one that it would take the place of, such as a task of the same name. */
  clash(parts: Parts, guildId: string, judged: Judged): string | undefined;
  /** Stores it, in the place of `replacing` if given, and returns its id. It may throw a Refusal. */
  save(parts: Parts, caller: Caller, judged: Judged, replacing?: string): string;
  list(parts: Parts, guildId: string): ContentItem[];
  /** As a student will see it, with its key or tests and any reports. It may have up to four rows. */
  preview(parts: Parts, caller: Caller, id: string): View;
  /** Leads to the bot's own ones, if staff can hide those. */
  browseButton?(t: Translator, owner: string): Button;
  /** The file, as it was given. */
  text(parts: Parts, guildId: string, id: string): string;
  remove(parts: Parts, caller: Caller, id: string): void;
}
