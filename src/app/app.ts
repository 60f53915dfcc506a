import type { Layout } from '../domain/mahjong/layout.js';
import type { Species } from '../domain/pets/species.js';
import type { Dice } from '../domain/random.js';
import type { RosterEntry } from '../domain/war/roster.js';
import type { CommandScopeStore } from '../store/command-scope-store.js';
import type { Store } from '../store/store.js';
import { Housekeeping } from './admin/housekeeping.js';
import { Privacy } from './admin/privacy.js';
import { Profiles } from './admin/profiles.js';
import { Seasons } from './admin/seasons.js';
import { SettingsDesk } from './admin/settings-desk.js';
import { TeacherDesk } from './admin/teacher-desk.js';
import type { Caller } from './classroom/caller.js';
import { Classroom } from './classroom/classroom.js';
import { Hints, type Solver } from './mahjong/hints.js';
import { Parlour } from './mahjong/parlour.js';
import { Solitaire } from './mahjong/solitaire.js';
import { Battles } from './pets/battles.js';
import { Challenges } from './pets/challenges.js';
import { Kennel } from './pets/kennel.js';
import { Referee } from './pets/referee.js';
import { Rewards } from './pets/rewards.js';
import { SpeciesBook } from './pets/species-book.js';
import { Chronicle } from './war/chronicle.js';
import { WarLifecycle } from './war/lifecycle.js';
import { Predictions } from './war/predictions.js';
import { RosterDesk } from './war/roster-desk.js';
import { WarGame } from './war/war-game.js';

/** What the package ships for the games. */
export interface Content {
  readonly sampleRoster: readonly RosterEntry[];
  readonly species: readonly Species[];
  readonly layouts: readonly Layout[];
}

export interface AppParts {
  readonly store: Store;
  readonly content: Content;
  readonly newDice: () => Dice;
  readonly solver: Solver;
}

/** Every use case, and the transactions that they run in. */
export class App {
  readonly classroom: Classroom;
  readonly war: WarGame;
  readonly chronicle: Chronicle;
  readonly predictions: Predictions;
  readonly roster: RosterDesk;
  readonly species: SpeciesBook;
  readonly kennel: Kennel;
  readonly battles: Battles;
  readonly challenges: Challenges;
  readonly solitaire: Solitaire;
  readonly hints: Hints;
  readonly teacher: TeacherDesk;
  readonly settings: SettingsDesk;
  readonly seasons: Seasons;
  readonly profiles: Profiles;
  readonly privacy: Privacy;
  readonly housekeeping: Housekeeping;
  readonly commandScopes: CommandScopeStore;
  readonly #store: Store;
  readonly #content: Content;
  readonly #solver: Solver;
  readonly #wars: WarLifecycle;

  constructor({ store, content, newDice, solver }: AppParts) {
    this.#solver = solver;
    this.#store = store;
    this.#content = content;
    const classroom = (this.classroom = new Classroom(store, newDice));

    this.#wars = new WarLifecycle(store, classroom);
    this.chronicle = new Chronicle(store);
    this.predictions = new Predictions(store, classroom);
    this.war = new WarGame(store, classroom, this.#wars, this.chronicle, this.predictions);
    this.roster = new RosterDesk(store, classroom, this.#wars, this.chronicle);

    this.species = new SpeciesBook(store, classroom, content.species);
    this.kennel = new Kennel(store, classroom, this.species);
    const referee = new Referee(store, classroom, this.kennel, new Rewards(classroom, this.kennel));
    this.battles = new Battles(store, classroom, this.kennel, this.species, referee);
    this.challenges = new Challenges(store, classroom, this.kennel, referee);

    const parlour = new Parlour(store, classroom, content.layouts);
    this.solitaire = new Solitaire(store, classroom, parlour);
    this.hints = new Hints(parlour, solver);

    this.teacher = new TeacherDesk(store, classroom, this.kennel);
    this.settings = new SettingsDesk(store, classroom, this.#wars);
    this.seasons = new Seasons(store, classroom);
    this.profiles = new Profiles(store, classroom, this.kennel);
    this.privacy = new Privacy(store, classroom);
    this.housekeeping = new Housekeeping(store);
    this.commandScopes = store.commandScopes;
  }

  /** Runs `work` and keeps nothing. A server that is new is seen as it would begin. */
  read<Result>({ guildId }: Caller, work: () => Result): Result {
    const { db, guilds } = this.#store;
    if (guilds.exists(guildId)) return db.rehearsal(work, { writes: false });
    return db.rehearsal(() => {
      this.#welcome(guildId);
      return work();
    });
  }

  /** Runs `work` and keeps all of it or none. A second delivery does nothing and returns null. */
  change<Result>({ guildId, interactionId, now }: Caller, work: () => Result): Result | null {
    const { db, guilds } = this.#store;
    return db.transaction(() => {
      if (guilds.hasHandled(guildId, interactionId)) return null;
      const before = db.changesSoFar();
      this.#welcome(guildId);
      guilds.markPresent(guildId);
      const result = work();
      if (db.changesSoFar() > before) guilds.markHandled(guildId, interactionId, now);
      return result;
    });
  }

  async close(): Promise<void> {
    await this.#solver.close();
    this.#store.db.close();
  }

  #welcome(guildId: string): void {
    if (this.#store.guilds.exists(guildId)) return;
    this.#store.guilds.create(guildId);
    this.#wars.begin(
      { guildId, number: 1 },
      this.#content.sampleRoster.map((entry) => ({ ...entry, isAlive: true, isSample: true })),
    );
  }
}
