import type { Classroom } from '../../classroom/classroom.js';
import { diceFromSeed } from '../../platform/dice.js';
import { readShippedTable } from '../../platform/tables/table.js';
import { LoadedWar } from './loaded-war.js';
import { ROSTER_TABLE, type RosterRow } from './roster-table.js';
import type { NewCreature } from './store/creature-store.js';
import type { WarStores } from './store/index.js';
import type { WarKey } from './store/war-store.js';

/** How wars begin and end. */
export class WarLifecycle {
  #samples: readonly RosterRow[] | undefined;

  constructor(
    private readonly store: WarStores,
    private readonly classroom: Classroom,
  ) {}

  /** A new server's first war is among the sample creatures. */
  beginFirst(guildId: string): void {
    const samples = (this.#samples ??= readShippedTable('creatures.txt', ROSTER_TABLE));
    this.begin(
      { guildId, number: 1 },
      samples.map((entry) => ({ ...entry, isSample: true })),
    );
  }

  /** Starts a war with everyone alive. */
  begin(war: WarKey, roster: readonly NewCreature[], seed?: number): void {
    const dice = seed === undefined ? this.classroom.newDice() : diceFromSeed(seed);
    this.store.wars.create(war, dice.state(), seed !== undefined);
    this.store.creatures.add(
      war,
      roster.map((creature) => ({ ...creature, isAlive: true })),
    );
  }

  /** Files the running war away and begins the next. Returns how many predictions that cancels. */
  beginNext(loaded: LoadedWar, roster: readonly NewCreature[], seed?: number): number {
    const { guildId, number } = loaded.record;
    this.store.wars.close(loaded.record, loaded.hasResult);
    this.begin({ guildId, number: number + 1 }, roster, seed);
    return this.followChange(guildId);
  }

  /** Follows a change of house rule. `endedWar` is the war's number if the change has ended it. */
  followHouseRule(guildId: string): { endedWar: number | null; cancelled: number } {
    const { isEndedByHouseRule, record } = new LoadedWar(this.store, this.classroom, guildId);
    const endedWar = isEndedByHouseRule ? record.number : null;
    return { endedWar, cancelled: this.followChange(guildId) };
  }

  /**
   * Follows a change of roster or house rule: drops what relied on the war as it stood and, if the
   * change has ended it, makes that final. Returns how many predictions are cancelled.
   */
  followChange(guildId: string): number {
    const { hasResult, record } = new LoadedWar(this.store, this.classroom, guildId);
    if (hasResult) this.store.wars.markFinished(record);
    this.store.wars.dropQuestion(guildId);
    return this.store.predictions.clear(guildId);
  }
}
