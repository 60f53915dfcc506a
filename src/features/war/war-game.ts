import type { Allowance } from '../../classroom/allowances.js';
import { MINUTE } from '../../classroom/calendar.js';
import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { unsettledGear, type Attack, type GearMode } from '../../exercises/war/attack.js';
import type { GearItem } from '../../exercises/war/gear.js';
import { MAX_OPTIONS } from '../../platform/discord/components.js';
import { phrase, type Value } from '../../platform/text/phrase.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { WarHistory, WarState } from './history.js';
import type { WarLifecycle } from './lifecycle.js';
import { LoadedWar } from './loaded-war.js';
import { menuOf, type Menu } from './odds.js';
import type { PredictionResults, Predictions } from './predictions.js';
import { MAX_MOVES, type Plan, type Run, type Stop } from './rules/war.js';
import type { CreatureRecord } from './store/creature-store.js';
import type { WarStores } from './store/index.js';
import type { MoveRecord } from './store/move-store.js';
import type { Question } from './store/war-store.js';
import { withReferee } from './types/step-referee.js';

/** Each question is its asker's for a minute, but a long run cannot hold the war for ever. */
const HOLD = { question: MINUTE, run: 5 * MINUTE };

export interface PlayRequest {
  /** Left out, the war is played until one falls. */
  readonly moves?: number;
  readonly gear: GearMode;
  /** The war that a button was made for. */
  readonly war?: number;
}

export interface OpenQuestion {
  readonly id: string;
  readonly item: GearItem;
  readonly attacker: CreatureRecord;
  readonly victim: CreatureRecord;
  readonly askerName: Value;
  /** When anyone may answer. */
  readonly opensAt: number;
}

/** A run of moves, and how the war stands after it. */
export interface WarReport {
  readonly state: WarState;
  readonly playerName: string;
  readonly gear: GearMode;
  /** False where a number of moves was asked for. */
  readonly isUntilOneFalls: boolean;
  readonly moves: readonly MoveRecord[];
  readonly stop: Stop | 'nobody-fell' | 'daily-limit';
  readonly question: OpenQuestion | null;
  readonly predictionResults: PredictionResults | null;
  readonly menu: Menu | null;
}

/** A run's plan, and where it picks up. */
interface RunStart {
  readonly plan: Plan;
  readonly firstMove: number;
  /** The attack that was waiting, and the question that it still waits on, if it does. */
  readonly waiting?: Attack;
  readonly unanswered?: Question;
  readonly runOpensAt?: number;
}

/** Plays a server's running war. */
export class WarGame {
  constructor(
    private readonly store: WarStores,
    private readonly classroom: Classroom,
    private readonly lifecycle: WarLifecycle,
    private readonly history: WarHistory,
    private readonly predictions: Predictions,
  ) {}

  /** Plays a run of moves. An attack that was left waiting is its first. */
  play(caller: Caller, { moves, gear, war }: PlayRequest): WarReport {
    return this.#withWar(caller, (loaded) => {
      if (war !== undefined && war !== loaded.record.number) {
        throw new Refusal('war-is-over', { war: String(war) });
      }
      const unanswered = this.store.wars.question(caller.guildId);
      if (unanswered) this.#requireTurn(caller, unanswered);
      return this.#run(caller, loaded, {
        plan: { gear, maxMoves: moves ?? MAX_MOVES, untilOneFalls: moves === undefined },
        firstMove: loaded.record.moveCount + 1,
        waiting: unanswered && loaded.attackOf(unanswered),
        unanswered,
      });
    });
  }

  /** Gives or refuses the gear that a question asks about, and carries its run on. */
  answer(caller: Caller, questionId: string, answer: Exclude<GearMode, 'ask'>): WarReport {
    const question = this.store.wars.question(caller.guildId);
    if (question?.id !== questionId) throw new Refusal('war-question-over');
    this.#requireTurn(caller, question);
    const gear = answer === 'fate' && this.predictions.mustUseCoin(caller) ? 'fate' : 'ask';
    return this.#withWar(caller, (loaded) =>
      this.#run(caller, loaded, {
        runOpensAt: question.runOpensAt,
        plan: { gear, maxMoves: question.movesLeft, untilOneFalls: question.isUntilOneFalls },
        firstMove: question.firstMove,
        waiting: loaded.war.settle(loaded.attackOf(question), answer),
      }),
    );
  }

  /** Anyone may begin the next war, once this one is over. */
  startNext(caller: Caller, after: number): WarState {
    const loaded = new LoadedWar(this.store, this.classroom, caller.guildId);
    if (after !== loaded.record.number || !loaded.isOver) {
      throw new Refusal('war-already-running');
    }
    this.lifecycle.beginNext(loaded);
    return this.history.current(caller.guildId);
  }

  #withWar({ guildId, interactionId }: Caller, play: (loaded: LoadedWar) => WarReport): WarReport {
    return withReferee(interactionId, (referee) =>
      play(new LoadedWar(this.store, this.classroom, guildId, referee)),
    );
  }

  #requireTurn(caller: Caller, { askerId, opensAt }: Question): void {
    if (askerId === null || askerId === caller.userId) return;
    if (this.classroom.playTime(caller) >= opensAt) return;
    throw new Refusal(
      'war-question-not-yours',
      { name: this.classroom.nameOf(caller.guildId, askerId) },
      this.classroom.realTime(caller.guildId, opensAt),
    );
  }

  #run(caller: Caller, loaded: LoadedWar, start: RunStart): WarReport {
    const { plan, firstMove } = start;
    if (plan.gear !== 'fate' && this.predictions.mustUseCoin(caller)) {
      throw new Refusal('war-coin-required');
    }
    const run: Run = loaded.isOver
      ? { moves: [], stop: 'war-over' }
      : loaded.war.play(
          { ...plan, maxMoves: Math.min(plan.maxMoves, this.#movesAllowed(caller)) },
          start.waiting,
        );
    const { record } = loaded;
    const isResumed = firstMove <= record.moveCount;
    const earlier = isResumed
      ? this.store.moves.between(record, { from: firstMove, to: record.moveCount })
      : [];
    const didAnything = run.moves.length > 0 || run.waiting !== undefined;
    if (didAnything && start.waiting) this.store.wars.dropQuestion(caller.guildId);
    const played = didAnything ? this.#save(caller, loaded, run) : [];
    const question = run.waiting
      ? this.#ask(caller, loaded, start, run.waiting, played.length)
      : null;
    const fall = played.find(({ rule }) => rule === 'fell');
    // Whoever left an attack waiting has seen it, so that move is not left to chance alone.
    const isByCoin = plan.gear === 'fate' && !(start.waiting && fall === played[0]);
    return {
      state: this.history.stateOf(loaded),
      playerName: caller.userName,
      gear: plan.gear,
      isUntilOneFalls: plan.untilOneFalls,
      moves: [...earlier, ...played],
      stop: stopOf(run, plan),
      question,
      predictionResults: fall
        ? this.predictions.settle(caller, loaded.record.number, fall, isByCoin)
        : null,
      menu: question ? null : menuOf(loaded, MAX_OPTIONS),
    };
  }

  #dailyMoves({ guildId }: Caller): Allowance {
    return { kind: 'war-moves', perDay: this.classroom.settings(guildId).dailyWarMoves };
  }

  #movesAllowed(caller: Caller): number {
    if (caller.isStaff) return Infinity;
    const daily = this.#dailyMoves(caller);
    return this.classroom.allowances.require(
      caller,
      daily,
      phrase('war-no-moves-left', { count: daily.perDay }),
    );
  }

  #save(caller: Caller, loaded: LoadedWar, { moves }: Run): MoveRecord[] {
    const { allowances, ledger } = this.classroom;
    if (!caller.isStaff) allowances.spend(caller, this.#dailyMoves(caller), moves.length);
    ledger.notePlay(caller, 'war', loaded.record.number);
    return loaded.save(moves, caller.now);
  }

  #ask(
    caller: Caller,
    loaded: LoadedWar,
    start: RunStart,
    attack: Attack,
    played: number,
  ): OpenQuestion {
    const now = this.classroom.playTime(caller);
    const runOpensAt = start.runOpensAt ?? start.unanswered?.runOpensAt ?? now + HOLD.run;
    // Asking the same question again gives nobody another minute with it.
    const { id, askerId, opensAt } = start.unanswered ?? {
      id: caller.interactionId,
      askerId: caller.userId,
      opensAt: Math.min(now + HOLD.question, runOpensAt),
    };
    const [attacker, victim] = [loaded.recordOf(attack.attacker), loaded.recordOf(attack.victim)];
    this.store.wars.saveQuestion(caller.guildId, {
      id,
      askerId,
      opensAt,
      runOpensAt,
      attackerId: attacker.id,
      victimId: victim.id,
      gear: attack.gear,
      firstMove: start.firstMove,
      movesLeft: start.plan.maxMoves - played,
      isUntilOneFalls: start.plan.untilOneFalls,
    });
    return {
      id,
      item: unsettledGear(attack)?.holder === attack.attacker ? 'wand' : 'shield',
      attacker,
      victim,
      askerName: this.classroom.nameOf(caller.guildId, askerId),
      opensAt: this.classroom.realTime(caller.guildId, opensAt),
    };
  }
}

function stopOf({ stop, moves }: Run, plan: Plan): WarReport['stop'] {
  if (stop !== 'all-played') return stop;
  if (moves.length < plan.maxMoves) return 'daily-limit';
  return plan.untilOneFalls ? 'nobody-fell' : stop;
}
