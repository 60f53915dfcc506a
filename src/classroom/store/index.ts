import type { Database } from '../../platform/database/database.js';
import { BarredNameStore } from './barred-name-store.js';
import { ConfirmationStore } from './confirmation-store.js';
import { CourseStore } from './course-store.js';
import { GuildStore } from './guild-store.js';
import { LedgerStore } from './ledger-store.js';
import { LimitStore } from './limit-store.js';
import { MemberStore } from './member-store.js';
import { PersonalDataStore, type Holding } from './personal-data-store.js';
import { StaffLogStore } from './staff-log-store.js';
import { TeamScoreStore } from './team-score-store.js';
import { TeamStore } from './team-store.js';

/** The classroom's own tables. */
export class ClassroomStore {
  readonly guilds: GuildStore;
  readonly members: MemberStore;
  readonly limits: LimitStore;
  readonly barredNames: BarredNameStore;
  readonly confirmations: ConfirmationStore;
  readonly course: CourseStore;
  readonly ledger: LedgerStore;
  readonly teams: TeamStore;
  readonly teamScores: TeamScoreStore;
  readonly staffLog: StaffLogStore;
  readonly personalData: PersonalDataStore;

  /** @param holdings The features' columns that hold a member's id. */
  constructor(
    readonly db: Database,
    holdings: readonly Holding[],
  ) {
    this.guilds = new GuildStore(db);
    this.members = new MemberStore(db);
    this.limits = new LimitStore(db);
    this.barredNames = new BarredNameStore(db);
    this.confirmations = new ConfirmationStore(db);
    this.course = new CourseStore(db);
    this.ledger = new LedgerStore(db);
    this.teams = new TeamStore(db);
    this.teamScores = new TeamScoreStore(db);
    this.staffLog = new StaffLogStore(db);
    this.personalData = new PersonalDataStore(db, holdings);
  }
}
