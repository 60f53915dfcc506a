// Each step first runs on our own classes, and what happened becomes its expected value.
import { CuteCreature, xpForLevel } from '../../exercises/pets/cute-creature.js';
import { ELEMENTS } from '../../exercises/pets/element.js';
import { EvolvableCuteCreature } from '../../exercises/pets/evolvable-cute-creature.js';
import { call, type Java } from './rule.js';

/** The same pet, as our class and as the step that makes the student's. */
export interface Pet<Made extends CuteCreature = CuteCreature> extends Java {
  readonly make: () => Made;
}

export type Evolvable = Pet<EvolvableCuteCreature>;

interface Figures {
  readonly level?: number;
  readonly hp?: number;
  readonly attack?: number;
}

/** Our properties, by the names of Pet.Stat in data/homework. */
const STATS = {
  LEVEL: 'level',
  HP: 'hp',
  MAX_HP: 'maxHp',
  ATTACK: 'attackDamage',
  XP: 'xp',
  XP_VALUE: 'xpValue',
} as const;

type Stat = keyof typeof STATS;

const XP_VALUE = 150;

function pet<Made extends CuteCreature>(
  Class: new (species: string, maxHp: number, attackDamage: number, xpValue: number) => Made,
  species: string,
  { level = 1, hp = 40, attack = 7 }: Figures,
): Pet<Made> {
  const make = (): Made => {
    const made = new Class(species, hp, attack, XP_VALUE);
    made.gainXp(xpForLevel(level));
    return made;
  };
  return { ...call('a', Class.name, species, hp, attack, XP_VALUE, level), make };
}

export function plain(figures: Figures = {}, species = 'Pebblet'): Pet {
  return pet(CuteCreature, species, figures);
}

export function evolvable(figures: Figures = {}, species = 'Ashkit'): Evolvable {
  return pet(EvolvableCuteCreature, species, figures);
}

export function startsWith(subject: Pet): Java[] {
  const made = subject.make();
  return Object.entries(STATS).map(([stat, name]) => call('has', subject, stat, made[name]));
}

export function gainsXp(first: number, second?: number): Java {
  const made = plain().make();
  made.gainXp(first);
  if (second === undefined) return call('gainsXp', plain(), first, made.level);
  made.gainXp(second);
  return call('gainsXpTwice', plain(), first, second, made.level);
}

export function gainsXpOften(subject: Pet, xp: number, times: number, stat: Stat): Java {
  const made = subject.make();
  for (let done = 0; done < times; done++) made.gainXp(xp);
  return call('gainsXpOften', subject, xp, times, stat, made[STATS[stat]]);
}

/** The student's pets are otherwise made with every boolean true. */
export function notSpecial(subject: Evolvable): Evolvable {
  return { ...subject, ...call(`${subject.source}.notSpecial`) };
}

export function reaching(level: number, stats: readonly Stat[]): Java[] {
  const before = plain({ level: level - 1 });
  const [was, is] = [before.make(), plain({ level }).make()];
  return stats.map((stat) =>
    call('nextLevelAdds', before, stat, is[STATS[stat]] - was[STATS[stat]]),
  );
}

export function takesDamage(damage: number): Java {
  const made = plain().make();
  made.takeDamage(damage);
  return call('takesDamage', plain(), damage, made.hp);
}

/** What a target loses to `attack`. */
function lossOf(victim: Pet, attack: (target: CuteCreature) => unknown): number {
  const target = victim.make();
  attack(target);
  return target.maxHp - target.hp;
}

/** Tries the dice's whole range, to find the weakest and the strongest blow of each kind. */
export function hitsWithin(attacker: Pet, victim: Pet): Java {
  const rolls = Array.from({ length: 100 }, (_, index) => index / 100);
  const blows = rolls.flatMap((kind) =>
    [0, 0.999].map((size) => {
      const dice = [kind, size];
      return attacker.make().attack(victim.make(), () => dice.shift() ?? 0);
    }),
  );
  const damages = (kind: 'hit' | 'critical'): number[] =>
    blows.flatMap((blow) => (blow.kind === kind ? [blow.damage] : []));
  const [least, most] = [Math.min(...damages('hit')), Math.max(...damages('hit'))];
  const criticalTimes = Math.max(...damages('critical')) / most;
  return call('hitsWithin', attacker, victim, least, most, criticalTimes);
}

/** Defeats a weak pet, by an elemental attack if it has one. */
export function earns(attacker: Pet): Java {
  const victim = plain({ hp: 20 }, 'Mossling');
  const [made, target] = [attacker.make(), victim.make()];
  const before = made.xp;
  const isElemental = made instanceof EvolvableCuteCreature;
  const attack = (): unknown =>
    isElemental ? made.elementalAttack(target) : made.attack(target, () => 0);
  while (!target.fainted) attack();
  return call('earns', attacker, victim, isElemental, made.xp - before);
}

/** How far an evolvable pet is ahead of a plain one of the same level. */
export function leadAt(level: number): Java[] {
  return leadOf(evolvable({ level }));
}

export function leadOf(subject: Evolvable): Java[] {
  const { level } = subject.make();
  const [ahead, behind] = [subject.make(), plain({ level }).make()];
  return (['MAX_HP', 'HP', 'ATTACK', 'XP_VALUE'] as const).map((stat) =>
    call('leadsBy', subject, stat, ahead[STATS[stat]] - behind[STATS[stat]]),
  );
}

export function hasElement(subject: Evolvable): Java {
  return call('hasElement', subject, ELEMENTS.join(' '), subject.make().element);
}

/** The attacker's damage must be a multiple of 4, so that no rounding hides the multiplier. */
export function deals(attacker: Evolvable, victim: Pet): Java {
  const made = attacker.make();
  const loss = lossOf(victim, (target) => made.elementalAttack(target));
  return call('deals', attacker, victim, loss / made.attackDamage);
}

export function isRefused(attacker: Evolvable, victim: Pet): Java {
  const loss = lossOf(victim, (target) => attacker.make().elementalAttack(target));
  return call('isRefused', attacker, victim, loss);
}
