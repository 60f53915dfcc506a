import { range } from 'es-toolkit/math';
import { fillCircle, fillIcon, fillPolygon, type Context } from '../../../platform/pictures/art.js';
import { fillEmblem, fillNumber, INK, paintDisc } from './emblems.js';
import { fillStar, GOLD, iconOf, PALETTES, type Portrait } from './portraits.js';

/** A creature in a scene. */
export interface Figure extends Portrait {
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
}

/** How a contest ended for it. */
export type Standing = 'won' | 'lost' | 'neither';

/** Each of a scene's two panels is this wide. */
export const PANEL_WIDTH = 300;

const MIDDLE = PANEL_WIDTH / 2;
const BAR_AREA = 46;
const RAYS = 12;
const FADED = { ground: '#454852', rays: '#4d505b', body: '#a9adb9' };

/** One creature's panel: its body, its level, its element once it has one, and its health. */
export function paintFigure(
  context: Context,
  figure: Figure,
  standing: Standing,
  height: number,
  isOnLeft: boolean,
): void {
  const stage = height - BAR_AREA;
  paintBody(context, figure, standing, stage);
  const [outer, inner] = isOnLeft ? [36, PANEL_WIDTH - 62] : [PANEL_WIDTH - 36, 62];
  paintDisc(context, INK, outer, 36, 27);
  fillNumber(context, figure.level, outer, 36, 28, 40);
  if (figure.isEvolved && figure.element) {
    paintDisc(context, PALETTES[figure.element].strong, outer, 96, 27);
    fillEmblem(context, figure.element, outer, 96, 33);
  }
  context.fillStyle = GOLD;
  if (standing === 'won') fillEmblem(context, 'crown', inner, 34, 50, true);
  if (figure.isSpecial) {
    fillStar(context, inner, stage - 30, 4, 24, 7);
    fillStar(context, inner + (isOnLeft ? 24 : -24), stage - 54, 4, 13, 4);
  }
  paintHealth(context, figure, stage);
}

function colorsOf({ element, isEvolved, isSpecial, hp }: Figure, standing: Standing): typeof FADED {
  if (standing === 'lost' || hp === 0) return FADED;
  const { pale, strong, dark } = PALETTES[element ?? 'none'];
  if (!isEvolved) return { ground: pale, rays: '#ffffffa0', body: strong };
  return { ground: dark, rays: strong, body: isSpecial ? GOLD : '#fff' };
}

function paintBody(context: Context, figure: Figure, standing: Standing, stage: number): void {
  const { ground, rays, body } = colorsOf(figure, standing);
  const size = stage * (figure.isEvolved ? 0.84 : 0.72);
  context.save();
  context.beginPath();
  context.rect(0, 0, PANEL_WIDTH, stage);
  context.clip();
  context.fillStyle = ground;
  context.fill();
  context.translate(MIDDLE, stage * 0.53);
  context.fillStyle = rays;
  for (const ray of range(1, RAYS + 1)) {
    const edge = (turn: number): [number, number] => {
      const angle = (2 * Math.PI * turn) / RAYS;
      return [PANEL_WIDTH * Math.cos(angle), PANEL_WIDTH * Math.sin(angle)];
    };
    fillPolygon(context, [[0, 0], edge(ray), edge(ray + 0.5)]);
  }
  fillCircle(context, 0, 0, size * 0.56);
  if (figure.hp === 0) context.rotate(0.3);
  context.fillStyle = body;
  fillIcon(context, iconOf(figure), 0, 0, size);
  context.restore();
}

function paintHealth(context: Context, { hp, maxHp }: Figure, top: number): void {
  const [left, width, y] = [112, 170, top + BAR_AREA / 2];
  const share = hp / maxHp;
  const fillBar = (color: string, length: number): void => {
    context.fillStyle = color;
    context.beginPath();
    context.roundRect(left, y - 9, length, 18, 9);
    context.fill();
  };
  context.fillStyle = INK;
  context.fillRect(0, top, PANEL_WIDTH, BAR_AREA);
  fillBar('#4d505b', width);
  // The last point of health must still be seen.
  if (hp > 0) fillBar(share > 0.25 ? '#4cd471' : '#ff9f43', Math.max(12, share * width));
  context.fillStyle = hp > 0 ? '#ff5c77' : FADED.body;
  fillEmblem(context, 'heart', 30, y, 28);
  context.fillStyle = '#fff';
  fillNumber(context, hp, 78, y, 30, 56);
}
