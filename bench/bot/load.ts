// Our bot against the floor: speed, delay, memory and start-up.
import { range, sum } from 'es-toolkit/math';
import { itemAt } from '../../src/platform/lists.js';
import { ms, percent, quantile, verdict } from '../report.js';
import { Table } from './boards.js';
import { A_ROUND, besideFloor, driving, inTurns, LINES, type Driver } from './driver.js';
import { inFlight, withRig, type Rig, type Subject } from './rig.js';
import { GUILDS, SMALL } from './school.js';

/** The share of the floor's rate that `/attack` must reach. The part `wars` judges that of `/war`. */
const TARGET = 0.4;
const STARTS = 15;
const MIXED_BOARDS = 100;

const mb = (size: number): string => `${size.toFixed(0)} MB`;
const ratio = (ours: number, floor: number): string => `${(ours / floor).toFixed(2)}×`;

function judgeRate(what: string, ourTimes: number[], floorTimes: number[]): void {
  const rateOf = (times: number[]): number => (1000 * GUILDS.length * times.length) / sum(times);
  const [rate, floorRate] = [rateOf(ourTimes), rateOf(floorTimes)];
  const figure = `${rate.toFixed(0)} a second, floor ${floorRate.toFixed(0)}: ${ratio(rate, floorRate)}`;
  verdict(what, figure, rate >= TARGET * floorRate);
}

/** Returns the floor's memory. */
async function compare(ours: Driver, floor: Driver): Promise<number> {
  const floorMemory = await floor.memoryAfter(10_000);
  const memory = await ours.memoryAfter(10_000);
  const [rounds, floorRounds] = await inTurns(ours, floor, 10, (driver) => driver.round());
  for (const [index, line] of LINES.entries()) {
    const timesOf = (all: number[][]): number[] => all.map((times) => itemAt(times, index));
    if (line === '/attack') judgeRate(line, timesOf(rounds), timesOf(floorRounds));
    const [delay, floorDelay] = [await ours.medianAlone(line), await floor.medianAlone(line)];
    const delays = `median ${ms(delay)}, floor ${ms(floorDelay)}`;
    verdict(`${line} alone`, delays, delay <= floorDelay + 2);
  }
  const early = `${mb(memory)}, floor ${mb(floorMemory)}: ${ratio(memory, floorMemory)}`;
  verdict('memory after 10,000', early, memory <= 1.5 * floorMemory);
  const late = await ours.memoryAfter(68_000);
  verdict('memory after 100,000', `${mb(late)}: ${ratio(late, memory)}`, late <= 1.1 * memory);
  return floorMemory;
}

/** `/attack` once battles keep ending, each with its rewards and its picture. */
export function wholeBattles(): Promise<void> {
  return withRig(GUILDS, (rig) =>
    besideFloor(rig, async (ours, floor) => {
      const attack = (driver: Driver): Promise<number> => driver.attackAsOneMember();
      await inTurns(ours, floor, 15, attack);
      const before = ours.pictures;
      const [times, floorTimes] = await inTurns(ours, floor, 20, attack);
      const share = percent((ours.pictures - before) / (times.length * GUILDS.length), 0);
      judgeRate(`/attack, of which ${share} end a battle`, times, floorTimes);
    }),
  );
}

export async function load(rig: Rig): Promise<void> {
  const floorMemory = await besideFloor(rig, compare);
  const [early, late] = await driving(rig, 'bot', withBoards);
  const mixed = `${mb(early)} after 10,000 and ${mb(late)} after 100,000, floor ${mb(floorMemory)}`;
  verdict('memory with boards and hints', mixed, Math.max(early, late) <= floorMemory + 120);
}

/** For every 2,000 commands, 100 Turtle boards get a hint and a move each. */
async function withBoards(driver: Driver): Promise<[number, number]> {
  const tables = SMALL.slice(0, MIXED_BOARDS).map((guild) => new Table(driver.rig.standIn, guild));
  await inFlight(tables, (table) => table.deal());
  const memoryAfter = async (commands: number): Promise<number> => {
    for (let sent = 0; sent < commands; sent += A_ROUND) {
      await driver.round();
      await inFlight(tables, (table) =>
        table.hint(driver.turn).then(() => table.move(driver.turn)),
      );
    }
    return driver.running.residentMb();
  };
  return [await memoryAfter(10_000), await memoryAfter(90_000)];
}

export async function startUp(rig: Rig): Promise<void> {
  const times: Record<Subject, number[]> = { floor: [], bot: [] };
  for (const subject of range(STARTS).flatMap(() => ['floor', 'bot'] as const)) {
    times[subject].push(await rig.with(subject, ({ timeToOnline }) => timeToOnline));
  }
  const [ours, floor] = [quantile(times.bot, 0.5), quantile(times.floor, 0.5)];
  verdict(
    'time to online',
    `${ms(ours)}, floor ${ms(floor)}: ${ratio(ours, floor)}`,
    ours <= 1.5 * floor,
  );
}
