// The servers that the benchmark plays in, and the untimed work on their database.
import type { App } from '../../src/app/app.js';
import { DAY } from '../../src/app/classroom/calendar.js';
import type { Caller } from '../../src/app/classroom/caller.js';
import { createLog } from '../../src/bot/log.js';
import { openApp } from '../../src/cli/open-app.js';
import { itemAt, range } from '../../src/domain/lists.js';
import { snowflake, type Guild, type Seat } from '../../src/playground/stand-in/world.js';
import type { Database } from '../../src/store/database.js';
import { openDatabase } from '../../src/store/open.js';
import { Store } from '../../src/store/store.js';

function makeGuild(members: number, channels: number): Guild {
  return {
    id: snowflake(),
    name: 'Class',
    channels: range(1, channels).map((number) => ({ id: snowflake(), name: `games-${number}` })),
    members: range(0, members - 1).map((number) => ({
      id: snowflake(),
      name: `Student ${number}`,
      isStaff: number === 0,
    })),
  };
}

export const BIG_SIZE = { members: 300, channels: 20 };
export const SMALL = range(1, 999).map(() => makeGuild(10, 1));
export const BIG = makeGuild(BIG_SIZE.members, BIG_SIZE.channels);
export const GUILDS = [...SMALL, BIG];

/** Counting up through `turn` rotates a server's members. Member 0 is its teacher. */
export function seatIn(guild: Guild, turn: number, channel = 0): Seat {
  const user = itemAt(guild.members, turn % guild.members.length);
  return { guild, user, channel: itemAt(guild.channels, channel) };
}

function callerAt({ guild, channel, user }: Seat, now = Date.now()): Caller {
  return {
    interactionId: snowflake(),
    guildId: guild.id,
    channelId: channel.id,
    parentChannelId: null,
    userId: user.id,
    userName: user.name,
    isStaff: true,
    now,
  };
}

/** A second connection to the bot's database, used only between timings. */
export class Caretaker {
  readonly #db: Database;
  readonly #app: App;

  /** Gives every member a pet, and allowances that no run uses up. */
  constructor(path: string) {
    this.#db = openDatabase(path);
    this.#db.connection.pragma('synchronous = OFF');
    const app = (this.#app = openApp(path, createLog('error', 'no token'), {
      store: new Store(this.#db),
    }));
    for (const guild of GUILDS) {
      const teacher = callerAt(seatIn(guild, 0));
      app.change(teacher, () => {
        app.settings.update(teacher, { dailyEnergy: 1000, dailyWarMoves: 1_000_000 });
        for (const turn of guild.members.keys()) {
          const member = callerAt(seatIn(guild, turn));
          app.classroom.gate.admit(member);
          app.kennel.adopt(member, 'Ashkit');
        }
      });
    }
  }

  /** How many interactions have changed something. */
  changes(): number {
    return this.#db.number`SELECT count(*) FROM handled_interactions`;
  }

  renewWars(guilds: readonly Guild[]): void {
    this.#db.transaction(() => {
      for (const guild of guilds) {
        if (this.#app.chronicle.current(guild.id).honours)
          this.#app.roster.reset(callerAt(seatIn(guild, 0)));
      }
    });
  }

  /** Gives each member of the big server this many won battles on each of the past days. */
  addHistory(days: number, battlesADay: number): number {
    const { ledger } = this.#app.classroom;
    this.#db.transaction(() => {
      for (const turn of BIG.members.keys()) {
        for (const daysAgo of range(0, days - 1).reverse()) {
          const member = callerAt(seatIn(BIG, turn), Date.now() - daysAgo * DAY);
          for (let battle = 0; battle < battlesADay; battle++) {
            const id = snowflake();
            ledger.notePlay(member, 'pets', id);
            ledger.pay(member, { key: `wild:${id}`, source: 'pets', amount: 1 + (turn % 5) });
          }
        }
      }
    });
    this.#db.connection.pragma('wal_checkpoint(TRUNCATE)');
    return this.#db.number`
      SELECT (SELECT count(*) FROM plays WHERE guild_id = ${BIG.id})
        + (SELECT count(*) FROM points WHERE guild_id = ${BIG.id})`;
  }

  close(): Promise<void> {
    return this.#app.close();
  }
}
