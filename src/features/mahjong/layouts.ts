import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { range } from 'es-toolkit/math';
import { packagePath } from '../../platform/package-root.js';
import { capitalized } from '../../platform/text/names.js';
import { phrase, type Phrase } from '../../platform/text/phrase.js';
import { Layout } from './rules/layout.js';

/** A layout's file lists its rows of tiles. `x` steps by 2, the width of a tile. */
interface LayoutRow {
  readonly layer: number;
  readonly y: number;
  readonly fromX: number;
  readonly toX: number;
}

let layouts: readonly Layout[] | undefined;

/** The layouts in data/layouts/, smallest first. */
export function loadLayouts(): readonly Layout[] {
  return (layouts ??= readdirSync(packagePath('data', 'layouts'))
    .filter((file) => file.endsWith('.json'))
    .map(readLayout)
    .sort((a, b) => a.places.length - b.places.length));
}

/** A layout that a catalogue does not list goes by the name of its file. */
export function layoutPhrase(name: string): Phrase {
  return phrase('mahjong-layout', { name: capitalized(name) });
}

function readLayout(file: string): Layout {
  const rows = JSON.parse(
    readFileSync(packagePath('data', 'layouts', file), 'utf8'),
  ) as LayoutRow[];
  const places = rows.flatMap(({ layer, y, fromX, toX }) =>
    range((toX - fromX) / 2 + 1).map((step) => ({ x: fromX + 2 * step, y, layer })),
  );
  return new Layout(basename(file, '.json'), places);
}
