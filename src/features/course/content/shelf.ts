// The teacher's own files, whichever feature keeps them.
import type { Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import type { ContentItem, ContentKind } from '../../../classroom/content.js';
import type { View } from '../../../platform/discord/reply.js';
import { phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';

export type KindName = ContentKind['name'];

export interface ItemKey {
  readonly kind: KindName;
  readonly id: string;
}

export type Item = ContentItem & ItemKey;

/** @throws Refusal if the file does not say what it is. */
export function kindOf(code: string): KindName {
  if (/^[ \t]*\/\/[ \t]*task[ \t]*:/im.test(code)) return 'task';
  if (/^[ \t]*\/\/[ \t]*topic[ \t]*:/im.test(code)) return 'question';
  throw new Refusal('content-no-kind');
}

export class Shelf {
  constructor(private readonly classroom: Classroom) {}

  get kinds(): ContentKind[] {
    return this.classroom.features.flatMap(({ feature }) => feature.content ?? []);
  }

  /** What is reported and still shown to students comes first. */
  list(guildId: string): Item[] {
    const urgency = ({ reports = 0, isHidden }: Item): number => (isHidden ? 0 : reports);
    return this.kinds
      .flatMap(({ name }) => this.#itemsOf(guildId, name))
      .sort((a, b) => urgency(b) - urgency(a));
  }

  find(guildId: string, { kind, id }: ItemKey): Item | undefined {
    return this.#itemsOf(guildId, kind).find((item) => item.id === id);
  }

  /** @throws Refusal if it is gone. */
  get(guildId: string, key: ItemKey): Item {
    const item = this.find(guildId, key);
    if (!item) throw new Refusal('content-gone');
    return item;
  }

  example(kind: KindName): string {
    return this.#keeperOf(kind).content.example;
  }

  text(guildId: string, key: ItemKey): string {
    const { content, parts } = this.#keeperOf(key.kind);
    return content.text(parts, guildId, this.get(guildId, key).id);
  }

  preview(caller: Caller, { kind, id }: Item): View {
    const { content, parts } = this.#keeperOf(kind);
    return content.preview(parts, caller, id);
  }

  judge(kind: KindName, code: string): Promise<unknown> {
    return this.#keeperOf(kind).content.judge(code);
  }

  /** The item that it would take the place of. */
  clash(guildId: string, kind: KindName, judged: unknown): Item | undefined {
    const { content, parts } = this.#keeperOf(kind);
    const id = content.clash(parts, guildId, judged);
    return id === undefined ? undefined : this.find(guildId, { kind, id });
  }

  save(caller: Caller, kind: KindName, judged: unknown, replacing?: Item): Item {
    const { content, parts } = this.#keeperOf(kind);
    const id = content.save(parts, caller, judged, replacing?.id);
    const item = this.get(caller.guildId, { kind, id });
    const action = replacing ? 'log-content-changed' : 'log-content-added';
    this.classroom.staffLog.record(caller, phrase(action, { kind, title: item.title }));
    return item;
  }

  remove(caller: Caller, { kind, id, title }: Item): void {
    const { content, parts } = this.#keeperOf(kind);
    content.remove(parts, caller, id);
    this.classroom.staffLog.record(caller, phrase('log-content-removed', { kind, title }));
  }

  #itemsOf(guildId: string, kind: KindName): Item[] {
    const { content, parts } = this.#keeperOf(kind);
    return content.list(parts, guildId).map((item) => ({ ...item, kind }));
  }

  #keeperOf(kind: KindName): { content: ContentKind; parts: unknown } {
    for (const {
      feature: { content },
      parts,
    } of this.classroom.features) {
      if (content?.name === kind) return { content, parts };
    }
    throw new Refusal('content-no-kind');
  }
}
