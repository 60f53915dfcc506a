import { chunk } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import type { CreatureType } from '../../../exercises/war/create-creature.js';
import { itemAt } from '../../../platform/lists.js';
import {
  fillCircle,
  fillIcon,
  fillPolygon,
  FONTS,
  type Context,
  type Painting,
} from '../../../platform/pictures/art.js';
import { tallyByType, type Scorecard, type TypeTally } from './round.js';

const WIDTH = 960;
const HEIGHT = 600;
const FLOOR = { x: WIDTH / 2, y: 300, across: 420, deep: 160 };
const TALLY_TOP = 484;

const TYPE_COLORS: Record<CreatureType, string> = {
  Goblin: '#e08a1e',
  Elf: '#2f9e55',
  Genie: '#3d7fe0',
  Dragon: '#d93a3a',
};
const NIGHT = '#1d1836';
const GOLD = '#ffd23f';

/** The best three stand in the middle: the first is largest, and is drawn over the others. */
const PODIUM = [
  { x: 480, y: 212, radius: 96 },
  { x: 296, y: 236, radius: 70 },
  { x: 664, y: 236, radius: 70 },
];
/** A larger field is shown by an even sample. */
const MOST_AROUND = 22;

/** The arena at night, with the best survivors, the rest around them, and each type's tally. */
export function arenaPainting(ranking: readonly Scorecard[]): Painting {
  const best = ranking
    .slice(0, PODIUM.length)
    .filter(({ points, isAlive }) => isAlive && points > 0);
  return {
    width: WIDTH,
    height: HEIGHT,
    paint: (context) => {
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      paintStands(context);
      paintField(context, ranking.slice(best.length));
      for (const [rank, scorecard] of [...best.entries()].reverse())
        paintWinner(context, scorecard, rank);
      tallyByType(ranking).forEach((tally, column) => paintTally(context, tally, column));
    },
  };
}

function fillOval(context: Context, color: string, margin: number): void {
  context.fillStyle = color;
  context.beginPath();
  context.ellipse(
    FLOOR.x,
    FLOOR.y - margin / 2,
    FLOOR.across + margin,
    FLOOR.deep + margin * 0.6,
    0,
    0,
    2 * Math.PI,
  );
  context.fill();
}

function paintStands(context: Context): void {
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  fillOval(context, '#2a2350', 190);
  fillOval(context, '#382e66', 135);
  fillOval(context, '#493b7d', 80);
  fillOval(context, '#8a6a48', 24);
  fillOval(context, '#ecd3a0', 0);

  const colors = Object.values(TYPE_COLORS);
  for (const margin of [52, 107, 162]) {
    for (const seat of range(45)) {
      const angle = Math.PI * (1 + seat / 44);
      context.fillStyle = `${itemAt(colors, (seat * seat + seat * margin + (seat >> 1)) % colors.length)}b0`;
      const x = FLOOR.x + (FLOOR.across + margin) * Math.cos(angle);
      fillCircle(
        context,
        x,
        FLOOR.y - margin / 2 + (FLOOR.deep + margin * 0.6) * Math.sin(angle),
        9,
      );
    }
  }
  context.fillStyle = NIGHT;
  context.fillRect(0, TALLY_TOP, WIDTH, HEIGHT - TALLY_TOP);
}

/** In two rows at the front, with the fallen in grey. */
function paintField(context: Context, scorecards: readonly Scorecard[]): void {
  const count = Math.min(scorecards.length, MOST_AROUND);
  const shown = range(count).map((at) =>
    itemAt(scorecards, Math.floor((at * scorecards.length) / count)),
  );
  const isCrowded = count > MOST_AROUND / 2;
  const rows = chunk(shown, isCrowded ? Math.ceil(count / 2) + 1 : count);
  const radius = isCrowded ? 25 : 32;
  rows.forEach((row, depth) => {
    row.forEach((scorecard, at) => {
      const offset = (at - (row.length - 1) / 2) * radius * 2.3;
      const y = (isCrowded ? 376 + depth * 54 : 408) - (offset / FLOOR.across) ** 2 * 60;
      paintToken(context, scorecard, { x: FLOOR.x + offset, y, radius });
    });
  });
}

interface Disc {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

function paintToken(
  context: Context,
  { type, isAlive }: Pick<Scorecard, 'type' | 'isAlive'>,
  { x, y, radius }: Disc,
): void {
  context.fillStyle = isAlive ? TYPE_COLORS[type] : '#bfae8c';
  fillCircle(context, x, y, radius);
  context.fillStyle = isAlive ? '#ffffff' : '#85775c';
  fillIcon(context, `war:${type}`, x, y, radius * 1.4);
}

/** The first wears a crown, and each has its points on a badge. */
function paintWinner(context: Context, scorecard: Scorecard, rank: number): void {
  const disc = itemAt(PODIUM, rank);
  const { x, y, radius } = disc;
  context.fillStyle = rank === 0 ? GOLD : '#ffffff';
  fillCircle(context, x, y, radius + 8);
  if (rank === 0) {
    const base = y - radius - 2;
    const peaks = [-58, -28, 0, 28, 58].map(
      (dx, at) => [x + dx, base - (at % 2 === 0 ? 66 : 30)] as const,
    );
    fillPolygon(context, [[x - 46, base + 8], ...peaks, [x + 46, base + 8]]);
  }
  paintToken(context, scorecard, disc);
  context.fillStyle = NIGHT;
  context.beginPath();
  context.roundRect(x - 46, y + radius - 24, 92, 48, 24);
  context.fill();
  context.fillStyle = GOLD;
  context.font = `38px "${FONTS.latin}"`;
  context.fillText(String(scorecard.points), x, y + radius + 1);
}

/** How many of a type survived, over a bar that shows their part of those that entered. */
function paintTally(
  context: Context,
  { type, entered, survivors }: TypeTally,
  column: number,
): void {
  const left = 20 + column * 235;
  const y = (TALLY_TOP + HEIGHT) / 2;
  paintToken(context, { type, isAlive: true }, { x: left + 38, y, radius: 38 });
  const bar = { x: left + 86, y: y + 20, width: 124, height: 14 };
  context.font = `40px "${FONTS.latin}"`;
  context.fillStyle = '#ffffff';
  context.fillText(String(survivors), bar.x + 27, y - 10, 52);
  context.fillStyle = '#a79fd0';
  context.fillText(String(entered), bar.x + 97, y - 10, 52);
  // The font has no slash.
  fillPolygon(context, [
    [bar.x + 66, y - 27],
    [bar.x + 70, y - 27],
    [bar.x + 58, y + 7],
    [bar.x + 54, y + 7],
  ]);
  context.fillStyle = '#493b7d';
  context.fillRect(bar.x, bar.y, bar.width, bar.height);
  context.fillStyle = TYPE_COLORS[type];
  context.fillRect(bar.x, bar.y, (bar.width * survivors) / Math.max(entered, 1), bar.height);
}
