import { diceFromSeed } from '../../domain/random.js';
import type { NewCreature } from '../../store/creature-store.js';
import type { Store } from '../../store/store.js';
import type { WarKey } from '../../store/war-store.js';
import type { Classroom } from '../classroom/classroom.js';
import type { Battlefield } from './battlefield.js';

/** How wars begin and end. */
export class WarLifecycle {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
  ) {}

  /** Starts a war with everyone standing. */
  begin(war: WarKey, roster: readonly NewCreature[], seed?: number): void {
    const dice = seed === undefined ? this.classroom.newDice() : diceFromSeed(seed);
    this.store.wars.create(war, dice.state(), seed !== undefined);
    this.store.creatures.add(
      war,
      roster.map((creature) => ({ ...creature, isAlive: true })),
    );
  }

  /** Files the running war away and begins the next. Returns how many predictions that cancels. */
  beginNext(field: Battlefield, roster: readonly NewCreature[], seed?: number): number {
    const { guildId, number, moveCount } = field.record;
    this.store.wars.close(field.record, field.war.isOver && moveCount > 0);
    this.begin({ guildId, number: number + 1 }, roster, seed);
    return this.unsettle(guildId);
  }

  /** Drops what relied on the war as it stood. Returns how many predictions that cancels. */
  unsettle(guildId: string): number {
    this.store.wars.dropQuestion(guildId);
    return this.store.predictions.clear(guildId);
  }
}
