import type { Dice } from '../../domain/random.js';
import type { Guild } from '../../store/guild-store.js';
import type { Store } from '../../store/store.js';
import { Allowances } from './allowances.js';
import { playTime, realTime } from './calendar.js';
import type { MemberNow } from './caller.js';
import { Confirmations } from './confirmations.js';
import { Gate } from './gate.js';
import { Ledger } from './ledger.js';
import { Pauses } from './pauses.js';
import { StaffLog } from './staff-log.js';
import { Standings } from './standings.js';

/** What every game stands on. It knows none of them. */
export class Classroom {
  readonly gate: Gate;
  readonly allowances: Allowances;
  readonly ledger: Ledger;
  readonly confirmations: Confirmations;
  readonly staffLog: StaffLog;
  readonly pauses: Pauses;
  readonly standings: Standings;

  /** @param newDice Gives each game its own unpredictable chance. */
  constructor(
    private readonly store: Store,
    readonly newDice: () => Dice,
  ) {
    this.gate = new Gate(store);
    this.allowances = new Allowances(store);
    this.ledger = new Ledger(store, this.allowances);
    this.confirmations = new Confirmations(store);
    this.staffLog = new StaffLog(store);
    this.pauses = new Pauses(store, this.staffLog);
    this.standings = new Standings(store);
  }

  settings(guildId: string): Guild {
    return this.store.guilds.get(guildId);
  }

  /** The time by the server's own clock, which stands still during a pause. */
  playTime({ guildId, now }: MemberNow): number {
    return playTime(this.settings(guildId), now);
  }

  /** When a deadline in play time arrives by the real clock. */
  realTime(guildId: string, deadline: number): number {
    return realTime(this.settings(guildId), deadline);
  }

  nameOf(guildId: string, userId: string | null): string {
    const member = userId === null ? undefined : this.store.members.find({ guildId, userId });
    return member?.name ?? 'A former player';
  }
}
