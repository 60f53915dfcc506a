// What the playground's page and its server say to each other.
import type { CommandDefinition } from './command-line.js';
import type { StoredMessage } from './stand-in/messages.js';
import type { Channel, User } from './stand-in/world.js';

/** The channel as one member sees it. */
export interface Snapshot {
  readonly me: User;
  readonly members: readonly User[];
  readonly channel: Channel;
  readonly commands: readonly CommandDefinition[];
  readonly suggestions: readonly string[];
  readonly messages: readonly StoredMessage[];
}

export type PageEvent = { readonly snapshot: Snapshot } | { readonly message: StoredMessage };

export type PageAction =
  | { kind: 'command'; line: string; file?: { name: string; base64: string } | undefined }
  | { kind: 'suggest'; line: string }
  | { kind: 'click'; messageId: string; customId: string; values: string[] }
  | { kind: 'reset' };

export interface ActionResult {
  readonly problem?: string;
  readonly choices?: readonly { name: string; value: string | number }[];
}
