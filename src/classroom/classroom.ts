import { Backups } from '../platform/database/backups.js';
import { Compactor } from '../platform/database/compactor.js';
import { WriteQueue } from '../platform/database/write-queue.js';
import type { Dice } from '../platform/dice.js';
import type { Log } from '../platform/log.js';
import { phrase, type Value } from '../platform/text/phrase.js';
import { Agenda } from './agenda.js';
import { Allowances } from './allowances.js';
import { playTime, realTime } from './calendar.js';
import type { MemberNow } from './caller.js';
import { Confirmations } from './confirmations.js';
import { Course } from './course.js';
import { DayEnds } from './day-ends.js';
import { Erasures } from './erasures.js';
import type { OpenFeature } from './hooks.js';
import { Gate } from './gate.js';
import { Housekeeping } from './housekeeping.js';
import { Ledger } from './ledger.js';
import { Nicknames } from './nicknames.js';
import { Pauses } from './pauses.js';
import { StaffLog } from './staff-log.js';
import { Standings } from './standings.js';
import type { BarredNameStore } from './store/barred-name-store.js';
import type { Guild } from './store/guild-store.js';
import type { ClassroomStore } from './store/index.js';
import type { MemberStore } from './store/member-store.js';
import type { PersonalDataStore } from './store/personal-data-store.js';
import { TeamStandings } from './team-standings.js';
import { Teams } from './teams.js';
import { Transactions } from './transactions.js';

/** What every game stands on. It knows none of them. */
export class Classroom {
  /** Every feature, for whatever spans the games. Each is added as it opens. */
  readonly features: OpenFeature[] = [];
  readonly course: Course;
  readonly agenda: Agenda;
  readonly transactions: Transactions;
  readonly housekeeping: Housekeeping;
  readonly erasures: Erasures;
  readonly dayEnds: DayEnds;
  readonly compactor: Compactor;
  readonly backups: Backups | undefined;
  readonly members: MemberStore;
  readonly personalData: PersonalDataStore;
  readonly gate: Gate;
  readonly allowances: Allowances;
  readonly ledger: Ledger;
  readonly confirmations: Confirmations;
  readonly staffLog: StaffLog;
  readonly pauses: Pauses;
  readonly barredNames: BarredNameStore;
  readonly nicknames: Nicknames;
  readonly standings: Standings;
  readonly teams: Teams;
  readonly teamStandings: TeamStandings;
  readonly #writes: WriteQueue;

  /** @param newDice Gives each game its own unpredictable chance. */
  constructor(
    private readonly store: ClassroomStore,
    readonly newDice: () => Dice,
    log: Log,
    hasBackups = false,
  ) {
    const writes = (this.#writes = new WriteQueue(store.db));
    this.course = new Course(store);
    this.agenda = new Agenda(this.features, this.course);
    this.compactor = new Compactor(store.db, writes, log);
    this.backups = hasBackups ? new Backups(store.db, writes, log) : undefined;
    this.erasures = new Erasures(store, writes, this.compactor);
    this.staffLog = new StaffLog(store);
    this.allowances = new Allowances(store);
    this.ledger = new Ledger(store, this.allowances);
    this.dayEnds = new DayEnds(store, writes, this.features, this.ledger, this.staffLog, log);
    this.transactions = new Transactions(store, writes, this.erasures, this.dayEnds, this.features);
    this.teams = new Teams(store, this.staffLog);
    this.teamStandings = new TeamStandings(store, this.teams);
    this.housekeeping = new Housekeeping(
      store,
      writes,
      this.erasures,
      this.dayEnds,
      this.teams,
      this.staffLog,
      this.features,
      this.compactor,
      this.backups,
    );
    this.members = store.members;
    this.personalData = store.personalData;
    this.gate = new Gate(store, this.teams, this.course);
    this.confirmations = new Confirmations(store);
    this.pauses = new Pauses(store, this.staffLog);
    this.barredNames = store.barredNames;
    this.nicknames = new Nicknames(store);
    this.standings = new Standings(store);
  }

  /** Ends the work that goes on between commands. */
  async close(): Promise<void> {
    this.housekeeping.stop();
    await this.erasures.stop();
    await Promise.all([this.compactor.close(), this.backups?.close()]);
    await this.#writes.drain();
  }

  settings(guildId: string): Guild {
    return this.store.guilds.get(guildId);
  }

  /** For use outside a transaction. A server that is new has none yet. */
  storedSettings(guildId: string): Guild | undefined {
    return this.store.db.read(() => this.store.guilds.find(guildId));
  }

  saveSettings(guild: Guild): void {
    this.store.guilds.save(guild);
  }

  /** The time by the server's own clock, which stands still during a pause. */
  playTime({ guildId, now }: MemberNow): number {
    return playTime(this.settings(guildId), now);
  }

  /** When a deadline in play time arrives by the real clock. */
  realTime(guildId: string, deadline: number): number {
    return realTime(this.settings(guildId), deadline);
  }

  /** A member's name, or words for someone whose data is erased. */
  nameOf(guildId: string, userId: string | null): Value {
    const member = userId === null ? undefined : this.store.members.find({ guildId, userId });
    return member?.name ?? phrase('former-player');
  }
}
