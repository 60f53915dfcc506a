import { close, listen } from './loopback.js';
import { DEMO_CLASS } from './demo-class.js';
import { PageServer } from './page-server.js';
import { StandIn } from './stand-in/stand-in.js';

interface Stoppable {
  stop(): Promise<void>;
}

export interface PlaygroundOptions {
  readonly port: number;
  /** Starts the real bot against the stand-in. */
  connectBot(discord: { token: string; apiUrl: string }): Promise<Stoppable>;
  /** Deletes the playground's database, while the bot is stopped. */
  eraseData(): void;
}

/** The stand-in, the bot and the page, together on loopback. */
export async function startPlayground(
  options: PlaygroundOptions,
): Promise<Stoppable & { url: string }> {
  const standIn = await StandIn.start([DEMO_CLASS]);
  const discord = { token: standIn.token, apiUrl: standIn.apiUrl };
  let bot = options.connectBot(discord);
  // Chained, so that two tabs can reset at once.
  const page = new PageServer(standIn, async () => {
    bot = bot.then(async (running) => {
      await running.stop();
      options.eraseData();
      return options.connectBot(discord);
    });
    await bot;
  });
  const stop = async (): Promise<void> => {
    await close(page.server);
    await bot.then(
      (running) => running.stop(),
      () => undefined,
    );
    await standIn.stop();
  };
  try {
    await bot;
    return { url: await listen(page.server, options.port), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
