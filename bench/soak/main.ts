// Kills the built bot with SIGKILL under mixed load, again and again, and checks after each kill
// that every change it confirmed is in the file. `npm run soak -- 50` makes fewer kills.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit/math';
import { randomInt } from '../../src/exercises/random.js';
import { diceFromSeed } from '../../src/platform/dice.js';
import { pressFirst, replyTo, withRig, type Rig } from '../bot/rig.js';
import { makeGuild, seatIn } from '../bot/school.js';
import { verdict } from '../report.js';
import { Auditor } from './auditor.js';
import { Players } from './players.js';

const KILLS = Number(process.argv[2] ?? 1000);
const IN_FLIGHT = 16;
const LONGEST_LIFE_MS = 300;
/** Every so many kills, one server ends its term with an erasure just before. */
const ERASE_EVERY = 10;

const { random } = diceFromSeed(12);
const guilds = range(40).map(() => makeGuild(6, 1));
const leavers = makeGuild(40, 1);
const teacher = seatIn(leavers, 0);

async function beginErasure({ standIn }: Rig): Promise<void> {
  const question = await replyTo(standIn.command(teacher, '/class season erase:true'));
  pressFirst(standIn, teacher, question);
}

/** A command waits for its server's erasure. After it, the history is all gone, or all there. */
async function checkErasure(
  { standIn, caretaker }: Rig,
  isBegun: boolean,
  rows: number,
): Promise<void> {
  await replyTo(standIn.command(teacher, '/profile'));
  const left = caretaker.rowsOfHistory(leavers.id);
  if (left !== (isBegun ? 0 : rows)) throw new Error(`An erasure left ${left} of ${rows} rows.`);
}

await withRig([...guilds, leavers], async (rig) => {
  const auditor = new Auditor(rig.databasePath);
  const players = new Players(rig.standIn, guilds, random);
  let [rows, season, cutShort] = [0, 1, 0];
  for (const kill of range(1, KILLS + 1)) {
    const step = kill % ERASE_EVERY;
    rig.caretaker.renewWars(guilds);
    if (step === 1) {
      // An erasure does not refill the day's adoptions.
      await rig.caretaker.enrol([leavers], { withPets: false });
      [rows, season] = [rig.caretaker.addHistory(leavers, 30, 16), auditor.seasonOf(leavers.id)];
    }
    await rig.with('bot', async (running) => {
      if (step === 2) await checkErasure(rig, auditor.seasonOf(leavers.id) > season, rows);
      await players.start(IN_FLIGHT);
      if (step === 1) await beginErasure(rig);
      await sleep(randomInt(random, 0, LONGEST_LIFE_MS));
      running.signal('SIGKILL');
      players.stop();
    });
    await sleep(20); // Replies that left before the kill count too.
    auditor.check(players.takeConfirmed());
    if (auditor.isErasing(leavers.id)) cutShort++;
    if (kill % 100 === 0) console.log(`${kill} kills, ${auditor.checked} confirmed changes kept`);
  }
  auditor.finish();
  const kept = `${auditor.checked} confirmed changes, all kept; ${cutShort} erasures finished after a kill`;
  verdict(`${KILLS} kills`, kept, auditor.checked > KILLS);
});
