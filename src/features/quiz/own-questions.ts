import { crc32 } from 'node:zlib';
import type { Caller } from '../../classroom/caller.js';
import { Refusal } from '../../platform/text/refusal.js';
import { headlineOf } from './headline.js';
import type { Question } from './questions/question.js';
import { ROOM_LIFETIME } from './rooms.js';
import { beliefsIn } from './showing.js';
import type { OwnEntry, OwnQuestionStore } from './store/own-question-store.js';
import type { ReviewStore } from './store/review-store.js';

const MOST_QUESTIONS = 200;

/** A teacher's file, and what running it gave. */
export interface JudgedQuestion {
  readonly file: string;
  readonly question: Question;
}

/** The questions that a server's staff wrote. Each is known by its template. */
export class OwnQuestions {
  constructor(
    private readonly store: OwnQuestionStore,
    private readonly reviews: ReviewStore,
  ) {}

  list(guildId: string): OwnEntry[] {
    return this.store.current(guildId);
  }

  /** The one that has the same code. */
  twinOf(guildId: string, { question }: JudgedQuestion): string | undefined {
    return this.list(guildId).find(({ codeHash }) => codeHash === question.template)?.template;
  }

  /** An edit gets a new id, so a day or a room that holds the earlier form goes on with that. */
  save(caller: Caller, { file, question: judged }: JudgedQuestion, replacing?: string): string {
    const { guildId, interactionId, now } = caller;
    if (replacing === undefined && this.list(guildId).length >= MOST_QUESTIONS) {
      throw new Refusal('quiz-own-too-many', { most: MOST_QUESTIONS });
    }
    const template = replacing ?? interactionId;
    const question = { ...judged, template, id: `${template}-${crc32(JSON.stringify(judged))}` };
    const entry = {
      ...question,
      beliefs: beliefsIn(question),
      codeHash: judged.template,
      headline: headlineOf(question),
    };
    this.store.retire(guildId, template, now);
    this.store.add(guildId, entry, file, question);
    this.reviews.clearReports(guildId, template);
    return template;
  }

  file(guildId: string, template: string): string {
    const file = this.store.file(guildId, template);
    if (file === undefined) throw new Refusal('content-gone');
    return file;
  }

  remove({ guildId, now }: Caller, template: string): void {
    this.store.retire(guildId, template, now);
    this.reviews.clearReports(guildId, template);
    this.reviews.restore(guildId, template);
  }

  forgetRetired(guildId: string, now: number): void {
    this.store.forgetRetiredBefore(guildId, now - ROOM_LIFETIME);
  }
}
