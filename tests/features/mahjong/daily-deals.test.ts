import { range } from 'es-toolkit/math';
import { describe, expect, it } from 'vitest';
import {
  dailyDeal,
  dailyLayout,
  MAX_FREE,
} from '../../../src/features/mahjong/daily-deals/index.js';
import { RandomPlayer } from '../../../src/features/mahjong/daily-deals/random-play.js';
import { Board } from '../../../src/features/mahjong/rules/board.js';
import { Layout } from '../../../src/features/mahjong/rules/layout.js';
import { solve } from '../../../src/features/mahjong/rules/solver.js';
import { diceFromSeed } from '../../../src/platform/dice.js';
import { mostFree } from './most-free.js';

/** 2026-09-07 is a Monday. */
const FORTNIGHT = range(7, 21).map((day) => dailyLayout(`2026-09-${String(day).padStart(2, '0')}`));

it('has fourteen layouts, which grow from Monday to Sunday and come round again', () => {
  expect(new Set(FORTNIGHT).size).toBe(14);
  const week = [32, 40, 48, 56, 60, 68, 76];
  expect(FORTNIGHT.map(({ places }) => places.length)).toEqual([...week, ...week]);
  expect(dailyLayout('2026-09-21')).toBe(FORTNIGHT[0]);
  expect(dailyLayout('2023-12-31')).toBe(dailyLayout('2024-01-14'));
});

it('finds the same most free tiles as a visit to every position', () => {
  for (const { name, places } of FORTNIGHT) {
    const top = places.filter(({ y }) => y <= 2).slice(0, 14);
    const layout = new Layout(name, top.slice(0, top.length - (top.length % 2)));
    const positions = new Map([['', layout.places.map((_, id) => ({ id, place: id, face: 0 }))]]);
    let most = 0;
    for (const pieces of positions.values()) {
      const { free } = new Board(layout, pieces);
      most = Math.max(most, free.length);
      for (const tile of free) {
        const rest = pieces.filter(({ id }) => id !== tile.id);
        positions.set(`:${rest.map(({ id }) => id).join()}`, rest);
      }
    }
    expect(mostFree(layout), name).toBe(most);
  }
});

describe.each(FORTNIGHT)('$name', (layout) => {
  it('never has more free tiles than buttons', () => {
    expect(mostFree(layout)).toBeLessThanOrEqual(MAX_FREE);
  });

  it('deals boards that the solver clears, and random play mostly does not', () => {
    const { random } = diceFromSeed(7);
    const games = range(8).flatMap(() => {
      const pieces = dailyDeal(layout, random);
      expect(pieces.map(({ id, place }) => [id, place])).toEqual(
        layout.places.map((_, at) => [at, at]),
      );
      expect(solve(layout, pieces)).toHaveLength(pieces.length / 2);
      const player = new RandomPlayer(layout, pieces, random);
      return range(40).map(() => player.clears());
    });
    const share = games.filter(Boolean).length / games.length;
    expect(share).toBeGreaterThan(0);
    expect(share).toBeLessThan(0.5);
  });

  it('deals the same board from the same seed', () => {
    expect(dailyDeal(layout, diceFromSeed(3).random)).toEqual(
      dailyDeal(layout, diceFromSeed(3).random),
    );
  });
});
