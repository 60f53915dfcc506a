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

  /** Lets the caller play. @throws Refusal during a pause or a mute, or in the wrong channel. */
  admit(caller: Caller): void {
    const { pausedUntil, channels } = this.store.guilds.get(caller.guildId);
    const mutedUntil = this.store.limits.mutedUntil(caller);
    if (mutedUntil > Math.max(caller.now, pausedUntil)) {
      throw new Refusal('Staff have muted you from the games for now.', mutedUntil);
    }
    if (pausedUntil > caller.now) {
      throw new Refusal('Staff have paused all games. Nothing is lost meanwhile.', pausedUntil);
    }
    const isHere = (id: string): boolean =>
      id === caller.channelId || id === caller.parentChannelId;
    if (channels.length > 0 && !channels.some(isHere)) throw new WrongChannel(channels);
    this.store.members.enrol(caller, caller.userName);
  }
}
