import type { Context, Painting } from '../../../platform/pictures/art.js';
import type { Side } from '../rules/battle.js';
import { fillEmblem, fillNumber, INK, paintDisc } from './emblems.js';
import { paintFigure, PANEL_WIDTH, type Figure } from './figures.js';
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

/** The fights from top to bottom, each with its number. */
export function fightsPainting(fights: readonly Contest[]): Painting {
  return {
    width: WIDTH,
    height: FIGHT_HEIGHT * fights.length,
    paint: (context) => {
      fights.forEach((fight, index) => {
        paintPair(context, fight, FIGHT_HEIGHT);
        paintDisc(context, INK, PANEL_WIDTH, 76, 28);
        context.fillStyle = GOLD;
        fillNumber(context, index + 1, PANEL_WIDTH, 76, 36, 40);
        context.translate(0, FIGHT_HEIGHT);
      });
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

function paintPair(context: Context, { figures, winner }: Contest, height: number): void {
  figures.forEach((figure, side) => {
    const decided = side === winner ? 'won' : 'lost';
    context.save();
    context.translate(side * PANEL_WIDTH, 0);
    paintFigure(context, figure, winner === null ? 'neither' : decided, height, side === 0);
    context.restore();
  });
  context.fillStyle = INK;
  context.fillRect(PANEL_WIDTH - 3, 0, 6, height);
}
