import { range } from 'es-toolkit/math';
import type { Element } from '../../../exercises/pets/element.js';
import {
  fillCircle,
  fillIcon,
  fillPolygon,
  hasIcon,
  type Context,
  type Painting,
} from '../../../platform/pictures/art.js';

export interface Portrait {
  readonly species: string;
  /** What it has become or will become, or null if it never evolves. */
  readonly element: Element | null;
  readonly isEvolved: boolean;
  readonly isSpecial: boolean;
}

const SIZE = 256;
const MIDDLE = SIZE / 2;
export const GOLD = '#ffd23f';

export const PALETTES = {
  fire: { pale: '#ffe0cc', strong: '#e8501e', dark: '#7a1c05' },
  water: { pale: '#d3ecff', strong: '#1f7fd6', dark: '#0a3566' },
  air: { pale: '#e9e2ff', strong: '#8262dc', dark: '#372380' },
  earth: { pale: '#e1f2cd', strong: '#578f28', dark: '#27450e' },
  none: { pale: '#f1e8da', strong: '#94744c', dark: '#4d3a22' },
};

/** Portraits side by side. */
export function portraitsPainting(portraits: readonly Portrait[]): Painting {
  return {
    width: SIZE * portraits.length,
    height: SIZE,
    paint: (context) => {
      portraits.forEach((portrait, index) => {
        context.save();
        context.translate(index * SIZE, 0);
        paintPortrait(context, portrait);
        context.restore();
      });
    },
  };
}

export function iconOf({ species, element, isEvolved }: Portrait): string {
  const own = `${isEvolved ? 'evolved' : 'young'}:${species}`;
  if (hasIcon(own)) return own;
  if (isEvolved) return `custom:${element}`;
  return element ? 'custom:young' : 'custom:plain';
}

/** A young pet is small on a pale ground. An evolved one is large and white in a burst. */
function paintPortrait(context: Context, portrait: Portrait): void {
  const { isEvolved, isSpecial, element } = portrait;
  const { pale, strong, dark } = PALETTES[element ?? 'none'];
  context.fillStyle = isEvolved ? dark : pale;
  context.fillRect(0, 0, SIZE, SIZE);
  context.fillStyle = isEvolved ? strong : '#fff';
  if (isEvolved) fillStar(context, MIDDLE, MIDDLE, 14, 126, 100);
  else fillCircle(context, MIDDLE, MIDDLE, 108);
  context.fillStyle = isEvolved ? (isSpecial ? GOLD : '#fff') : strong;
  fillIcon(context, iconOf(portrait), MIDDLE, MIDDLE, isEvolved ? 184 : 156);
  if (!isSpecial) return;
  context.strokeStyle = context.fillStyle = GOLD;
  context.lineWidth = 12;
  context.strokeRect(6, 6, SIZE - 12, SIZE - 12);
  fillStar(context, 42, 42, 4, 28, 8);
  fillStar(context, SIZE - 42, SIZE - 42, 4, 28, 8);
}

export function fillStar(
  context: Context,
  x: number,
  y: number,
  rays: number,
  outer: number,
  inner: number,
): void {
  const points = range(1, 2 * rays + 1).map((step) => {
    const [angle, radius] = [(step * Math.PI) / rays, step % 2 === 0 ? outer : inner];
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)] as const;
  });
  fillPolygon(context, points);
}
