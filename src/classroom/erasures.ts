import type { Compactor } from '../platform/database/compactor.js';
import type { WriteQueue } from '../platform/database/write-queue.js';
import type { ClassroomStore } from './store/index.js';
import type { MemberKey } from './store/member-store.js';

/** One step deletes about this many rows, which takes a few milliseconds. */
const ROWS_A_STEP = 500;

/**
 * The one way that members' data is erased. A whole class's can take many seconds, so it goes in
 * steps between other servers' commands. Its own wait meanwhile, so nothing shows what is left.
 */
export class Erasures {
  readonly #running = new Map<string, Promise<void>>();
  #isStopping = false;

  constructor(
    private readonly store: ClassroomStore,
    private readonly writes: WriteQueue,
    private readonly compactor: Compactor,
  ) {}

  eraseMember(member: MemberKey): void {
    this.store.personalData.erase(member);
    this.compactor.noteErasure();
  }

  /** Erases the member whom this hash stands for. */
  eraseHolder(guildId: string, holder: string): void {
    this.store.personalData.eraseHolder(guildId, holder);
    this.compactor.noteErasure();
  }

  /** For a server whose members' data is gone already, which leaves little. */
  deleteServer(guildId: string): void {
    this.store.guilds.delete(guildId);
    this.store.teams.forget(guildId);
    this.store.course.forget(guildId);
    this.compactor.noteErasure();
  }

  /** Hides every member's data at once, and for good. `finish` deletes it, even after a crash. */
  beginForEveryone(guildId: string): void {
    this.store.members.keepPreferences(guildId);
    this.store.guilds.save({ ...this.store.guilds.get(guildId), isErasing: true });
  }

  finish(guildId: string): Promise<void> {
    let running = this.#running.get(guildId);
    if (!running) {
      running = this.#eraseAll(guildId).finally(() => this.#running.delete(guildId));
      this.#running.set(guildId, running);
    }
    return running;
  }

  /** What is left is finished at the next start. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.allSettled(this.#running.values());
  }

  async #eraseAll(guildId: string): Promise<void> {
    let isAnyLeft = true;
    while (isAnyLeft && !this.#isStopping) {
      isAnyLeft = await this.writes.submit(() => this.#eraseSome(guildId));
    }
  }

  #eraseSome(guildId: string): boolean {
    const guild = this.store.guilds.find(guildId);
    if (!guild?.isErasing) return false;
    if (this.store.personalData.eraseSomeOfEveryone(guildId, ROWS_A_STEP)) return true;
    this.store.guilds.save({ ...guild, isErasing: false });
    this.compactor.noteErasure();
    return false;
  }
}
