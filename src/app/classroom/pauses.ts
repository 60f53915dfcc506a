import { Refusal } from '../../domain/refusal.js';
import { count } from '../../domain/text.js';
import type { Store } from '../../store/store.js';
import { MINUTE, playTime } from './calendar.js';
import { classmate, type Caller, type Person } from './caller.js';
import type { StaffLog } from './staff-log.js';

/** Stops play for the class or for one member. Each ends by itself, since it is only an end time. */
export class Pauses {
  constructor(
    private readonly store: Store,
    private readonly staffLog: StaffLog,
  ) {}

  /** Takes the place of a running pause. Returns when it ends. */
  pause(caller: Caller, minutes: number): number {
    const { guildId, now } = caller;
    const guild = this.store.guilds.get(guildId);
    const pausedUntil = now + minutes * MINUTE;
    const pausedEarlier = now - playTime(guild, now);
    this.store.guilds.save({ ...guild, pausedEarlier, pausedFrom: now, pausedUntil });
    this.staffLog.record(caller, `Paused play for ${count(minutes, 'minute')}`);
    return pausedUntil;
  }

  resume(caller: Caller): void {
    const guild = this.store.guilds.get(caller.guildId);
    if (guild.pausedUntil <= caller.now) {
      throw new Refusal(
        'Play is not paused. To lift one member’s mute, /class mute them for 0 minutes.',
      );
    }
    this.store.guilds.save({ ...guild, pausedUntil: caller.now });
    this.staffLog.record(caller, 'Resumed play');
  }

  /** No minutes lifts a mute. Returns when it ends. */
  mute(caller: Caller, person: Person, minutes: number): number {
    if (person.isBot) throw new Refusal('Bots do not play. Pick a member.');
    const member = classmate(caller, person.id);
    const until = caller.now + minutes * MINUTE;
    this.store.members.enrol(member, person.name);
    this.store.limits.mute(member, until);
    const action = minutes > 0 ? `Muted for ${count(minutes, 'minute')}` : 'Lifted the mute';
    this.staffLog.record(caller, action, person.id);
    return until;
  }
}
