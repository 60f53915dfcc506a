import { Refusal } from '../../domain/refusal.js';
import { count } from '../../domain/text.js';
import type { GearItem } from '../../domain/war/magical-creature.js';
import {
  MAX_MOVES,
  unsettledGear,
  type Clash,
  type GearMode,
  type Plan,
  type Run,
  type Stop,
} from '../../domain/war/war.js';
import type { CreatureRecord } from '../../store/creature-store.js';
import type { MoveRecord } from '../../store/move-store.js';
import type { Store } from '../../store/store.js';
import type { Question } from '../../store/war-store.js';
import type { Allowance } from '../classroom/allowances.js';
import { MINUTE } from '../classroom/calendar.js';
import type { Caller } from '../classroom/caller.js';
import type { Classroom } from '../classroom/classroom.js';
import { Battlefield } from './battlefield.js';
import type { Chronicle, WarState } from './chronicle.js';
import type { WarLifecycle } from './lifecycle.js';
import type { Odds, Predictions, Verdict } from './predictions.js';

/** Each question is its asker's for a minute, but a long run cannot hold the war for ever. */
const HOLD = { question: MINUTE, run: 5 * MINUTE };

export interface WarOrder {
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
  readonly askerName: string;
  /** When anyone may answer. */
  readonly opensAt: number;
}

/** A run of moves, and how the war stands after it. */
export interface WarReport {
  readonly state: WarState;
  readonly playerName: string;
  readonly gear: GearMode;
  readonly moves: readonly MoveRecord[];
  readonly stop: Stop | 'nobody-fell' | 'daily-limit';
  readonly question: OpenQuestion | null;
  readonly verdict: Verdict | null;
  readonly odds: readonly Odds[];
}

/** A run's plan, and where it picks up. */
interface Leg {
  readonly plan: Plan;
  readonly firstMove: number;
  /** The attack that was waiting, and the question that it still waits on, if it does. */
  readonly waiting?: Clash;
  readonly unanswered?: Question;
  readonly runOpensAt?: number;
}

/** Plays a server's running war. */
export class WarGame {
  constructor(
    private readonly store: Store,
    private readonly classroom: Classroom,
    private readonly lifecycle: WarLifecycle,
    private readonly chronicle: Chronicle,
    private readonly predictions: Predictions,
  ) {}

  /** Plays a run of moves. An attack that was left waiting is its first. */
  play(caller: Caller, { moves, gear, war }: WarOrder): WarReport {
    const field = new Battlefield(this.store, caller.guildId);
    if (war !== undefined && war !== field.record.number) {
      throw new Refusal(`War ${war} is over. Play the new one with /war.`);
    }
    const unanswered = this.store.wars.question(caller.guildId);
    if (unanswered) this.#requireTurn(caller, unanswered);
    return this.#run(caller, field, {
      plan: { gear, maxMoves: moves ?? MAX_MOVES, untilOneFalls: moves === undefined },
      firstMove: field.record.moveCount + 1,
      waiting: unanswered && field.clashOf(unanswered),
      unanswered,
    });
  }

  /** Gives or refuses the gear that a question asks about, and carries its run on. */
  answer(caller: Caller, questionId: string, answer: Exclude<GearMode, 'ask'>): WarReport {
    const question = this.store.wars.question(caller.guildId);
    if (question?.id !== questionId) throw new Refusal('That question is over. Play on with /war.');
    this.#requireTurn(caller, question);
    const field = new Battlefield(this.store, caller.guildId);
    const gear = answer === 'fate' && this.predictions.bindToFate(caller) ? 'fate' : 'ask';
    return this.#run(caller, field, {
      runOpensAt: question.runOpensAt,
      plan: { gear, maxMoves: question.movesLeft, untilOneFalls: question.isUntilOneFalls },
      firstMove: question.firstMove,
      waiting: field.war.settle(field.clashOf(question), answer),
    });
  }

  /** Anyone may begin the next war, once this one is over. */
  startNext(caller: Caller, after: number): WarState {
    const field = new Battlefield(this.store, caller.guildId);
    if (after !== field.record.number || !field.war.isOver) {
      throw new Refusal('A war is already running. Play it with /war.');
    }
    this.lifecycle.beginNext(field, field.roster);
    return this.chronicle.current(caller.guildId);
  }

  #requireTurn(caller: Caller, { askerId, opensAt }: Question): void {
    if (askerId === null || askerId === caller.userId) return;
    if (this.classroom.playTime(caller) >= opensAt) return;
    throw new Refusal(
      `${this.classroom.nameOf(caller.guildId, askerId)} has a minute to settle a wand or a shield. After that, anyone may.`,
      this.classroom.realTime(caller.guildId, opensAt),
    );
  }

  #run(caller: Caller, field: Battlefield, leg: Leg): WarReport {
    const { plan, firstMove } = leg;
    if (plan.gear !== 'fate' && this.predictions.bindToFate(caller)) {
      throw new Refusal(
        'Other players have predictions open, so fate settles the gear until someone falls. Use /war with no gear.',
      );
    }
    const allowed = field.war.isOver ? Infinity : this.#movesAllowed(caller);
    const run = field.war.play(
      { ...plan, maxMoves: Math.min(plan.maxMoves, allowed) },
      leg.waiting,
    );
    const { record } = field;
    const isResumed = firstMove <= record.moveCount;
    const earlier = isResumed
      ? this.store.moves.between(record, { from: firstMove, to: record.moveCount })
      : [];
    const didAnything = run.moves.length > 0 || run.waiting !== undefined;
    const played = didAnything ? this.#save(caller, field, run) : [];
    const question = run.waiting ? this.#ask(caller, field, leg, run.waiting, played.length) : null;
    const fall = played.find(({ rule }) => rule === 'fell');
    // Whoever left an attack waiting has seen it, so that move is not fate's alone.
    const isByFate = plan.gear === 'fate' && !(leg.waiting && fall === played[0]);
    return {
      state: this.chronicle.stateOf(field),
      playerName: caller.userName,
      gear: plan.gear,
      moves: [...earlier, ...played],
      stop: stopOf(run, plan),
      question,
      verdict: fall ? this.predictions.settle(caller, field.record.number, fall, isByFate) : null,
      odds: question ? [] : this.predictions.choicesOn(field),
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
      `You have played your ${count(daily.perDay, 'war move')} for today. You can still /predict while others play.`,
    );
  }

  #save(caller: Caller, field: Battlefield, { moves }: Run): MoveRecord[] {
    const { allowances, ledger } = this.classroom;
    if (!caller.isStaff) allowances.spend(caller, this.#dailyMoves(caller), moves.length);
    ledger.notePlay(caller, 'war', field.record.number);
    this.store.wars.dropQuestion(caller.guildId);
    return field.save(moves);
  }

  #ask(caller: Caller, field: Battlefield, leg: Leg, clash: Clash, played: number): OpenQuestion {
    const now = this.classroom.playTime(caller);
    const runOpensAt = leg.runOpensAt ?? leg.unanswered?.runOpensAt ?? now + HOLD.run;
    // Asking the same question again gives nobody another minute with it.
    const { id, askerId, opensAt } = leg.unanswered ?? {
      id: caller.interactionId,
      askerId: caller.userId,
      opensAt: Math.min(now + HOLD.question, runOpensAt),
    };
    const [attacker, victim] = [field.recordOf(clash.attacker), field.recordOf(clash.victim)];
    this.store.wars.saveQuestion(caller.guildId, {
      id,
      askerId,
      opensAt,
      runOpensAt,
      attackerId: attacker.id,
      victimId: victim.id,
      gear: clash.gear,
      firstMove: leg.firstMove,
      movesLeft: leg.plan.maxMoves - played,
      isUntilOneFalls: leg.plan.untilOneFalls,
    });
    return {
      id,
      item: unsettledGear(clash)?.holder === clash.attacker ? 'wand' : 'shield',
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
