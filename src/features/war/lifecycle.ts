import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { diceFromSeed } from '../../platform/dice.js';
import { LoadedWar } from './loaded-war.js';
import { sampleRoster } from './roster-table.js';
import type { NewCreature } from './store/creature-store.js';
import type { WarStores } from './store/index.js';
import type { WarKey } from './store/war-store.js';
import { bringClasses, typesOf } from './types/type-list.js';

type ServerNow = Pick<Caller, 'guildId' | 'now'>;

/** How wars begin and end. */
export class WarLifecycle {
  constructor(
    private readonly store: WarStores,
    private readonly classroom: Classroom,
  ) {}

  /** A new server's first war is among the sample creatures. */
  beginFirst(guildId: string): void {
    this.begin(
      { guildId, number: 1 },
      sampleRoster().map((entry) => ({ ...entry, isSample: true })),
    );
  }

  /** Starts a war with everyone alive, and with the latest version of each type. */
  begin(war: WarKey, roster: readonly NewCreature[], seed?: number): void {
    const dice = seed === undefined ? this.classroom.newDice() : diceFromSeed(seed);
    this.store.wars.create(war, dice.state(), seed !== undefined);
    // An author's erasure takes their type away, also from the roster of a war that was over.
    const types = typesOf(this.store, war.guildId);
    const creatures = roster.filter(({ type }) => types.includes(type));
    bringClasses(this.store, war, creatures);
    this.store.creatures.add(
      war,
      creatures.map((creature) => ({ ...creature, isAlive: true })),
    );
  }

  /** Files the running war away and begins the next. Returns how many predictions that cancels. */
  beginNext(
    loaded: LoadedWar,
    roster: readonly NewCreature[] = loaded.roster,
    seed?: number,
  ): number {
    const { guildId, number } = loaded.record;
    this.store.wars.close(loaded.record, loaded.hasResult);
    this.begin({ guildId, number: number + 1 }, roster, seed);
    this.store.classes.dropUnused(guildId);
    return this.#dropOpen(guildId);
  }

  /** The running war's number, if it would end as soon as goblins stop hunting. */
  warThatNeedsHouseRule(guildId: string): number | null {
    if (!this.classroom.settings(guildId).hasGoblinHunt) return null;
    const { needsHouseRule, record } = new LoadedWar(this.store, this.classroom, guildId);
    return needsHouseRule ? record.number : null;
  }

  /** Follows a change of house rule. `endedWar` is the war's number if the change has ended it. */
  followHouseRule({ guildId, now }: ServerNow): { endedWar: number | null; cancelled: number } {
    const loaded = new LoadedWar(this.store, this.classroom, guildId);
    const { isEndedByHouseRule, hasResult, record } = loaded;
    if (isEndedByHouseRule) loaded.conclude(now);
    else if (hasResult) this.store.wars.finish(record, record.result);
    const endedWar = isEndedByHouseRule ? record.number : null;
    return { endedWar, cancelled: this.#dropOpen(guildId) };
  }

  /**
   * Follows a change of roster: drops what relied on the war as it stood and, if the change has
   * ended it, makes that final. Returns how many predictions are cancelled.
   */
  followChange({ guildId, now }: ServerNow): number {
    const loaded = new LoadedWar(this.store, this.classroom, guildId);
    this.store.wars.save({ ...loaded.record, quietMoves: 0 });
    if (loaded.hasResult) loaded.conclude(now);
    return this.#dropOpen(guildId);
  }

  #dropOpen(guildId: string): number {
    this.store.wars.dropQuestion(guildId);
    return this.store.predictions.clear(guildId);
  }
}
