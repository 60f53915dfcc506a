import { isMortal, type Kind } from './match-ups.js';

interface Contender {
  readonly kind: Kind;
  readonly kills: number;
}

/**
 * The last creature standing among those that can be defeated. The most kills settle a tie, and
 * those that are still level share the title.
 */
export function championsOf<Each extends Contender, Fallen>(
  survivors: readonly Each[],
  lastFallen: Fallen | undefined,
): (Each | Fallen)[] {
  const mortals = survivors.filter(({ kind }) => isMortal(kind));
  if (mortals.length === 0) return lastFallen ? [lastFallen] : [];
  const mostKills = Math.max(...mortals.map(({ kills }) => kills));
  return mortals.filter(({ kills }) => kills === mostKills);
}
