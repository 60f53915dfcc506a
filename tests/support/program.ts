import { spawn, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { scratchFolder } from './folders.js';
import { makeGuild, peopleOf } from './people.js';

export const PROGRAM = resolve('dist/src/cli/main.js');

/** Runs `menagerie` to its end, with no settings but those given. */
export function runProgram(args, { cwd = scratchFolder(), env = {}, input = '' } = {}) {
  return spawnSync(process.execPath, [PROGRAM, ...args], { cwd, env, input, encoding: 'utf8' });
}

/** Starts a program in the background. It is killed when the test ends. */
export function launch(args, { cwd, env = {}, command = [process.execPath, PROGRAM] }) {
  const child = spawn(command[0], [...command.slice(1), ...args], { cwd, env });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const exited = new Promise((done) => child.on('close', done));
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());
  const printed = (pattern) =>
    new Promise((found, failed) => {
      const look = () => pattern.test(output.stdout) && found(pattern.exec(output.stdout));
      child.stdout.on('data', look);
      exited.then(() => failed(new Error(`It ended first: ${output.stdout}${output.stderr}`)));
      look();
    });
  return { output, exited, kill, printed };
}

/** A stand-in, and a folder in which the built program can be started against it. */
export async function openStandIn(guilds = [makeGuild()]) {
  const standIn = await StandIn.start(guilds);
  onTestFinished(() => standIn.stop());
  const cwd = scratchFolder();
  const env = { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl };
  const start = async (extra = {}) => {
    const bot = launch(['start'], { cwd, env: { ...env, ...extra } });
    await bot.printed(/is online/);
    return bot;
  };
  return { ...peopleOf(standIn, guilds[0]), standIn, cwd, env, start };
}
