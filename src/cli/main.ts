#!/usr/bin/env node
// The `menagerie` program. Each command loads only what it needs.
import { readFileSync } from 'node:fs';
import { Command, Option } from 'commander';

import { Refusal } from '../domain/refusal.js';
import { GEAR_MODES } from '../domain/war/war.js';
import { codeOf, messageOf, OperatorError } from '../operator-error.js';
import { packagePath } from '../package-root.js';
import { parseMoves, parseSeed } from './arguments.js';
import type { Config } from './config.js';
import type { WarOptions } from './war.js';

/** EX_CONFIG: starting again would fail again, so a supervisor must not. */
const EXIT_DO_NOT_RESTART = 78;

const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as {
  version: string;
  description: string;
};

async function config(): Promise<Config> {
  return (await import('./config.js')).loadConfig();
}

async function start(settings: Config): Promise<void> {
  await (await import('./start.js')).start(settings);
}

async function playground(settings: Config): Promise<void> {
  await (await import('./playground.js')).playground(settings);
}

const program = new Command('menagerie')
  .description(description)
  .version(version)
  .addHelpText(
    'after',
    '\nWith no command: "start" if DISCORD_TOKEN is set, and "playground" if not.',
  )
  .showHelpAfterError('Run "menagerie --help" to see the commands.')
  .argument('[command]')
  .usage('[command]')
  .action(async (unknown?: string) => {
    if (unknown) program.error(`error: unknown command '${unknown}'`);
    const settings = await config();
    await (settings.DISCORD_TOKEN ? start(settings) : playground(settings));
  });

program
  .command('start')
  .description('run the bot on Discord (needs DISCORD_TOKEN)')
  .action(async () => start(await config()));

program
  .command('playground')
  .description('try the bot in a browser, with no token')
  .action(async () => playground(await config()));

program
  .command('war')
  .description('play the Magical Creatures War in the terminal')
  .argument('[file]', 'a roster (default: creatures.txt)')
  .option('--moves <n>', 'how many moves (default: ask)', parseMoves)
  .option('--seed <s>', 'the same roster, seed and answers give the same war', parseSeed)
  .addOption(
    new Option('--gear <g>', 'how wands and shields are settled')
      .choices(GEAR_MODES)
      .default('ask'),
  )
  .action(async (file: string | undefined, options: WarOptions) => {
    const { CreatureWarGame } = await import('./war.js');
    const { withTerminal } = await import('./terminal.js');
    await withTerminal(async (terminal) => {
      const game = new CreatureWarGame(terminal, options);
      await game.fillData(file);
      await game.playGame();
    });
  });

program
  .command('pets')
  .description('run the pets exercise’s client program')
  .action(async () => (await import('./pets.js')).petsClient(console.log));

program
  .command('tiles')
  .description('run the tile exercise’s test program')
  .action(async () => (await import('./tiles.js')).tileTest(console.log));

program
  .command('check')
  .description('print a roster file as clean CSV, or its errors')
  .argument('<file>')
  .option('--species', 'read it as a species file')
  .action(async (file: string, { species = false }: { species?: boolean }) =>
    (await import('./check.js')).check(file, species),
  );

program
  .command('backup')
  .description('copy the database, even while the bot runs')
  .argument('<file>', 'a file that does not exist yet')
  .action(async (file: string) => {
    const { DATABASE_PATH } = await config();
    (await import('../store/maintenance.js')).backUp(DATABASE_PATH, file);
    console.log(`Copied ${DATABASE_PATH} to ${file}.`);
  });

program
  .command('doctor')
  .description('check the settings, token, database and commands')
  .action(async () => {
    process.exitCode = (await (await import('./doctor.js')).doctor()) ? 0 : 1;
  });

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Refusal ? error.message : `menagerie: ${messageOf(error)}`);
  process.exitCode = error instanceof OperatorError ? EXIT_DO_NOT_RESTART : 1;
}
