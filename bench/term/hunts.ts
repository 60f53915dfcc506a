import { sum } from 'es-toolkit/math';
import { EVOLUTION_LEVEL } from '../../src/exercises/pets/evolvable-cute-creature.js';
import { pick } from '../../src/exercises/random.js';
import { sensiblePick } from '../../src/features/pets/rules/hunt.js';
import { shippedSpecies } from '../../src/features/pets/species-table.js';
import { groupBy } from '../../src/platform/lists.js';
import { quantile, verdict } from '../report.js';
import type { Activity, School } from './school.js';
import { WEEKS, type Kind, type Student } from './students.js';

/** A new server's setting. */
const DAILY_ENERGY = 10;

/** What one student's hunts came to. */
export interface Career {
  readonly student: Student;
  /** The pet's level before each hunt, and the XP that it won. */
  readonly hunts: { readonly level: number; readonly xp: number }[];
  /** The week in which each species was first on offer. */
  readonly firstMet: Map<string, number>;
}

/** Students spend all their energy. One who thinks goes for XP, or for a new species to adopt. */
export function hunts(school: School, careers: Career[]): Activity {
  const { owned, hunts: hunting } = school.app.pets;
  const starters = shippedSpecies().filter(({ element }) => element !== null);
  const byStudent = new Map<Student, Career>();

  const begin = async (student: Student): Promise<Career> => {
    await school.play(student, (caller) => owned.adopt(caller, pick(school.random, starters).name));
    const career: Career = { student, hunts: [], firstMet: new Map() };
    byStudent.set(student, career);
    careers.push(career);
    return career;
  };

  return {
    play: async (student, week) => {
      const career = byStudent.get(student) ?? (await begin(student));
      for (;;) {
        const offer = await school.play(student, (caller) => hunting.offer(caller));
        if (!offer) return;
        const { pet, prospects } = offer.active;
        for (const { name } of prospects.map(({ opponent }) => opponent.species)) {
          if (!career.firstMet.has(name)) career.firstMet.set(name, week);
        }
        const { opponent } = school.thinks(student)
          ? sensiblePick(prospects)
          : pick(school.random, prospects);
        const { reward } = await school.play(student, (caller) =>
          hunting.fight(caller, opponent.kind),
        );
        career.hunts.push({ level: pet.level, xp: (reward?.growth.after.xp ?? pet.xp) - pet.xp });
      }
    },
  };
}

/** Compared level by level, so that an early lead does not grow into the figure. */
function reportChoice(experts: readonly Career[], guessers: readonly Career[]): void {
  const levels = groupBy(
    experts.flatMap((career) => career.hunts),
    ({ level }) => level,
  );
  const well = new Map(
    [...levels].map(([level, all]) => [level, sum(all.map(({ xp }) => xp)) / all.length]),
  );
  const played = guessers.flatMap((career) => career.hunts).filter(({ level }) => well.has(level));
  const ratio =
    sum(played.map(({ level }) => well.get(level) ?? 0)) / sum(played.map(({ xp }) => xp));
  verdict('XP of choosing well against choosing at random', `${ratio.toFixed(2)}×`, ratio >= 1.25);
}

function reportEvolution(who: string, careers: readonly Career[]): void {
  const before = careers.map(
    (career) => career.hunts.filter(({ level }) => level < EVOLUTION_LEVEL).length,
  );
  const days = quantile(before, 0.5) / DAILY_ENERGY;
  verdict(
    `median days of play to the first evolution, ${who}`,
    String(days),
    days >= 5 && days <= 9,
  );
}

export function reportHunts(careers: readonly Career[]): void {
  const ofKind = (kind: Kind): Career[] => careers.filter(({ student }) => student.kind === kind);
  reportChoice(ofKind('expert'), ofKind('guesser'));
  reportEvolution('choosing well', ofKind('expert'));
  reportEvolution('choosing at random', ofKind('guesser'));
  const daily = careers.filter(({ student }) => student.habit === 1 && student.firstWeek === 1);
  const fewest = Math.min(...daily.map(({ firstMet }) => new Set(firstMet.values()).size));
  verdict(
    `fewest weeks with a new species, of ${daily.length} daily players`,
    String(fewest),
    fewest === WEEKS,
  );
}
