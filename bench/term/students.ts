// The simulated class.
import { range } from 'es-toolkit/math';
import { itemAt } from '../../src/platform/lists.js';

export const WEEKS = 14;
export const LATE_START_WEEK = 5;
export const SMALL_TEAM = 15;
export const LARGE_TEAM = 45;

/** `skill` is the chance of making each decision well. Otherwise the student taps at random. */
const KINDS = {
  expert: { skill: 1, firstWeek: 1 },
  latecomer: { skill: 1, firstWeek: LATE_START_WEEK },
  good: { skill: 0.7, firstWeek: 1 },
  weak: { skill: 0.4, firstWeek: 1 },
  guesser: { skill: 0, firstWeek: 1 },
};

/** The chance of playing on any day. */
const HABITS = [1, 0.7, 0.4];

export type Kind = keyof typeof KINDS;

export interface Student {
  readonly id: string;
  readonly roleId: string;
  readonly kind: Kind;
  readonly skill: number;
  readonly firstWeek: number;
  readonly habit: number;
}

/** Two teams of each size give four comparisons a week. */
export const TEAMS = [SMALL_TEAM, SMALL_TEAM, LARGE_TEAM, LARGE_TEAM].map((size, index) => ({
  id: String(900 + index),
  name: `Lab ${index + 1}`,
  size,
}));

/** Fifteen students: each kind with each habit. */
const MIX = (Object.keys(KINDS) as Kind[]).flatMap((kind) =>
  HABITS.map((habit) => ({ kind, habit, ...KINDS[kind] })),
);

/** Every team repeats the same mix, so all are equally good. */
export const STUDENTS: readonly Student[] = TEAMS.flatMap((team) =>
  range(team.size).map((number) => ({
    id: `${team.id}${100 + number}`,
    roleId: team.id,
    ...itemAt(MIX, number % MIX.length),
  })),
);
