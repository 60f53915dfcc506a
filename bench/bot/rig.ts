import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit/math';
import { buildSync } from 'esbuild';
import { COMMANDS } from '../../commands/index.js';
import { commandDefinitions } from '../../src/platform/discord/command.js';
import { COLORS } from '../../src/platform/text/format.js';
import type { StoredMessage } from '../../src/playground/stand-in/messages.js';
import { StandIn, type Sent } from '../../src/playground/stand-in/stand-in.js';
import type { Guild, Seat } from '../../src/playground/stand-in/world.js';
import { Caretaker } from './caretaker.js';

const IN_FLIGHT = 32;

export type Subject = 'floor' | 'bot';

export interface Running {
  readonly subject: Subject;
  readonly timeToOnline: number;
  residentMb(): number;
  signal(name: NodeJS.Signals): void;
}

/** The stand-in, and a folder in which either subject can be started against it. */
export class Rig {
  readonly caretaker: Caretaker;
  readonly databasePath: string;
  readonly #folder: string;

  private constructor(readonly standIn: StandIn) {
    // Under the project, so that the floor finds discord.js and commits go to a real disk.
    mkdirSync('node_modules/.cache', { recursive: true });
    this.#folder = mkdtempSync(resolve('node_modules/.cache/bench-'));
    buildSync({ entryPoints: ['bench/bot/floor.ts'], outfile: join(this.#folder, 'floor.mjs') });
    this.databasePath = join(this.#folder, 'data', 'menagerie.db');
    this.caretaker = new Caretaker(this.databasePath);
    standIn.commands.set('', commandDefinitions(COMMANDS));
  }

  static async open(guilds: readonly Guild[]): Promise<Rig> {
    const rig = new Rig(await StandIn.start(guilds));
    await rig.caretaker.enrol(guilds);
    return rig;
  }

  /** Starts a subject in a process of its own, for as long as `use` takes. */
  async with<Result>(
    subject: Subject,
    use: (running: Running) => Result | Promise<Result>,
    nodeOptions: readonly string[] = [],
  ): Promise<Result> {
    const args = subject === 'floor' ? ['floor.mjs'] : [resolve('dist/src/cli/main.js'), 'start'];
    const env = { DISCORD_TOKEN: this.standIn.token, DISCORD_API_URL: this.standIn.apiUrl };
    const start = performance.now();
    const child = spawn(process.execPath, [...nodeOptions, ...args], {
      cwd: this.#folder,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(child, 'exit');
    try {
      await Promise.race([
        once(child.stdout, 'data'),
        exited.then(() => Promise.reject(new Error(`The ${subject} ended.`))),
      ]);
      child.stdout.pipe(process.stderr);
      return await use({
        subject,
        signal: (name) => void child.kill(name),
        timeToOnline: performance.now() - start,
        residentMb: () =>
          Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
      });
    } finally {
      child.kill();
      await exited;
    }
  }

  async close(): Promise<void> {
    await this.caretaker.close();
    await this.standIn.stop();
    rmSync(this.#folder, { recursive: true });
  }
}

/** Runs `use` on a rig of its own, with a database of its own. */
export async function withRig<Result>(
  guilds: readonly Guild[],
  use: (rig: Rig) => Promise<Result>,
): Promise<Result> {
  const rig = await Rig.open(guilds);
  try {
    return await use(rig);
  } finally {
    await rig.close();
  }
}

/** Presses the first button of a message, which is a question's yes. */
export function pressFirst(standIn: StandIn, seat: Seat, message: StoredMessage): Sent {
  const [first] = message.components.flatMap((row) => row.components);
  return standIn.click(seat, message, first?.custom_id ?? '');
}

/** The reply. A refusal, an apology or silence fails the run: they are warnings with no title. */
export async function replyTo({ exchange }: Sent): Promise<StoredMessage> {
  const { message } = await exchange.answered;
  const embed = message?.embeds[0];
  if (message && embed && (embed.title || embed.color !== COLORS.warning)) return message;
  throw new Error(`A command failed: ${embed?.description ?? 'no reply in time'}`);
}

/** Works through `items` with 32 in flight. */
export async function inFlight<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const queue = items.values();
  const worker = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, worker));
}

/** Starts `count` things at even steps over three seconds, or another time. */
export function spread<Result>(
  count: number,
  start: (index: number) => Result | Promise<Result>,
  overMs = 3000,
): Promise<Result[]> {
  return Promise.all(
    range(count).map((index) => sleep((index * overMs) / count).then(() => start(index))),
  );
}
