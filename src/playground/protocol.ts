// What the playground's page and its server say to each other.
import type { CommandDefinition } from './command-line.js';
import type { StoredMessage } from './stand-in/messages.js';
import type { OpenModal } from './stand-in/modals.js';
import type { Channel, Role, User } from './stand-in/world.js';

export interface ShownMessage extends StoredMessage {
  /** By the playground's clock. */
  readonly postedAt: number;
  /** What the member has ticked in each menu, by the menu's custom id. */
  readonly picks: Readonly<Partial<Record<string, readonly string[]>>>;
}

/** The server as one member sees it. */
export interface Snapshot {
  readonly me: User;
  readonly members: readonly User[];
  /** What the member's Discord can be set to. */
  readonly languages: readonly { readonly locale: string; readonly name: string }[];
  readonly roles: readonly Role[];
  readonly channels: readonly Channel[];
  /** The playground's day, counted from 1, and how far its clock is ahead of the real one. */
  readonly day: number;
  readonly aheadMs: number;
  readonly commands: readonly CommandDefinition[];
  readonly suggestions: readonly string[];
  readonly messages: readonly ShownMessage[];
}

export type PageEvent = { readonly snapshot: Snapshot } | { readonly message: ShownMessage };

export type PageAction =
  | { kind: 'command'; line: string; file?: { name: string; base64: string } | undefined }
  | { kind: 'suggest'; line: string }
  | { kind: 'click'; messageId: string; customId: string; values: string[] }
  | { kind: 'submit'; modalId: string; fields: Record<string, string> }
  | { kind: 'next-day' }
  | { kind: 'reset' };

export interface ActionResult {
  readonly problem?: string;
  readonly modal?: OpenModal;
  readonly choices?: readonly { name: string; value: string | number }[];
}
