import { sum } from 'es-toolkit/math';
import { DAY } from '../../../classroom/calendar.js';
import type { Caller } from '../../../classroom/caller.js';
import type { Classroom } from '../../../classroom/classroom.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { Question } from '../questions/question.js';
import type { Insight } from './insight.js';
import { questionAbout } from './room-choice.js';
import { drawSeed, LETTERS, showing } from './showing.js';
import type { Room, RoomStore, Subject } from './store/room-store.js';

/** Long enough to ask in one lecture and reveal in next week's. */
const LIFETIME = 14 * DAY;

/** A room's question as it stands. */
export interface RoomState {
  readonly id: string;
  readonly question: Question;
  readonly answerCount: number;
  /** How many chose each answer. It is null until the reveal. */
  readonly votes: readonly number[] | null;
}

export interface RoomAnswer {
  readonly room: RoomState;
  readonly choice: number;
  /** A `late` answer comes after the reveal, and is not counted. */
  readonly standing: 'first' | 'changed' | 'same' | 'late';
}

/** One question for everyone in a lecture. It pays nothing, so no pause or channel stops it. */
export class Rooms {
  constructor(
    private readonly store: RoomStore,
    private readonly insight: Insight,
    private readonly classroom: Classroom,
  ) {}

  ask(caller: Caller, subject: Subject | null): RoomState {
    const { guildId, interactionId, userId, userName, now } = caller;
    const { random } = this.classroom.newDice();
    const room: Room = {
      guildId,
      id: interactionId,
      askerId: userId,
      subject,
      questionId: questionAbout(random, subject, new Set(this.store.questionIds(guildId))),
      seed: drawSeed(random),
      votes: null,
      expiresAt: now + LIFETIME,
    };
    this.classroom.members.enrol(caller, userName);
    this.store.add(room);
    return this.#stateOf(room);
  }

  /** Another question on the same subject. */
  askAgain(caller: Caller, id: string): RoomState {
    const room = this.#find(caller, id);
    if (!isInCharge(caller, room)) throw new Refusal('quiz-room-not-yours-to-ask');
    return this.ask(caller, room.subject);
  }

  answer(caller: Caller, id: string, choice: number): RoomAnswer {
    const room = this.#find(caller, id);
    if (room.votes) return { room: this.#stateOf(room), choice, standing: 'late' };
    const earlier = this.store.choiceOf(room, caller.userId);
    this.classroom.members.enrol(caller, caller.userName);
    this.store.saveChoice(room, caller.userId, choice);
    const standing = earlier === undefined ? 'first' : earlier === choice ? 'same' : 'changed';
    return { room: this.#stateOf(room), choice, standing };
  }

  /** Closes the question. Its answers reach the insight now, when they can no longer change. */
  reveal(caller: Caller, id: string): RoomState {
    const room = this.#find(caller, id);
    if (!isInCharge(caller, room)) throw new Refusal('quiz-room-not-yours-to-reveal');
    if (room.votes) return this.#stateOf(room);
    const votes = LETTERS.map((_, choice) => this.store.votesFor(room, choice));
    this.store.close(room, votes);
    const state = this.#stateOf({ ...room, votes });
    const choices = votes.flatMap((count, choice) => Array<number>(count).fill(choice));
    this.insight.count(caller, state.question, choices);
    return state;
  }

  forgetExpired(guildId: string, now: number): void {
    this.store.forgetExpired(guildId, now);
  }

  #find({ guildId, now }: Caller, id: string): Room {
    const room = this.store.find(guildId, id);
    if (!room || room.expiresAt <= now) throw new Refusal('quiz-room-closed');
    return room;
  }

  #stateOf(room: Room): RoomState {
    const { id, questionId, seed, votes } = room;
    const answerCount = votes ? sum(votes) : this.store.answerCount(room);
    return { id, question: showing(questionId, seed), answerCount, votes };
  }
}

function isInCharge({ userId, isStaff }: Caller, { askerId }: Room): boolean {
  return isStaff || userId === askerId;
}
