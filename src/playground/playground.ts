import { PlaygroundClock } from './clock.js';
import { DEMO_CLASS, TA_COMMANDS, TA_ROLE } from './demo-class.js';
import { Feed } from './feed.js';
import { listen } from './loopback.js';
import { PageServer } from './page-server.js';
import { RestartableBot, type Stoppable } from './restartable-bot.js';
import { StandIn } from './stand-in/stand-in.js';

export interface PlaygroundBot extends Stoppable {
  /** Sends today's scheduled post now, whatever its time of day. */
  postEarly(): Promise<void>;
}

export interface PlaygroundOptions {
  readonly port: number;
  /** The file that remembers how often Next day was pressed. */
  readonly clockPath: string;
  /** Starts the real bot against the stand-in. */
  connectBot(discord: { token: string; apiUrl: string }): Promise<PlaygroundBot>;
  /** Deletes the playground's database, while the bot is stopped. */
  eraseData(): void;
}

/** The stand-in, the bot and the page, together on loopback. */
export async function startPlayground(
  options: PlaygroundOptions,
): Promise<Stoppable & { url: string }> {
  const clock = new PlaygroundClock(options.clockPath);
  const standIn = await StandIn.start([DEMO_CLASS], clock.now);
  const bot = new RestartableBot(() =>
    options.connectBot({ token: standIn.token, apiUrl: standIn.apiUrl }),
  );
  const feed = new Feed(standIn, clock);
  const page = new PageServer(standIn, feed, {
    ready: () => bot.settled(),
    // The bot does its hourly housekeeping as it starts.
    nextDay: () =>
      bot.restart(
        () => clock.skipDay(),
        (running) => running.postEarly(),
      ),
    reset: () =>
      bot.restart(() => {
        options.eraseData();
        clock.reset();
        for (const { id } of standIn.messages.all()) standIn.messages.delete(id);
      }),
  });
  const stop = async (): Promise<void> => {
    await page.stop();
    await bot.stop();
    await standIn.stop();
  };
  try {
    await bot.restart();
    for (const command of TA_COMMANDS) standIn.allowRole(DEMO_CLASS.id, command, TA_ROLE.id);
    return { url: await listen(page.server, options.port), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
