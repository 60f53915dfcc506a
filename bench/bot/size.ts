// How the bot's speed depends on the size of a roster, and of a server's history.
import { range } from 'es-toolkit/math';
import { CREATURE_TYPES } from '../../src/exercises/war/create-creature.js';
import { itemAt } from '../../src/platform/lists.js';
import { ms, quantile, timed, verdict } from '../report.js';
import { replyTo, type Rig } from './rig.js';
import { BIG, seatIn, SMALL } from './school.js';

const ROSTERS = 15;
const HISTORY_LINES = [
  '/war moves:5',
  '/attack',
  '/leaderboard period:week',
  '/leaderboard period:season',
  '/leaderboard period:all game:pets',
  '/profile',
];

export function rosterFile(size: number): Buffer {
  const row = (number: number): string =>
    `Creature ${number},${itemAt(CREATURE_TYPES, number % 4)},red,${40 + number}`;
  return Buffer.from(
    range(1, size + 1)
      .map(row)
      .join('\n'),
  );
}

/** The median times to import this many creatures, and to play half as many moves with them. */
async function costs(
  { standIn }: Rig,
  size: number,
  firstGuild: number,
): Promise<[number, number]> {
  const imports: number[] = [];
  const wars: number[] = [];
  for (const guild of SMALL.slice(firstGuild, firstGuild + ROSTERS)) {
    const seat = seatIn(guild, 0);
    const upload = standIn.upload('roster.csv', rosterFile(size));
    imports.push(await timed(() => replyTo(standIn.command(seat, '/roster import', upload))));
    await replyTo(standIn.command(seat, '/creatures')); // Lets the announcement pass.
    wars.push(await timed(() => replyTo(standIn.command(seat, `/war moves:${size / 2}`))));
  }
  return [quantile(imports, 0.5), quantile(wars, 0.5)];
}

export async function largeRosters(rig: Rig): Promise<void> {
  await rig.with('bot', async () => {
    const small = await costs(rig, 200, 500);
    const large = await costs(rig, 2000, 600);
    ['importing 2,000 rows', '2,000 creatures, 1,000 moves'].forEach((what, index) => {
      const [time, tenth] = [itemAt(large, index), itemAt(small, index)];
      verdict(
        what,
        `${ms(time)}, and ${ms(tenth)} at a tenth of the size`,
        time < 100 && time <= 10 * tenth,
      );
    });
  });
}

async function medians({ standIn, caretaker }: Rig): Promise<number[]> {
  const result: number[] = [];
  for (const line of HISTORY_LINES) {
    const times: number[] = [];
    for (const turn of BIG.members.keys()) {
      caretaker.renewWars([BIG]);
      times.push(await timed(() => replyTo(standIn.command(seatIn(BIG, turn), line))));
    }
    result.push(quantile(times, 0.5));
  }
  return result;
}

export async function history(rig: Rig): Promise<void> {
  const warmMedians = (): Promise<number[]> =>
    rig.with('bot', () => medians(rig).then(() => medians(rig)));
  rig.caretaker.addHistory(BIG, 1, 1);
  const before = await warmMedians();
  const rows = rig.caretaker.addHistory(BIG, 105, 16);
  const after = await warmMedians();
  HISTORY_LINES.forEach((line, index) => {
    const [fresh, aged] = [itemAt(before, index), itemAt(after, index)];
    verdict(
      `${line} with ${rows.toLocaleString('en')} rows`,
      `${ms(aged)}, and ${ms(fresh)} on day one`,
      aged <= 2 * fresh,
    );
  });
}
