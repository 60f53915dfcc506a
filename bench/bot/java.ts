// The Java engine: alone, against a JDK, and under a class's load.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit/math';
import { loadJava, type Java } from '../../src/java/index.js';
import type { StandIn } from '../../src/playground/stand-in/stand-in.js';
import { ms, quantile, timed, verdict } from '../report.js';
import { Bystander } from './bystander.js';
import { replyTo, spread, type Rig } from './rig.js';
import { BIG, seatIn } from './school.js';

const PROGRAM_FILE = 'bench/bot/Zoo.java';
const PROGRAM = readFileSync(PROGRAM_FILE, 'utf8');
const ENDLESS = 'int n = 0;\nwhile (true) n++;';

/** Programs that must be stopped, and the words that name each one's limit. */
const RUNAWAYS = {
  'an endless loop': [ENDLESS, /steps/],
  'a doubling string': ['String s = "x";\nwhile (true) s += s;', /memory|steps/],
  'a huge array': ['int[][] a = new int[100000][100000];', /memory/],
  'deep nesting': [`int n = ${'('.repeat(20_000)}1${')'.repeat(20_000)};`, /nesting/],
  'deep recursion': ['class A { int f() { return f() + 1; } }\nnew A().f();', /calls deep/],
} as const;

async function medianOf(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) times.push(await timed(work));
  return quantile(times, 0.5);
}

function outputOf(java: Java, text: string): string {
  const { output, end } = java.run([{ name: 'bench', text }]);
  if (end.kind !== 'finished') throw new Error(JSON.stringify(end));
  return output;
}

async function againstJdk(java: Java): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'menagerie-'));
  let expected = '';
  const jdk = await medianOf(5, () => {
    execFileSync('javac', ['-d', folder, PROGRAM_FILE]);
    expected = execFileSync('java', ['-cp', folder, 'Zoo'], { encoding: 'utf8' });
  });
  rmSync(folder, { recursive: true });
  const first = await timed(() => outputOf(java, PROGRAM));
  if (outputOf(java, PROGRAM) !== expected) throw new Error('The JDK prints something else.');
  const engine = await medianOf(200, () => outputOf(java, PROGRAM));
  verdict(
    'checking and running 60 lines',
    `${ms(engine)} (${ms(first)} the first time); javac and java ${ms(jdk)}: ${Math.round(jdk / engine)}×`,
    jdk / engine >= 100,
  );
}

async function growth(java: Java): Promise<void> {
  const classes = PROGRAM.slice(0, PROGRAM.indexOf('public class'));
  const source = (copies: number): string =>
    range(copies)
      .map((copy) => classes.replace(/\b(Animal|Loud|Cat|Lion)\b/g, `$1${copy}`))
      .join('');
  const [small, large] = [source(5), source(50)];
  await medianOf(10, () => outputOf(java, large));
  const once = await medianOf(50, () => outputOf(java, small));
  const tenfold = await medianOf(30, () => outputOf(java, large));
  const ratio = tenfold / once;
  verdict(
    'checking ten times the source',
    `${ms(tenfold)} for ${large.length} bytes, ${ms(once)} for a tenth: ${ratio.toFixed(1)}×`,
    ratio <= 12,
  );
}

/** The reply to a member's `/lab java` with this file. */
async function submit(standIn: StandIn, member: number, code: string): Promise<string> {
  const upload = standIn.upload('Program.java', Buffer.from(code));
  const { embeds } = await replyTo(standIn.command(seatIn(BIG, member), '/lab java', upload));
  return JSON.stringify(embeds);
}

export async function javaLab(rig: Rig): Promise<void> {
  const { standIn } = rig;
  await rig.with('bot', async (bot) => {
    const bystander = await Bystander.arrive(rig);
    const before = bot.residentMb();
    await bystander.watch('the first /lab java', () => submit(standIn, 0, PROGRAM));
    await sleep(2000);
    const added = bot.residentMb() - before;
    verdict('memory with the engine loaded', `${added.toFixed(0)} MB more`, added <= 50);

    for (const [index, [name, [code, limit]]] of Object.entries(RUNAWAYS).entries()) {
      let reply = '';
      const time = await timed(async () => (reply = await submit(standIn, 200 + index, code)));
      verdict(`refusing ${name}`, ms(time), time < 500 && limit.test(reply));
    }
    let times: number[] = [];
    await bystander.watch('120 programs in 10 s', async () => {
      const run = (member: number): Promise<number> =>
        timed(() => submit(standIn, member, member % 12 === 0 ? ENDLESS : PROGRAM));
      times = await spread(120, run, 10_000);
    });
    verdict(
      '120 members submit in 10 s, and ten loop for ever',
      `median ${ms(quantile(times, 0.5))}, slowest ${ms(Math.max(...times))}`,
      Math.max(...times) < 3000,
    );
  });
  const java = await loadJava();
  await againstJdk(java);
  await growth(java);
}
