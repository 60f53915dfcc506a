// How long a pet needs to evolve, worked out from its exact chance against typical wild creatures.
import { xpForLevel } from '../../../exercises/pets/cute-creature.js';
import { EVOLUTION_LEVEL } from '../../../exercises/pets/evolvable-cute-creature.js';
import { winChance } from './chance.js';
import { raise, type Species } from './species.js';
import { FIRST_HP_SHARE, typicalWilds, wildForm } from './wild.js';

/** Past this many battles, a figure would tell a player nothing more. */
export const LONGEST_FORECAST = 1000;

/** A species of ordinary strength. */
export const USUAL: Species = { name: 'Usual', hp: 40, attack: 5, xpValue: 150, element: null };

interface Pace {
  readonly battlesForWin: number;
  readonly xpForWin: number;
}

/** Paces are kept for as long as their list of wild species is. */
const knownPaces = new WeakMap<readonly Species[], Map<string, Pace>>();

const leastHps = new Map<number, number>();

/**
 * About how many wild battles, lost ones included, take a pet with this much XP to evolution.
 * Null if it is more than `LONGEST_FORECAST`.
 */
export function battlesToEvolve(
  species: Species,
  xp: number,
  wilds: readonly Species[],
): number | null {
  let [battles, total] = [0, xp];
  while (total < xpForLevel(EVOLUTION_LEVEL)) {
    const { battlesForWin, xpForWin } = paceAt(species, raise(species, total).level, wilds);
    battles += battlesForWin;
    total += xpForWin;
    if (battles > LONGEST_FORECAST) return null;
  }
  return Math.round(battles);
}

/** Whether a species that evolves wins so rarely that level 1 alone would outlast any forecast. */
export function isTooWeakToEvolve({ hp, attack, element }: Species): boolean {
  return element !== null && hp < leastHpToEvolve(Math.min(attack, USUAL.hp));
}

/** Found by halving, once for each attack, so that a file of 500 species is checked at once. */
function leastHpToEvolve(attack: number): number {
  const known = leastHps.get(attack);
  if (known !== undefined) return known;
  const wild = raise(wildForm(USUAL, FIRST_HP_SHARE), 0);
  let [tooLittle, enough] = [0, Math.ceil((USUAL.hp * USUAL.attack) / attack)];
  while (enough - tooLittle > 1) {
    const hp = Math.floor((tooLittle + enough) / 2);
    const chance = winChance(raise({ ...USUAL, hp, attack }, 0), wild);
    if (chance * LONGEST_FORECAST * USUAL.xpValue < xpForLevel(2)) tooLittle = hp;
    else enough = hp;
  }
  leastHps.set(attack, enough);
  return enough;
}

function paceAt(species: Species, level: number, wilds: readonly Species[]): Pace {
  const paces = knownPaces.get(wilds) ?? new Map<string, Pace>();
  const key = `${species.hp}:${species.attack}:${level}`;
  const pace = paces.get(key) ?? workOutPace(species, level, wilds);
  knownPaces.set(wilds, paces.set(key, pace));
  return pace;
}

function workOutPace(species: Species, level: number, wilds: readonly Species[]): Pace {
  const pet = raise(species, xpForLevel(level));
  let [wins, xp] = [0, 0];
  const met = typicalWilds(level, wilds);
  for (const wild of met) {
    const opponent = raise(wild.species, wild.xp);
    const chance = winChance(pet, opponent);
    wins += chance;
    xp += chance * opponent.xpValue;
  }
  return { battlesForWin: met.length / wins, xpForWin: Math.round(xp / wins) };
}
