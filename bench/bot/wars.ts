// What a move of the war costs: against the floor, on a large roster, and with types in Java.
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from 'es-toolkit/math';
import { CREATURE_TYPES } from '../../src/exercises/war/create-creature.js';
import type { RosterEntry } from '../../src/features/war/rules/roster-entry.js';
import { SHIPPED_TYPES } from '../../src/features/war/types/creature-class.js';
import { itemAt } from '../../src/platform/lists.js';
import type { StoredMessage } from '../../src/playground/stand-in/messages.js';
import { snowflake, type Guild } from '../../src/playground/stand-in/world.js';
import { timed, verdict } from '../report.js';
import { Bystander, BYSTANDERS } from './bystander.js';
import { inFlight, replyTo, withRig, type Rig } from './rig.js';
import { BIG, seatIn, SMALL } from './school.js';

const SERVERS = 300;
const ROUNDS = { warm: 10, timed: 12 };
const SPINNER = `class Spinner extends Goblin {
  int turns;
  Spinner(String n, String t, String c, int a) { super(n, t, c, a); }
  public void kill(MagicalCreature other) { while (true) turns++; }
}`;

function rosterOf(size: number, isHalfNew = false): RosterEntry[] {
  return range(size).map((number) => ({
    name: `Creature ${number}`,
    type:
      isHalfNew && number % 8 >= 4
        ? itemAt(SHIPPED_TYPES, (number % 4) + 4 * ((number >> 3) % 2))
        : itemAt(CREATURE_TYPES, number % 4),
    color: 'red',
    age: 40 + number,
  }));
}

/** The stand-in's checks slow the floor more than the bot, so here it takes replies unread. */
function skipChecks({ standIn: { messages } }: Rig): void {
  messages.post = (_seat, _command, body) => ({ ...(body as StoredMessage), id: snowflake() });
  messages.noteOrigin = () => undefined;
}

function round({ standIn }: Rig, guilds: readonly Guild[], turn: number): Promise<number> {
  return timed(() =>
    inFlight(guilds, (guild) => replyTo(standIn.command(seatIn(guild, turn), '/war moves:5'))),
  );
}

async function compare(rig: Rig, floorRig: Rig): Promise<void> {
  const groups = range(3).map((index) => SMALL.slice(index * SERVERS, (index + 1) * SERVERS));
  [rosterOf(60), rosterOf(600), rosterOf(60, true)].forEach((roster, index) =>
    rig.caretaker.beginWars(itemAt(groups, index), roster),
  );
  // The first attacks start the engine, and their replies may be deferred.
  for (const guild of itemAt(groups, 2).slice(0, 20))
    await rig.standIn.command(seatIn(guild, 0), '/war moves:5').exchange.answered;
  const rounds: number[][] = [];
  for (const turn of range(ROUNDS.warm + ROUNDS.timed)) {
    const times = [await round(floorRig, itemAt(groups, 0), turn)];
    for (const guilds of groups) times.push(await round(rig, guilds, turn));
    if (turn >= ROUNDS.warm) rounds.push(times);
  }
  const rateOf = (index: number): number =>
    (1000 * SERVERS * ROUNDS.timed) / sum(rounds.map((times) => itemAt(times, index)));
  const [floor, plain, large, mixed] = [rateOf(0), rateOf(1), rateOf(2), rateOf(3)];
  const figure = (rate: number, ratio: number): string =>
    `${rate.toFixed(0)} a second: ${ratio.toFixed(2)}×`;
  verdict(
    `/war moves:5 on 60 creatures, against the floor's ${floor.toFixed(0)}`,
    figure(plain, plain / floor),
    plain >= 0.3 * floor,
  );
  verdict('its cost on 600 creatures', figure(large, plain / large), plain <= 1.5 * large);
  verdict('its cost with half of new types', figure(mixed, plain / mixed), plain <= 2 * mixed);
}

export function warMoves(): Promise<void> {
  const guilds = SMALL.slice(0, 3 * SERVERS);
  return withRig(guilds, (rig) =>
    withRig(guilds.slice(0, SERVERS), (floorRig) => {
      for (const each of [rig, floorRig]) skipChecks(each);
      return floorRig.with('floor', () => rig.with('bot', () => compare(rig, floorRig)));
    }),
  );
}

export function longAttacks(): Promise<void> {
  return withRig([BIG, BYSTANDERS], spin);
}

async function spin(rig: Rig): Promise<void> {
  const { standIn, caretaker } = rig;
  const teacher = seatIn(BIG, 0);
  await rig.with('bot', async () => {
    const bystander = await Bystander.arrive(rig);
    await replyTo(
      standIn.command(
        teacher,
        '/roster type',
        standIn.upload('Spinner.java', Buffer.from(SPINNER)),
      ),
    );
    caretaker.beginWars(
      [BIG],
      rosterOf(60).map((entry) => ({ ...entry, type: 'Spinner' })),
    );
    await sleep(1000);
    await bystander.watch('1,000 attacks that use their whole budget', async () => {
      await standIn.command(teacher, '/war moves:1000').exchange.answered;
      if (caretaker.movesPlayed(BIG) !== 1000) throw new Error('The moves were not played.');
    });
  });
}
