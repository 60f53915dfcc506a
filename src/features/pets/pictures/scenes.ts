import type { Context, Painting } from '../../../platform/pictures/art.js';
import type { Side } from '../rules/battle.js';
import { fillEmblem, INK } from './emblems.js';
import { paintFigure, PANEL_WIDTH, type Figure, type Standing } from './figures.js';
import { fillStar, GOLD } from './portraits.js';

/** Two creatures at the end of their fight. */
export interface Contest {
  readonly figures: readonly [Figure, Figure];
  readonly winner: Side | null;
}

const WIDTH = 2 * PANEL_WIDTH;
const HEIGHT = 300;
const FIGHT_HEIGHT = 190;

export function battlePainting(contest: Contest): Painting {
  return {
    width: WIDTH,
    height: HEIGHT,
    paint: (context) => {
      paintPair(context, contest, HEIGHT);
      context.fillStyle = GOLD;
      fillEmblem(context, contest.winner === null ? 'equal' : 'bolt', PANEL_WIDTH, 130, 76, true);
    },
  };
}

/** The fights from left to right, with the challenger's pets in the top row. */
export function fightsPainting(fights: readonly Contest[]): Painting {
  return {
    width: PANEL_WIDTH * fights.length,
    height: 2 * FIGHT_HEIGHT,
    paint: (context) => {
      for (const { figures, winner } of fights) {
        figures.forEach((figure, side) => {
          context.save();
          context.translate(0, side * FIGHT_HEIGHT);
          paintFigure(context, figure, standingOf(side, winner), FIGHT_HEIGHT, true);
          context.restore();
        });
        context.translate(PANEL_WIDTH, 0);
        context.fillStyle = INK;
        context.fillRect(-8, 0, 8, 2 * FIGHT_HEIGHT);
      }
    },
  };
}

export function evolutionPainting(before: Figure, after: Figure): Painting {
  return {
    width: WIDTH,
    height: HEIGHT,
    paint: (context) => {
      paintPair(context, { figures: [before, after], winner: null }, HEIGHT);
      context.fillStyle = GOLD;
      fillEmblem(context, 'arrow', PANEL_WIDTH - 8, 134, 88, true);
      fillStar(context, 340, 40, 4, 24, 6);
      fillStar(context, 376, 22, 4, 12, 3);
      fillStar(context, 566, 218, 4, 22, 6);
    },
  };
}

function standingOf(side: number, winner: Side | null): Standing {
  if (winner === null) return 'neither';
  return side === winner ? 'won' : 'lost';
}

function paintPair(context: Context, { figures, winner }: Contest, height: number): void {
  figures.forEach((figure, side) => {
    context.save();
    context.translate(side * PANEL_WIDTH, 0);
    paintFigure(context, figure, standingOf(side, winner), height, side === 0);
    context.restore();
  });
  context.fillStyle = INK;
  context.fillRect(PANEL_WIDTH - 3, 0, 6, height);
}
