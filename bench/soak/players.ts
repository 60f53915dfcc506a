import { range } from 'es-toolkit/math';
import { pick, randomInt, type Random } from '../../src/exercises/random.js';
import { itemAt } from '../../src/platform/lists.js';
import type { StandIn } from '../../src/playground/stand-in/stand-in.js';
import type { Guild, Seat } from '../../src/playground/stand-in/world.js';
import { seatIn } from '../bot/school.js';

/** A change that the bot told somebody of, with SQL that finds it in the file. */
export interface Confirmed {
  readonly line: string;
  readonly guildId: string;
  readonly interactionId: string;
  readonly proof?: readonly [sql: string, ...values: (string | number)[]] | undefined;
}

interface Action {
  readonly line: string;
  /** How a reply that confirms a change begins. */
  readonly title: RegExp;
  readonly proof?: (
    seat: Seat,
    interactionId: string,
    title: RegExpExecArray,
  ) => Confirmed['proof'];
}

/** Members of many servers who play at random, and remember what they were told. */
export class Players {
  #confirmed: Confirmed[] = [];
  #life = 0;

  constructor(
    private readonly standIn: StandIn,
    private readonly guilds: readonly Guild[],
    private readonly random: Random,
  ) {}

  /** Resolves once each has had a reply, since a kill before that would test nothing. */
  async start(count: number): Promise<void> {
    const life = ++this.#life;
    const playOn = async (): Promise<void> => {
      while (life === this.#life) await this.#playOnce();
    };
    await Promise.all(range(count).map(() => this.#playOnce().then(() => void playOn())));
  }

  stop(): void {
    this.#life++;
  }

  takeConfirmed(): Confirmed[] {
    return this.#confirmed.splice(0);
  }

  async #playOnce(): Promise<void> {
    const { line, title, proof } = pick(this.random, actions(randomInt(this.random, 1, 999_999)));
    const guild = pick(this.random, this.guilds);
    const seat = seatIn(
      guild,
      line.startsWith('/class') ? 0 : randomInt(this.random, 0, guild.members.length - 1),
    );
    const { exchange } = this.standIn.command(seat, line);
    const { message } = await exchange.answered;
    const told = title.exec(message?.embeds[0]?.title ?? '');
    if (!told) return;
    const interactionId = exchange.id;
    this.#confirmed.push({
      line,
      guildId: guild.id,
      interactionId,
      proof: proof?.(seat, interactionId, told),
    });
  }
}

/** `number` makes a command differ from the last of its kind. */
function actions(number: number): Action[] {
  const points = 1 + (number % 100);
  return [
    {
      line: '/war moves:3',
      title: /^War (\d+) · moves \d+ to (\d+)$/,
      proof: ({ guild }, _id, [, war, move]) => [
        'SELECT 1 FROM wars WHERE guild_id = ? AND (number > ? OR number = ? AND move_count >= ?)',
        guild.id,
        Number(war),
        Number(war),
        Number(move),
      ],
    },
    {
      line: `/class award member:Student 1 points:${points}`,
      title: /^Award$/,
      proof: ({ guild }, id) => [
        'SELECT 1 FROM points WHERE guild_id = ? AND member_id = ? AND key = ? AND amount = ?',
        guild.id,
        itemAt(guild.members, 1).id,
        `award:${id}`,
        points,
      ],
    },
    { line: '/attack', title: /^Wild battle/ },
    { line: '/predict creature:Snag', title: /^Prediction made$/ },
    { line: `/pet rename nickname:Pet ${number}`, title: /^Pet \d+$/ },
    { line: `/mahjong start number:${number}`, title: /^Mah Jong/ },
  ];
}
