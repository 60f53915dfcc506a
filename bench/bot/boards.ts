// Mah Jong through the whole bot: a move's delay, its memory, and a class that all moves at once.
import { range } from 'es-toolkit/math';
import { parseFace } from '../../src/features/mahjong/faces/face-names.js';
import { groupBy, itemAt } from '../../src/platform/lists.js';
import type { StoredMessage } from '../../src/playground/stand-in/messages.js';
import type { Sent, StandIn } from '../../src/playground/stand-in/stand-in.js';
import type { Guild } from '../../src/playground/stand-in/world.js';
import { ms, quantile, timed, verdict } from '../report.js';
import { pressFirst, replyTo, spread, type Rig } from './rig.js';
import { BIG, BIG_SIZE, seatIn, SMALL } from './school.js';

const BYSTANDERS = 300;

export interface Offer {
  /** The message as it was when it made this offer. */
  readonly message: StoredMessage;
  readonly customId: string;
  readonly values: readonly string[];
}

/** One channel's Turtle. */
export class Table {
  #messageId = '';
  /** Pairs with no tile in common, so that all can be taken from one picture. */
  #offers: Offer[] = [];

  constructor(
    private readonly standIn: StandIn,
    private readonly guild: Guild,
    private readonly channel = 0,
  ) {}

  /** Deals until a board has at least this many pairs on offer. */
  async deal(pairs = 1): Promise<void> {
    do this.#show(await this.#dealOnce());
    while (this.#offers.length < pairs);
  }

  async hint(turn: number): Promise<void> {
    await this.#run(turn, '/mahjong hint');
  }

  /** Takes a pair from the picture in hand. */
  send(turn: number): Sent {
    const offer = this.#offers.pop();
    if (!offer) throw new Error('No pair is on offer.');
    return this.pick(turn, offer);
  }

  pick(turn: number, { message, customId, values }: Offer): Sent {
    return this.standIn.click(
      seatIn(this.guild, turn, this.channel),
      { ...message, id: this.#messageId },
      customId,
      values,
    );
  }

  /** Plays this many pairs and takes them back, so that they can be picked without looking. */
  async rehearse(count: number): Promise<Offer[]> {
    let played: Offer[] = [];
    await this.deal();
    while (played.length < count) {
      const offer = this.#offers[0];
      if (offer) this.#show(await replyTo(this.pick(played.push(offer), offer)));
      else {
        played = [];
        await this.deal();
      }
    }
    for (const turn of played.keys()) {
      this.#show(await this.#run(count - turn, '/mahjong undo'));
    }
    return played;
  }

  /** How many tiles the board's message says are left. */
  tilesShown(): number {
    const { description = '' } = this.standIn.messages.get(this.#messageId).embeds[0] ?? {};
    return Number(/(\d+) tiles left/.exec(description)?.[1]);
  }

  /** Makes a move and returns how long its picture took. A finished board is dealt again. */
  async move(turn: number): Promise<number> {
    const start = performance.now();
    const message = await replyTo(this.send(turn));
    const time = performance.now() - start;
    this.#show(message);
    if (this.#offers.length === 0) await this.deal();
    return time;
  }

  /** Says yes when the bot asks before it replaces a game. */
  async #dealOnce(): Promise<StoredMessage> {
    const message = await this.#run(0, '/mahjong start layout:turtle');
    if (!message.isPrivate) return message;
    await pressFirst(this.standIn, seatIn(this.guild, 0, this.channel), message).exchange.answered;
    return this.#run(0, '/mahjong board');
  }

  #run(turn: number, line: string): Promise<StoredMessage> {
    return replyTo(this.standIn.command(seatIn(this.guild, turn, this.channel), line));
  }

  #show(message: StoredMessage): void {
    this.#messageId = message.id;
    const menus = message.components
      .flatMap((row) => row.components)
      .filter((part) => part.type === 3)
      .filter(({ disabled }) => !disabled);
    if (menus.length > 0 && message.attachments.length !== 1)
      throw new Error('A board has no picture.');
    this.#offers = menus.flatMap(({ custom_id, options }) =>
      [...groupBy(options, ({ label }) => parseFace(label.replace(/.* · /, '')).kind).values()]
        .filter(({ length }) => length >= 2)
        .map((alike) => ({
          message,
          customId: custom_id,
          values: alike.slice(0, 2).map(({ value }) => value),
        })),
    );
  }
}

export async function pictures(rig: Rig): Promise<void> {
  await rig.with('bot', async (running) => {
    const tables = SMALL.slice(-20).map((guild) => new Table(rig.standIn, guild));
    for (const table of tables) await table.deal();
    const times: number[] = [];
    const memory: number[] = [];
    for (const move of range(1, 2001)) {
      times.push(await itemAt(tables, move % tables.length).move(Math.floor(move / tables.length)));
      if (move % 500 === 0) memory.push(running.residentMb());
    }
    const p99 = quantile(times, 0.99);
    verdict('move to picture', `median ${ms(quantile(times, 0.5))}, p99 ${ms(p99)}`, p99 < 100);
    const sizes = memory.map((size) => size.toFixed(0)).join(', ');
    verdict(
      'memory every 500 boards',
      `${sizes} MB`,
      itemAt(memory, -1) <= 1.1 * itemAt(memory, 0),
    );
  });
}

export async function burst(rig: Rig): Promise<void> {
  const { standIn, caretaker } = rig;
  await rig.with('bot', async () => {
    const tables = range(BIG_SIZE.channels).map((channel) => new Table(standIn, BIG, channel));
    for (const table of tables) await table.deal(BIG_SIZE.members / 3 / tables.length);
    caretaker.renewWars(SMALL);
    const [members, others] = await Promise.all([
      spread(BIG_SIZE.members, (index) => {
        const table = index % 3 === 0 && itemAt(tables, (index / 3) % tables.length);
        const sent = table ? table.send(index) : standIn.command(seatIn(BIG, index), '/attack');
        const shown = replyTo(sent).then(() => performance.now());
        return { table, sent, sentAt: performance.now(), shown };
      }),
      spread(BYSTANDERS, (index) =>
        timed(() => replyTo(standIn.command(seatIn(itemAt(SMALL, index), 1), '/war moves:5'))),
      ),
    ]);
    // A pick that a later one overtakes gets no picture of its own: the later one's shows it.
    const waits = members.map(async ({ table, sentAt, shown }, index) => {
      const later = members.slice(index).filter((each) => table && each.table === table);
      return (await Promise.race([shown, ...later.map((each) => each.shown)])) - sentAt;
    });
    const whole = Math.max(...(await Promise.all(waits)));
    const first = Math.max(
      ...members.map(({ sent }) => sent.exchange.firstResponse?.after ?? Infinity),
    );
    verdict(
      '300 members in 3 s',
      `slowest first response ${ms(first)}, picture ${ms(whole)}`,
      first < 3000 && whole < 6000,
    );
    verdict(
      'other servers meanwhile',
      `p99 ${ms(quantile(others, 0.99))}`,
      quantile(others, 0.99) < 250,
    );
  });
}
