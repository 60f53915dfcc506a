import { Refusal } from '../../domain/refusal.js';
import type { Store } from '../../store/store.js';
import type { Caller } from './caller.js';

/** Play was tried outside the channels that the teacher allows. */
export class WrongChannel extends Refusal {
  constructor(readonly allowed: readonly string[]) {
    super('Games are off in this channel.');
  }
}

/** The checks that stand before all play. */
export class Gate {
  constructor(private readonly store: Store) {}

  /** Lets the caller play. @throws Refusal if `objection` has one. */
  admit(caller: Caller): void {
    const refusal = this.objection(caller);
    if (refusal) throw refusal;
    this.store.members.enrol(caller, caller.userName);
  }

  /** Why the caller may not play now: a mute, a pause or the wrong channel. */
  objection(caller: Caller): Refusal | null {
    const { pausedUntil, channels } = this.store.guilds.get(caller.guildId);
    const mutedUntil = this.store.limits.mutedUntil(caller);
    if (mutedUntil > Math.max(caller.now, pausedUntil)) {
      return new Refusal('Staff have muted you from the games for now.', mutedUntil);
    }
    if (pausedUntil > caller.now) {
      return new Refusal('Staff have paused all games. Nothing is lost meanwhile.', pausedUntil);
    }
    const isHere = (id: string): boolean =>
      id === caller.channelId || id === caller.parentChannelId;
    return channels.length === 0 || channels.some(isHere) ? null : new WrongChannel(channels);
  }
}
