// Copies the icons and glyphs that the pictures use out of their packages, into data/art/.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse } from 'csv-parse/sync';

const require = createRequire(import.meta.url);
const subsetFont = require('subset-font') as (
  font: Buffer,
  text: string,
  options: { targetFormat: string },
) => Promise<Buffer>;
const { icons } = require('@iconify-json/game-icons/icons.json') as {
  icons: Record<string, { body: string } | undefined>;
};

/** What each icon stands for. A server's own species get the `custom` ones. */
const wanted: Record<string, string> = {
  'tile:sparrow': 'sparrow',
  'war:Dragon': 'spiked-dragon-head',
  'war:Elf': 'woman-elf-face',
  'war:Genie': 'djinn',
  'war:Goblin': 'goblin-head',
  'war:Troll': 'troll',
  'war:Phoenix': 'eagle-emblem',
  'war:Vampire': 'vampire-dracula',
  'war:Medusa': 'medusa-head',
  'war:Hydra': 'hydra',
  'war:Knight': 'black-knight-helm',
  'war:Ghost': 'ghost',
  'war:Unicorn': 'unicorn',
  'war:own': 'horned-skull',
  'prize:crown': 'crown',
  'prize:laurels': 'laurels',
  'custom:plain': 'paw-print',
  'custom:young': 'cosmic-egg',
  'custom:fire': 'dragon-head',
  'custom:water': 'sea-dragon',
  'custom:air': 'wyvern',
  'custom:earth': 'golem-head',
};
const species = ['data/species.csv', 'data/wild-species.csv'].flatMap((path) =>
  parse<Record<string, string>>(readFileSync(path), { columns: true }),
);
for (const row of species) {
  if (row.icon) wanted[`young:${row.name}`] = row.icon;
  if (row['evolved-icon']) wanted[`evolved:${row.name}`] = row['evolved-icon'];
}

const paths = Object.entries(wanted).map(([key, icon]) => {
  const outlines = [...(icons[icon]?.body ?? '').matchAll(/ d="([^"]+)"/g)].map(([, path]) => path);
  if (outlines.length !== 1) throw new Error(`The icon ${icon} is not a single path.`);
  return [key, outlines[0]];
});
mkdirSync('data/art', { recursive: true });
writeFileSync('data/art/icons.json', `${JSON.stringify(Object.fromEntries(paths), null, 1)}\n`);

const FONTS = [
  { font: 'atkinson-hyperlegible', set: 'latin', text: '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ' },
  { font: 'noto-sans-tc', set: 'chinese-traditional', text: '萬東南西北中發春夏秋冬梅蘭菊竹' },
];
for (const { font, set, text } of FONTS) {
  const whole = readFileSync(
    require.resolve(`@fontsource/${font}/files/${font}-${set}-700-normal.woff2`),
  );
  writeFileSync(`data/art/${font}.ttf`, await subsetFont(whole, text, { targetFormat: 'sfnt' }));
  copyFileSync(`node_modules/@fontsource/${font}/LICENSE`, `data/art/${font}.LICENSE`);
}
