#!/usr/bin/env node
// The `menagerie` program. Each command loads only what it needs.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Argument, Command, Option } from 'commander';
import { GEAR_MODES } from '../exercises/war/attack.js';
import { EXERCISES, type Exercise } from '../classroom/course-parts.js';
import { codeOf, messageOf, OperatorError } from '../platform/operator-error.js';
import { packagePath } from '../platform/package-root.js';
import { Refusal } from '../platform/text/refusal.js';
import { parseMoves, parseSeconds, parseSeed } from './arguments.js';
import type { Config } from './config.js';
import { exit, stopSignal } from './signals.js';
import type { StartOptions } from './start.js';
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

async function start(settings: Config, options: StartOptions = {}): Promise<void> {
  await (await import('./start.js')).start(settings, options);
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
    if (settings.DISCORD_TOKEN) return start(settings);
    const { whereTokenWasSought } = await import('./config.js');
    console.error(`menagerie: ${whereTokenWasSought()} So this is the playground.`);
    await playground(settings);
  });

const startCommand = program
  .command('start')
  .description('run the bot on Discord (needs DISCORD_TOKEN)')
  .option(
    '--delete-global-commands',
    'with DISCORD_GUILD_ID: take the commands, and their role permissions, from every other server',
  )
  .option('--pause-on-failure <seconds>', 'wait before exiting, to slow a supervisor', parseSeconds)
  .action(async (options: StartOptions) => start(await config(), options));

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
    const { playInTerminal } = await import('./war.js');
    const { withTerminal } = await import('./terminal.js');
    await withTerminal((terminal) => playInTerminal(terminal, file, options));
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
  .command('java')
  .description('run Java files on the bot’s own engine')
  .argument('<file...>')
  .option('--trace', 'also list the calls, on standard error')
  .action(async (files: string[], options: { trace?: boolean }) => {
    process.exitCode = await (await import('./java.js')).java(files, options.trace ?? false);
  });

program
  .command('homework')
  .description('print Check.java, which checks a Java solution of an exercise')
  .addArgument(new Argument('<exercise>').choices(EXERCISES))
  .option('--goblins-hunt', 'expect a goblin to kill an elf that has no shield')
  .action(async (exercise: Exercise, houseRules: { goblinsHunt?: boolean }) => {
    const { checkFile } = await import('../features/homework/check-file.js');
    process.stdout.write(checkFile(exercise, houseRules));
  });

program
  .command('check')
  .description('print a roster file as clean CSV, or its errors')
  .argument('<file>')
  .option('--species', 'read it as a species file')
  .addOption(
    new Option('--class-list', 'read it as a class list, and print its ids').conflicts('species'),
  )
  .action(async (file: string, options: { species?: boolean; classList?: boolean }) => {
    const { check, checkClassList } = await import('./check.js');
    await (options.classList ? checkClassList(file) : check(file, options.species ?? false));
  });

program
  .command('backup')
  .description('copy the database, even while the bot runs')
  .argument('<file>', 'a file that does not exist yet')
  .action(async (file: string) => {
    const { DATABASE_PATH } = await config();
    (await import('../platform/database/maintenance.js')).backUp(DATABASE_PATH, file);
    console.log(`Copied ${DATABASE_PATH} to ${file}.`);
  });

program
  .command('doctor')
  .description('check the settings, database, backups, token, gateway and commands')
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
  const { pauseOnFailure } = startCommand.opts<{ pauseOnFailure?: number }>();
  if (pauseOnFailure) await Promise.race([sleep(pauseOnFailure * 1000), stopSignal()]);
}
await exit();
