import { BattleStore } from './battle-store.js';
import { BoardStore } from './board-store.js';
import { CommandScopeStore } from './command-scope-store.js';
import { ConfirmationStore } from './confirmation-store.js';
import { CreatureStore } from './creature-store.js';
import type { Database } from './database.js';
import { GuildStore } from './guild-store.js';
import { LedgerStore } from './ledger-store.js';
import { LimitStore } from './limit-store.js';
import { MemberStore } from './member-store.js';
import { MoveStore } from './move-store.js';
import { PersonalDataStore } from './personal-data-store.js';
import { PetStore } from './pet-store.js';
import { PredictionStore } from './prediction-store.js';
import { SpeciesStore } from './species-store.js';
import { StaffLogStore } from './staff-log-store.js';
import { WarStore } from './war-store.js';

/** One repository for each subject, all on one database. */
export class Store {
  readonly commandScopes: CommandScopeStore;
  readonly guilds: GuildStore;
  readonly members: MemberStore;
  readonly limits: LimitStore;
  readonly confirmations: ConfirmationStore;
  readonly ledger: LedgerStore;
  readonly staffLog: StaffLogStore;
  readonly wars: WarStore;
  readonly creatures: CreatureStore;
  readonly moves: MoveStore;
  readonly predictions: PredictionStore;
  readonly species: SpeciesStore;
  readonly pets: PetStore;
  readonly battles: BattleStore;
  readonly boards: BoardStore;
  readonly personalData: PersonalDataStore;

  constructor(readonly db: Database) {
    this.commandScopes = new CommandScopeStore(db);
    this.guilds = new GuildStore(db);
    this.members = new MemberStore(db);
    this.limits = new LimitStore(db);
    this.confirmations = new ConfirmationStore(db);
    this.ledger = new LedgerStore(db);
    this.staffLog = new StaffLogStore(db);
    this.wars = new WarStore(db);
    this.creatures = new CreatureStore(db);
    this.moves = new MoveStore(db);
    this.predictions = new PredictionStore(db);
    this.species = new SpeciesStore(db);
    this.pets = new PetStore(db);
    this.battles = new BattleStore(db);
    this.boards = new BoardStore(db);
    this.personalData = new PersonalDataStore(db);
  }
}
