import { range } from 'es-toolkit/math';
import { deburr } from 'es-toolkit/string';
import {
  fillCircle,
  fillIcon,
  fillPolygon,
  FONTS,
  hasIcon,
  type Context,
  type Painting,
} from '../../platform/pictures/art.js';

const WIDTH = 1280;
const HEIGHT = 540;
const MEDAL = { x: WIDTH / 2, y: 250, radius: 128 };
const PORTRAIT = 192;
const RAYS = 14;
const MOST_VICTIMS = 5;
const GOLD = '#ffd23f';
const BRONZE = '#b8801f';
const NIGHT = '#1d1836';

const COLORS: Partial<Record<string, string>> = {
  Dragon: '#d93a3a',
  Elf: '#2f9e55',
  Genie: '#3d7fe0',
  Goblin: '#e08a1e',
  Troll: '#6b7f2e',
  Phoenix: '#f0541e',
  Vampire: '#8e1b3e',
  Medusa: '#12917e',
  Hydra: '#1a7fa0',
  Knight: '#5d6b85',
  Ghost: '#7f86c9',
  Unicorn: '#d857b0',
};

function colorOf(type: string): string {
  return COLORS[type] ?? '#8648c7';
}

function paintMedal(context: Context, type: string, x: number, y: number, radius: number): void {
  context.fillStyle = colorOf(type);
  fillCircle(context, x, y, radius);
  context.fillStyle = '#ffffff';
  fillIcon(context, hasIcon(`war:${type}`) ? `war:${type}` : 'war:own', x, y, 1.4 * radius);
}

export function portraitPainting(type: string): Painting {
  const middle = PORTRAIT / 2;
  return {
    width: PORTRAIT,
    height: PORTRAIT,
    paint: (context) => {
      context.fillStyle = colorOf(type);
      context.fillRect(0, 0, PORTRAIT, PORTRAIT);
      paintMedal(context, type, middle, middle, 1.2 * middle);
    },
  };
}

function paintRays(context: Context, color: string): void {
  const { x, y } = MEDAL;
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  const glow = context.createRadialGradient(x, y, MEDAL.radius, x, y, 0.6 * WIDTH);
  glow.addColorStop(0, `${color}d0`);
  glow.addColorStop(1, `${color}10`);
  context.fillStyle = glow;
  const edge = (turn: number): [number, number] => {
    const angle = (2 * Math.PI * turn) / RAYS;
    return [x + WIDTH * Math.sin(angle), y + WIDTH * Math.cos(angle)];
  };
  for (const ray of range(RAYS)) fillPolygon(context, [[x, y], edge(ray - 0.25), edge(ray + 0.25)]);
}

/** The font has only capitals and digits, so a name that needs more is left to the message. */
function paintRibbon(context: Context, names: readonly string[]): void {
  const text = names
    .map((each) => deburr(each).toUpperCase())
    .find((each) => /^[A-Z\d ]{1,24}$/.test(each));
  const words = text?.split(' ') ?? [];
  const [top, bottom, { x }] = [428, 512, MEDAL];
  const size = (text?.length ?? 0) > 14 ? 38 : 58;
  context.font = `${size}px "${FONTS.latin}"`;
  const widths = words.map((word) => context.measureText(word).width + size / 3);
  const half = widths.reduce((sum, width) => sum + width, 0) / 2;
  const middle = (top + bottom) / 2;
  const [inner, outer] = [half + 44, half + 76];
  context.fillStyle = GOLD;
  fillPolygon(context, [
    [x - outer, top],
    [x + outer, top],
    [x + inner, middle],
    [x + outer, bottom],
    [x - outer, bottom],
    [x - inner, middle],
  ]);
  context.fillStyle = NIGHT;
  context.textBaseline = 'middle';
  let left = x - half + size / 6;
  words.forEach((word, index) => {
    context.fillText(word, left, middle + 3);
    left += widths[index] ?? 0;
  });
}

/** The champion, crowned, between some of those that it outlasted. */
export function championPainting(
  name: string,
  type: string,
  outlasted: readonly string[],
): Painting {
  const { x, y, radius } = MEDAL;
  return {
    width: WIDTH,
    height: HEIGHT,
    paint: (context) => {
      paintRays(context, colorOf(type));
      context.globalAlpha = 0.55;
      outlasted.slice(0, 2 * MOST_VICTIMS).forEach((each, index) => {
        const [side, row] = [index % 2 === 0 ? -1 : 1, Math.floor(index / 2)];
        const height = Math.ceil(row / 2) * (row % 2 === 0 ? -1 : 1);
        paintMedal(context, each, x + side * (440 - 24 * height ** 2), y + 86 * height, 36);
      });
      context.globalAlpha = 1;
      context.fillStyle = BRONZE;
      fillIcon(context, 'prize:laurels', x, y + 24, 3.3 * radius);
      context.fillStyle = GOLD;
      fillCircle(context, x, y, radius + 10);
      fillIcon(context, 'prize:crown', x, y - radius - 48, 140);
      paintMedal(context, type, x, y, radius);
      paintRibbon(context, [name, type]);
    },
  };
}
