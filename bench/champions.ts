// Who is champion among the sample creatures and one of each shipped type, and how long wars last.
import { range } from 'es-toolkit/math';
import { sampleRoster } from '../src/features/war/roster-table.js';
import { championsOf } from '../src/features/war/rules/champion.js';
import type { RosterEntry } from '../src/features/war/rules/roster-entry.js';
import { War } from '../src/features/war/rules/war.js';
import { SHIPPED_SAMPLES } from '../src/features/war/types/creature-class.js';
import { refereeOn } from '../src/features/war/types/engine/jobs.js';
import { makeCreature } from '../src/features/war/types/java-creature.js';
import { loadJava } from '../src/java/index.js';
import { diceFromSeed } from '../src/platform/dice.js';
import { itemAt } from '../src/platform/lists.js';
import { percent, quantile, verdict } from './report.js';

const WARS = 2000;
const DAILY_MOVES = 100;

export async function champions(): Promise<void> {
  const referee = refereeOn(await loadJava());
  const fight = (
    roster: readonly RosterEntry[],
    seed: number,
  ): { length: number; ids: number[] } => {
    const war = War.among(
      roster.map((entry) => makeCreature(entry)),
      diceFromSeed(seed).random,
      { referee },
    );
    const { moves } = war.play({ gear: 'fate', maxMoves: Infinity, untilOneFalls: false });
    const falls = moves.filter(({ rule }) => rule === 'fell');
    const survivors = war.survivors.map((each) => ({
      ...each,
      kills: falls.filter(({ attacker }) => war.idOf(attacker) === each.id).length,
    }));
    const last = { id: war.idOf(itemAt(falls, -1).victim) };
    return { length: moves.length, ids: championsOf(survivors, last).map(({ id }) => id) };
  };

  const roster = [...sampleRoster(), ...SHIPPED_SAMPLES];
  const wars = range(WARS).map((seed) => fight(roster, seed));
  const shares = roster
    .map(({ name, type }, id) => ({
      name,
      type,
      share: wars.filter(({ ids }) => ids.includes(id)).length / WARS,
    }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
  verdict(
    `champions of 2,000 wars, of median length ${quantile(
      wars.map(({ length }) => length),
      0.5,
    )}`,
    shares.map(({ name, type, share }) => `${name} (${type}) ${percent(share, 1)}`).join(', '),
    shares.length >= 8 && shares.every(({ share }) => share <= 0.3),
  );

  const tens = {
    'the samples': sampleRoster(),
    'two dragons and the eight': [...sampleRoster().slice(0, 2), ...SHIPPED_SAMPLES],
  };
  for (const [what, ten] of Object.entries(tens)) {
    const share =
      range(WARS).filter((seed) => fight(ten, seed).length <= DAILY_MOVES).length / WARS;
    verdict(
      `wars of ${what} that end within a member's daily moves`,
      percent(share, 1),
      share > 0.5,
    );
  }
}
