import type { APIEmbedField } from 'discord-api-types/v10';
import type { Button } from '../platform/discord/components.js';
import type { Attachment, View } from '../platform/discord/reply.js';
import type { AttachedPicture } from '../platform/pictures/picture.js';
import type { Phrase } from '../platform/text/phrase.js';
import type { Translator } from '../platform/text/words.js';
import type { Caller } from './caller.js';
import type { ContentKind } from './content.js';
import type { Part } from './course-parts.js';
import type { Guild, Settings } from './store/guild-store.js';
import type { MemberKey } from './store/member-store.js';

/** One of the things that a member can do each day. */
export interface AgendaItem {
  readonly name: string;
  /** While that is closed, it is left out. */
  readonly part?: Part;
  /** Its place on the card, from 1. */
  readonly order: number;
  /** Also true when nothing more can be done about it today. */
  readonly isDone: boolean;
  /** Its name in bold, and a short sentence on what to do or how it went. The card adds the tick. */
  readonly line: Phrase;
  /** Opens it, over the clicked message if that is private. Its label is a word or two. */
  readonly button: (t: Translator) => Button;
  /** Something that belongs to it and is no task. A full card leaves it out, so it needs another way in. */
  readonly extraButton?: (t: Translator) => Button;
}

/** A line under the day's things, about something that the member should do once. */
export interface Reminder {
  readonly line: Phrase;
  readonly button: (t: Translator) => Button;
  /** It waits until the member has nothing else to do. */
  readonly isExtra?: boolean;
}

/** A feature's part of the daily post, all of which must fit a phone's screen. */
export type PostStory = (t: Translator) => {
  /** A short sentence for each piece of news. */
  readonly lines: readonly string[];
  /** The post shows one picture, if there is room. */
  readonly picture?: AttachedPicture;
  readonly button?: Button;
};

/** How a member did on one day's questions. One that a short day lacks counts as answered and right. */
export interface DailyAnswers {
  readonly answered: number;
  readonly right: number;
  readonly total: number;
}

/** What a feature adds to /class insight. None of it may rest on fewer than `FEWEST_MEMBERS`. */
export interface InsightPart {
  readonly title: Phrase;
  readonly line: Phrase;
  /** Leads to the rest of its figures. */
  readonly button: (t: Translator) => Button;
}

/** What a feature adds to /profile. */
export interface ProfilePart {
  /** Lines under "Record". */
  readonly record: readonly Phrase[];
  readonly fields?: (t: Translator) => APIEmbedField[];
}

/** What the classroom asks of a feature, for whatever spans the games. `Parts` are its use cases. */
export interface Hooks<Parts = unknown> {
  /** The names under which it pays points. The catalogues call each `game-<name>`. */
  readonly games?: readonly string[];
  /** The teacher's own files that it takes through /class content. */
  readonly content?: ContentKind<Parts>;
  close?(parts: Parts): Promise<void>;
  /** Gives a new server what it starts with. */
  welcome?(parts: Parts, guildId: string): void;
  /** Deletes what has expired. It may run any number of times. */
  keepHouse?(parts: Parts, guild: Guild, now: number): void;
  /** Called hourly, while the server's commands reach the bot. */
  noteOnline?(parts: Parts, guild: Guild, now: number): void;
  /** A sentence for each thing that these settings would end for good. Staff are then asked first. */
  settingsLosses?(parts: Parts, after: Guild): Phrase[];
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
  seasonLosses?(parts: Parts, guildId: string, now: number): Phrase[];
  /** Its records of a season that do not outlast it, as files for staff. */
  seasonFiles?(parts: Parts, guildId: string, season: number, t: Translator): Attachment[];
  /** Closes whatever would otherwise pay into the next season. */
  endSeason?(parts: Parts, guildId: string): void;
  /** Its lines on a member's /today. It only reads, and quickly: each reply that leads on asks. */
  today?(parts: Parts, caller: Caller): AgendaItem[];
  reminder?(parts: Parts, caller: Caller): Reminder | undefined;
  /** What it adds to the scheduled post, about a day that is over and settled. */
  dailyPost?(parts: Parts, guildId: string, day: string): PostStory | undefined;
  /** While that is closed, its `dailyPost` is left out. */
  readonly postedPart?: Part;
  /** Given by the feature that asks the daily questions, and read through `Agenda`. */
  dailyAnswers?(parts: Parts, member: MemberKey, day: string): DailyAnswers;
  daysAnswered?(parts: Parts, member: MemberKey, season: number): string[];
  insight?(parts: Parts, guildId: string, now: number): InsightPart | undefined;
  profile?(parts: Parts, member: MemberKey): ProfilePart;
  /** A button of its own under the list of /workshop, which is a private message. */
  workshopButton?(parts: Parts, caller: Caller): ((t: Translator) => Button) | undefined;
  /** The day of each task that the member first passed in a season, for the report. */
  tasksPassed?(parts: Parts, member: MemberKey, season: number): string[];
}

/** A feature, and the use cases that opening it gave. */
export interface OpenFeature {
  readonly feature: Hooks;
  readonly parts: unknown;
}
