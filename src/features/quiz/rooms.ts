import { sum } from 'es-toolkit/math';
import { DAY, dayOf } from '../../classroom/calendar.js';
import type { Caller } from '../../classroom/caller.js';
import type { Classroom } from '../../classroom/classroom.js';
import { isBelief } from '../../classroom/java/beliefs/names.js';
import { Refusal } from '../../platform/text/refusal.js';
import type { Question } from './questions/question.js';
import type { Insight } from './insight.js';
import { roomQuestion } from './room-choice.js';
import { drawSeed, showing } from './showing.js';
import type { Candidate, Stock } from './stock.js';
import type { Room, RoomStore } from './store/room-store.js';
import { isSubject } from './subjects.js';

/** Long enough to ask in one lecture and reveal in next week's. */
export const ROOM_LIFETIME = 14 * DAY;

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
    private readonly stock: Stock,
    private readonly insight: Insight,
    private readonly classroom: Classroom,
  ) {}

  /** @param subject A topic, an exercise or a belief. */
  ask(caller: Caller, subject: string | null): RoomState {
    const { guildId, interactionId, userId, userName, now } = caller;
    const { random } = this.classroom.newDice();
    const room: Room = {
      guildId,
      id: interactionId,
      askerId: userId,
      subject,
      questionId: roomQuestion(
        random,
        this.#about(caller, subject),
        this.store.questionIds(guildId),
      ),
      seed: drawSeed(random),
      votes: null,
      expiresAt: now + ROOM_LIFETIME,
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
    const votes = this.#questionIn(room).options.map((_, choice) =>
      this.store.votesFor(room, choice),
    );
    this.store.close(room, votes);
    const state = this.#stateOf({ ...room, votes });
    this.insight.countRoom(caller, state.question, votes);
    return state;
  }

  question(caller: Caller, id: string): Question {
    return this.#questionIn(this.#find(caller, id));
  }

  forgetExpired(guildId: string, now: number): void {
    this.store.forgetExpired(guildId, now);
  }

  /** Staff may name a topic that is still closed. Otherwise the room keeps to what the class has. */
  #about({ guildId, now }: Caller, subject: string | null): Candidate[] {
    if (subject !== null && isSubject(subject)) return this.stock.on(guildId, [subject]);
    const open = this.stock.forDay(guildId, dayOf(this.classroom.settings(guildId), now));
    if (subject === null || !isBelief(subject)) return open;
    return open.filter(({ beliefs }) => beliefs.includes(subject));
  }

  #questionIn({ guildId, questionId, seed }: Room): Question {
    const question = this.stock.question(guildId, questionId);
    if (!question) throw new Refusal('quiz-room-retired');
    return showing(question, seed);
  }

  #find({ guildId, now }: Caller, id: string): Room {
    const room = this.store.find(guildId, id);
    if (!room || room.expiresAt <= now) throw new Refusal('quiz-room-closed');
    return room;
  }

  #stateOf(room: Room): RoomState {
    const { id, votes } = room;
    const answerCount = votes ? sum(votes) : this.store.answerCount(room);
    return { id, question: this.#questionIn(room), answerCount, votes };
  }
}

function isInCharge({ userId, isStaff }: Caller, { askerId }: Room): boolean {
  return isStaff || userId === askerId;
}
