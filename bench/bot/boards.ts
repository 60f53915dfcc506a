// Mah Jong through the whole bot: a move's delay, its memory, and a class that all moves at once.
import { setTimeout as sleep } from 'node:timers/promises';
import { groupBy, itemAt, range } from '../../src/domain/lists.js';
import { parseFace } from '../../src/domain/tiles/face-names.js';
import type { StoredMessage } from '../../src/playground/stand-in/messages.js';
import type { Sent, StandIn } from '../../src/playground/stand-in/stand-in.js';
import type { Guild } from '../../src/playground/stand-in/world.js';
import { ms, quantile, timed, verdict } from '../report.js';
import { replyTo, type Rig } from './rig.js';
import { BIG, BIG_SIZE, seatIn, SMALL } from './school.js';

const BURST_MS = 3000;
const BYSTANDERS = 300;

interface Offer {
  readonly customId: string;
  readonly values: readonly string[];
}

/** One channel's Turtle. */
export class Table {
  #message: StoredMessage | undefined;
  /** Pairs with no tile in common, so that all can be taken from one picture. */
  #offers: Offer[] = [];

  constructor(
    private readonly standIn: StandIn,
    private readonly guild: Guild,
    private readonly channel = 0,
  ) {}

  /** Deals until a board has at least this many pairs on offer. */
  async deal(pairs = 1): Promise<void> {
    do this.#show(await this.#run(0, '/mahjong start layout:turtle'));
    while (this.#offers.length < pairs);
  }

  async hint(turn: number): Promise<void> {
    await this.#run(turn, '/mahjong hint');
  }

  /** Takes a pair from the picture in hand. */
  send(turn: number): Sent {
    const offer = this.#offers.pop();
    if (!offer || !this.#message) throw new Error('No pair is on offer.');
    return this.standIn.click(
      seatIn(this.guild, turn, this.channel),
      this.#message,
      offer.customId,
      offer.values,
    );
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

  #run(turn: number, line: string): Promise<StoredMessage> {
    return replyTo(this.standIn.command(seatIn(this.guild, turn, this.channel), line));
  }

  #show(message: StoredMessage): void {
    this.#message = message;
    const menus = message.components
      .flatMap((row) => row.components)
      .filter((part) => part.type === 3);
    if (menus.length > 0 && message.attachments.length !== 1)
      throw new Error('A board has no picture.');
    this.#offers = menus.flatMap(({ custom_id, options }) =>
      [...groupBy(options, ({ label }) => parseFace(label.replace(/.* · /, '')).kind).values()]
        .filter(({ length }) => length >= 2)
        .map((alike) => ({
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
    for (const move of range(1, 2000)) {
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

/** Starts `count` things at even steps over three seconds. */
function spread<Result>(
  count: number,
  start: (index: number) => Promise<Result>,
): Promise<Result[]> {
  return Promise.all(
    range(0, count - 1).map((index) => sleep((index * BURST_MS) / count).then(() => start(index))),
  );
}

export async function burst(rig: Rig): Promise<void> {
  const { standIn, caretaker } = rig;
  await rig.with('bot', async () => {
    const tables = range(0, BIG_SIZE.channels - 1).map(
      (channel) => new Table(standIn, BIG, channel),
    );
    for (const table of tables) await table.deal(BIG_SIZE.members / 3 / tables.length);
    caretaker.renewWars(SMALL);
    const [members, others] = await Promise.all([
      spread(BIG_SIZE.members, async (index) => {
        const start = performance.now();
        const table = index % 3 === 0 && itemAt(tables, (index / 3) % tables.length);
        const sent = table ? table.send(index) : standIn.command(seatIn(BIG, index), '/attack');
        await replyTo(sent);
        return {
          first: sent.exchange.firstResponse?.after ?? Infinity,
          whole: performance.now() - start,
        };
      }),
      spread(BYSTANDERS, (index) =>
        timed(() => replyTo(standIn.command(seatIn(itemAt(SMALL, index), 1), '/war moves:5'))),
      ),
    ]);
    const first = Math.max(...members.map((each) => each.first));
    const whole = Math.max(...members.map((each) => each.whole));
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
