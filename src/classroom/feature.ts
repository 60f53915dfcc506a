import type { APIEmbedField } from 'discord-api-types/v10';
import type { Database } from '../platform/database/database.js';
import type { Actions } from '../platform/discord/actions.js';
import type { Button } from '../platform/discord/components.js';
import type { Buttons } from '../platform/discord/handler.js';
import type { Attachment, View } from '../platform/discord/reply.js';
import type { Log } from '../platform/log.js';
import type { Phrase } from '../platform/text/phrase.js';
import type { Translator } from '../platform/text/words.js';
import type { AgendaItem, DailyAnswers } from './agenda.js';
import type { Caller } from './caller.js';
import type { Classroom } from './classroom.js';
import type { Guild, Settings } from './store/guild-store.js';
import type { MemberKey } from './store/member-store.js';
import type { Holding } from './store/personal-data-store.js';

/** What a feature is opened with. */
export interface FeatureContext {
  /** For the feature's own store. The linter keeps its SQL to its own tables. */
  readonly db: Database;
  readonly classroom: Classroom;
  readonly log: Log;
  /** Where the operator has published the privacy statement. */
  readonly privacyUrl?: string | undefined;
}

/** What a feature adds to /profile. */
export interface ProfilePart {
  /** Lines under "Record". */
  readonly record: readonly Phrase[];
  readonly fields?: (t: Translator) => APIEmbedField[];
}

/** A game, or any other part of the bot that has a folder of its own. `Parts` are its use cases. */
export interface Feature<Parts = unknown, Defined extends Actions = Actions> {
  /** The names under which it pays points. The catalogues call each `game-<name>`. */
  readonly games?: readonly string[];
  readonly actions: Defined;
  readonly buttons: Buttons<Defined, Parts>;
  readonly personalData?: readonly Holding[];
  /** The button in /help that starts its game. */
  readonly starter?: (t: Translator) => Button;
  open(context: FeatureContext): Parts;
  close?(parts: Parts): Promise<void>;
  /** Gives a new server what it starts with. */
  welcome?(parts: Parts, guildId: string): void;
  /** Deletes what has expired. It may run any number of times. */
  keepHouse?(parts: Parts, guild: Guild, now: number): void;
  /** Returns what the class should be told, if anything. */
  followSettings?(
    parts: Parts,
    guild: Guild,
    changed: readonly (keyof Settings)[],
    now: number,
  ): View | undefined;
  /**
   * What it settles when a day ends. The server's commands wait for it, so none sees a day half settled.
   * If it fails, they go on, and what it has paid stays out of the totals.
   */
  readonly dayEnd?: {
    /** Whether anything from before `today` is still to be settled. Every command asks, so it must be quick. */
    isDue(parts: Parts, guildId: string, today: string): boolean;
    /** Settles some of that, in a few milliseconds. It is called for as long as any is due. */
    settleSome(parts: Parts, guildId: string, today: string, now: number): void;
  };
  /** A sentence for each kind of open thing that `endSeason` would drop now. */
  seasonLosses?(parts: Parts, guildId: string): Phrase[];
  /** Its records of a season that do not outlast it, as files for staff. */
  seasonFiles?(parts: Parts, guildId: string, season: number, t: Translator): Attachment[];
  /** Closes whatever would otherwise pay into the next season. */
  endSeason?(parts: Parts, guildId: string): void;
  /** Its lines on a member's /today. It only reads, and quickly: each reply that leads on asks. */
  today?(parts: Parts, caller: Caller): AgendaItem[];
  /** A line under the day's things, about something that the member should do once. */
  reminder?(parts: Parts, caller: Caller): Phrase | undefined;
  /** What it adds to the scheduled post, about a day that is over and settled. */
  dailyPost?(parts: Parts, guildId: string, day: string): View | undefined;
  /** Given by the feature that asks the daily questions, and read through `Agenda`. */
  dailyAnswers?(parts: Parts, member: MemberKey, day: string): DailyAnswers;
  daysAnswered?(parts: Parts, member: MemberKey, season: number): string[];
  profile?(parts: Parts, member: MemberKey): ProfilePart;
}

/** Any feature, whatever its use cases and actions are. */
export type AnyFeature = Omit<Feature, 'buttons'> & { readonly buttons: object };

/** A feature, and the use cases that opening it gave. */
export interface OpenFeature {
  readonly feature: AnyFeature;
  readonly parts: unknown;
}
