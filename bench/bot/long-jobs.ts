// How long one server's big job makes another wait.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit/math';
import { strToU8, zipSync } from 'fflate';
import { CREATURE_TYPES } from '../../src/exercises/war/create-creature.js';
import { itemAt } from '../../src/platform/lists.js';
import type { StoredMessage } from '../../src/playground/stand-in/messages.js';
import type { Sent } from '../../src/playground/stand-in/stand-in.js';
import { ms, verdict } from '../report.js';
import { Bystander, BYSTANDERS } from './bystander.js';
import { inFlight, pressFirst, replyTo, withRig } from './rig.js';
import { makeGuild, seatIn } from './school.js';
import { rosterFile } from './size.js';

const TERM = { days: 98, battlesADay: 16 };
const SERVERS = 20_000;
const ENTRANTS = 2000;

/** Makes the bot's hourly timer fire at a signal too. */
const HOUR_ON_SIGNAL = `data:text/javascript,const set = setInterval;
  globalThis.setInterval = (tick, ms) => (ms === 3600000 && process.on('SIGUSR2', tick), set(tick, ms));`;

/** Returns how long the erasure took, from the press until the server plays again. */
function endTerm(members: number): Promise<number> {
  const school = makeGuild(members, 1);
  const teacher = seatIn(school, 0);
  return withRig([school, BYSTANDERS], async (rig) => {
    const { standIn, caretaker } = rig;
    const rows = caretaker.addHistory(school, TERM.days, TERM.battlesADay);
    const size = `${members.toLocaleString('en')} members, ${rows.toLocaleString('en')} rows`;
    return rig.with('bot', async () => {
      const bystander = await Bystander.arrive(rig);
      await bystander.watch(`/class report (${size})`, () =>
        fileOf(standIn.command(teacher, '/class report')),
      );
      const asking = standIn.command(teacher, '/class season erase:true');
      await bystander.watch(`/class season (${size})`, () => fileOf(asking));
      const erasing = pressFirst(standIn, teacher, await fileOf(asking));
      const time = await bystander.watch(`its erasure (${size})`, async () => {
        await fileOf(erasing);
        await standIn.command(teacher, '/profile').exchange.answered;
      });
      if (caretaker.rowsOfHistory(school.id) > 0) throw new Error('The erasure left rows.');
      const { after = Infinity } = erasing.exchange.firstResponse ?? {};
      verdict(`the erasure's first response (${size})`, ms(after), after < 3000);
      return time;
    });
  });
}

async function fileOf({ exchange }: Sent): Promise<StoredMessage> {
  const { message } = await exchange.answered;
  if (!message?.attachments.length) throw new Error('A report came without its file.');
  return message;
}

export async function endOfTerm(): Promise<void> {
  const [small, large] = [await endTerm(300), await endTerm(3000)];
  const figure = `${ms(large)}, and ${ms(small)} at a tenth: ${(large / small).toFixed(1)}×`;
  verdict('the erasure at ten times the members', figure, large <= 12 * small);
}

export function arenaDayEnd(): Promise<void> {
  const school = makeGuild(ENTRANTS, 1);
  return withRig([school, BYSTANDERS], (rig) =>
    rig.with('bot', async () => {
      const { standIn, caretaker } = rig;
      await inFlight(range(ENTRANTS), (turn) => {
        const type = itemAt(CREATURE_TYPES, turn % CREATURE_TYPES.length);
        return replyTo(standIn.command(seatIn(school, turn), `/arena type:${type}`));
      });
      const bystander = await Bystander.arrive(rig);
      caretaker.endArenaDay(school.id);
      await bystander.watch('an arena round of 2,000', () =>
        replyTo(standIn.command(seatIn(school, 0), '/today')),
      );
      if (caretaker.settledEntries(school.id) !== ENTRANTS) throw new Error('Some went unpaid.');
    }),
  );
}

export function longHousekeeping(): Promise<void> {
  return withRig([BYSTANDERS], (rig) =>
    rig.with(
      'bot',
      async (running) => {
        rig.caretaker.addServers(SERVERS);
        const bystander = await Bystander.arrive(rig);
        await bystander.watch('housekeeping at 20,000 servers', async () => {
          running.signal('SIGUSR2');
          while (!rig.caretaker.isSwept()) await sleep(20);
        });
      },
      ['--import', HOUR_ON_SIGNAL],
    ),
  );
}

/** The costliest files that are known, at the limits: each with whether it is a good one. */
function costlyFiles(): [name: string, bytes: Buffer, isGood: boolean][] {
  const lines = (row: (number: number) => string): Buffer =>
    Buffer.from(range(1, 2001).map(row).join('\n'));
  const accents = 'é̖'.repeat(16);
  return [
    ['2,000 plain rows', rosterFile(2000), true],
    ['2,000 rows of accents', lines((n) => `${accents} ${n},Genie,${'😀'.repeat(30)},${n}`), true],
    ['2,000 bad rows', lines((n) => `${accents} ${n},${'Dargön'.repeat(30)},red,1`), false],
    ['2,000 rows of 250 values', lines(() => 'a,'.repeat(250)), false],
    ['1 MB of accents', Buffer.from(`a${'\u0301\u0316'.repeat(260_000)},Elf,red,1`), false],
    [
      'a workbook that unpacks to 50 MB',
      Buffer.from(zipSync({ 'xl/workbook.xml': strToU8(' '.repeat(5e7)) })),
      false,
    ],
  ];
}

export function longImports(): Promise<void> {
  const files = costlyFiles();
  const schools = files.map(() => makeGuild(1, 1));
  return withRig([...schools, BYSTANDERS], (rig) =>
    rig.with('bot', async () => {
      const bystander = await Bystander.arrive(rig);
      for (const [index, [name, bytes, isGood]] of files.entries()) {
        const upload = rig.standIn.upload('roster', bytes);
        await bystander.watch(`an import of ${name}`, async () => {
          const sent = rig.standIn.command(
            seatIn(itemAt(schools, index), 0),
            '/roster import',
            upload,
          );
          const { message } = await sent.exchange.answered;
          if (!message || (message.embeds[0]?.title === 'Roster') !== isGood)
            throw new Error(`${name} was misjudged.`);
        });
      }
    }),
  );
}
