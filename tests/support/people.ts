import { expect, vi } from 'vitest';
import { splitId } from '../../src/platform/discord/actions.js';
import type { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { narrowed, PSEUDO_LOCALE } from './pseudo-locale.js';

const NAMES = ['Ada', 'Ben', 'Cy', 'Dee'];

export const RED = { id: '400000000000000001', name: 'Red' };
export const BLUE = { id: '400000000000000002', name: 'Blue' };

/** A server with a teacher, some students, two roles that nobody has, two channels and a thread of the first. */
export function makeGuild(index = 0, students = 4) {
  const id = (kind, number) => `${kind}${String(index * 1000 + number).padStart(17, '0')}`;
  return {
    // Discord shards by the bits above the lowest 22.
    id: String(100000000000000000n + (BigInt(index) << 22n)),
    name: `Class ${index}`,
    channels: [
      { id: id(2, 0), name: 'games' },
      { id: id(2, 1), name: 'lecture' },
      { id: id(2, 2), name: 'thread', parentId: id(2, 0) },
    ],
    roles: [RED, BLUE],
    members: [
      { id: '712345678901234567', name: 'Teacher', isStaff: true },
      ...Array.from({ length: students }, (_, number) => ({
        id: String(812345678901234567n + BigInt(number)),
        name: NAMES[number] ?? `Student ${number}`,
      })),
    ],
  };
}

const NO_MESSAGE = { content: '', embeds: [], components: [], attachments: [], isPrivate: true };

/** A message or a modal of the bot's, as a test reads it. */
export class Seen {
  constructor(
    readonly message,
    readonly exchange,
    private readonly standIn: StandIn,
    /** The whole modal, as the stand-in holds it. */
    readonly form = undefined,
  ) {}

  /** If a modal opened: its title, and what each field holds. */
  get modal() {
    if (!this.form) return undefined;
    const values = this.form.components.map(({ component }) => [
      component.custom_id,
      component.value,
    ]);
    return { title: this.form.title, values: Object.fromEntries(values) };
  }

  get isPrivate() {
    return this.message.isPrivate;
  }

  get title() {
    return this.message.embeds[0]?.title;
  }

  /** Everything written in it, with its markup. */
  get raw() {
    const parts = this.message.embeds.flatMap((embed) => [
      embed.title,
      embed.description,
      ...(embed.fields ?? []).flatMap(({ name, value }) => [name, value]),
      embed.footer?.text,
    ]);
    return [this.message.content, ...parts].filter(Boolean).join('\n');
  }

  /** The same as a reader sees it, with no emphasis and no escapes. */
  get text() {
    return this.raw.replace(/(?<!\\)<(\/[a-z -]+):\d+>/g, '$1').replace(/\\(.)|[*`]/gu, '$1');
  }

  get parts() {
    return this.message.components.flatMap((row) => row.components);
  }

  /** The labels of the buttons that can be pressed. */
  get buttons() {
    return this.parts.filter((part) => part.label && !part.disabled).map(({ label }) => label);
  }

  /** The first usable button or menu that has this action, in whatever language it is labelled. */
  partFor(action) {
    return this.parts.find((part) => !part.disabled && splitId(part.custom_id).action === action);
  }

  get selects() {
    return this.parts.filter((part) => part.options);
  }

  /** The lines under a heading, across the fields that continue it. */
  list(heading) {
    const fields = this.message.embeds.flatMap((embed) => embed.fields ?? []);
    const start = fields.findIndex(({ name }) => name.startsWith(heading));
    if (start < 0) return [];
    const end = fields.findIndex(({ name }, index) => index > start && name !== '\u200b');
    return fields.slice(start, end < 0 ? undefined : end).flatMap(({ value }) => value.split('\n'));
  }

  /** The creatures' names under a heading. */
  names(heading = 'Survivors') {
    const named = (line) =>
      /^\S+\u00a0/u.test(line)
        ? line.split('\u2002').map((each) => each.replace(/^\S+\u00a0/u, ''))
        : (/^\S+ (.*?) · /u.exec(line)?.[1] ?? []);
    return this.list(heading)
      .flatMap(named)
      .map((name) => name.replace(/\\(.)/gu, '$1'));
  }

  get file() {
    return this.standIn.messages.file(this.message.attachments[0].id);
  }

  /** The text of each attachment, by its name. */
  get files() {
    const read = ({ id, filename }) => [filename, `${this.standIn.messages.file(id)}`];
    return Object.fromEntries(this.message.attachments.map(read));
  }

  async announcement() {
    await vi.waitFor(() => expect(this.exchange.followUps).toHaveLength(1), 5000);
    return new Seen(this.exchange.followUps[0], this.exchange, this.standIn);
  }
}

/** Somebody in a channel, who can do only what Discord's client lets them. */
export class Person {
  constructor(
    private readonly standIn: StandIn,
    readonly seat,
    private readonly onSend = () => undefined,
  ) {}

  get id() {
    return this.seat.user.id;
  }

  get name() {
    return this.seat.user.name;
  }

  in(channelName) {
    const channel = this.seat.guild.channels.find(({ name }) => name === channelName);
    return new Person(this.standIn, { ...this.seat, channel }, this.onSend);
  }

  /** The same person, after a change such as `{ nick: 'Countess' }`. */
  with(changes) {
    const user = { ...this.seat.user, ...changes };
    return new Person(this.standIn, { ...this.seat, user }, this.onSend);
  }

  /** `file` is text, bytes, or an upload that is served elsewhere. `delivery` may have `lateByMs`. */
  run(line, file?, delivery?) {
    return this.#see(() => this.send(line, file, delivery));
  }

  /** The same as `run`, without waiting for an answer. */
  send(line, file?, delivery?) {
    const upload =
      file === undefined || file.url ? file : this.standIn.upload('file.csv', Buffer.from(file));
    this.onSend();
    return this.standIn.command(this.seat, line, upload, delivery);
  }

  press(seen: Seen, label, delivery?) {
    const part = seen.parts.find((each) => each.label === label);
    if (!part) throw new Error(`No "${label}" among [${seen.buttons}] on:\n${seen.text}`);
    return this.use(seen, part, [], delivery);
  }

  /** Chooses the options whose labels begin with these, in the select that has them. */
  choose(seen: Seen, ...labels) {
    const find = (select, start) => select.options.find(({ label }) => label.startsWith(start));
    const select = seen.selects.find((each) => labels.every((start) => find(each, start)));
    if (!select) throw new Error(`No select has ${labels}`);
    const values = labels.map((start) => find(select, start).value);
    return this.use(seen, select, values);
  }

  use(seen: Seen, part, values = [], delivery?) {
    return this.#see(() => {
      this.onSend();
      return this.standIn.click(this.seat, seen.message, part.custom_id, values, delivery);
    });
  }

  /** Submits a modal. A field that is not among `values` keeps what it showed. */
  submit(seen: Seen, values = {}, delivery?) {
    if (!seen.form) throw new Error(`No modal opened, but:\n${seen.text}`);
    return this.#see(() => {
      this.onSend();
      return this.standIn.submit(this.seat, seen.form.id, values, delivery);
    });
  }

  /** The values that stay ticked for this person, over all of a message's selects. */
  picksOn(seen: Seen) {
    return seen.selects.flatMap(({ custom_id }) =>
      this.standIn.picksOf(this.id, seen.message.id, custom_id),
    );
  }

  /** The bot's direct messages to this person, oldest first. */
  get directMessages() {
    const { messages, inboxes } = this.standIn;
    const inbox = messages.inChannel(inboxes.channelOf(this.id));
    return inbox.map((message) => new Seen(message, null, this.standIn));
  }

  closeDirectMessages() {
    this.standIn.inboxes.closed.add(this.id);
  }

  async suggestions(line) {
    const { choices } = await this.standIn.autocomplete(this.seat, line).exchange.answered;
    if (!choices) throw new Error(`No suggestions came for ${line}`);
    return choices;
  }

  async #see(send) {
    const { exchange } = send();
    const { message, modal } = await exchange.answered;
    if (!message && !modal) throw new Error('The bot did not answer.');
    const isPseudo = this.seat.user.locale === PSEUDO_LOCALE;
    const read = (part) => (isPseudo && part ? JSON.parse(narrowed(JSON.stringify(part))) : part);
    const shown = read(message) ?? { ...NO_MESSAGE, userId: this.id };
    return new Seen(shown, exchange, this.standIn, read(modal));
  }
}

export function peopleOf(standIn, guild, onSend?) {
  const [teacher, ...students] = guild.members.map(
    (user) => new Person(standIn, { guild, channel: guild.channels[0], user }, onSend),
  );
  const [ada, ben, cy, dee] = students;
  return { teacher, students, ada, ben, cy, dee };
}

/** Checks that a reply is a private refusal that gives this reason. */
export function expectRefusal(seen: Seen, reason) {
  expect(seen.text).toMatch(reason);
  expect(seen.isPrivate).toBe(true);
}
