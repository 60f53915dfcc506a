import { attach, type AttachedPicture } from '../../../platform/pictures/picture.js';
import { firstFew } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import type { WarState } from '../history.js';
import { typeName } from '../types/creature-class.js';
import { fighter } from './narration.js';
import { orderPicture } from './portrait.js';

/** What its picture adds to a message on a phone, in pixels. */
export const CHAMPION_HEIGHT = 134;

/** Null for a war that named no champion. */
export function championLine(
  t: Translator,
  { number, winners }: WarState,
  namesShown = 3,
): string | null {
  const champions = winners?.champions ?? [];
  if (champions.length === 0) return null;
  const names = firstFew(
    champions.map(({ type, name }) => fighter(type, name)),
    namesShown,
  );
  return t('war-champion', { names, count: champions.length, war: String(number) });
}

/** For a list of wars, whose heading names the war. */
export function championNames(t: Translator, { winners }: WarState): string | null {
  const names = (winners?.champions ?? []).map(({ type, name }) => fighter(type, name));
  return names.length > 0 ? t('war-results-champion', { names: firstFew(names, 1) }) : null;
}

export function championPicture(t: Translator, { winners }: WarState): AttachedPicture | undefined {
  const [champion] = winners?.champions ?? [];
  if (!winners || !champion) return undefined;
  const { name, type } = champion;
  const description = t.plain('war-champion-picture', { name, type: typeName(type) });
  return attach(
    'champion',
    description,
    orderPicture('championPainting', name, type, winners.outlasted),
  );
}
