// Plays the games in the built playground at phone width, and saves the README's picture.
// The machine needs a font with colour emoji.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { launchChromium } from './browser.js';

const PHONE = { width: 390, height: 860 };
const GAP = 12;
const SCALE = 1.5;
/** What is typed for each screen. */
const SCENES = [
  ['/war moves:5'],
  ['/pet adopt species:Ashkit nickname:Sparky', '/attack'],
  ['/tile match first:Plum second:Orchid'],
  ['/arena type:Genie', '/today'],
];

const cwd = mkdtempSync(join(tmpdir(), 'menagerie-'));
const program = [resolve('dist/src/cli/main.js'), 'playground'];
const playground = spawn(process.execPath, program, { cwd, env: { PLAYGROUND_PORT: '0' } });
const [url = ''] = /http:\S+/.exec(String(await once(playground.stdout, 'data'))) ?? [];
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: PHONE, deviceScaleFactor: SCALE });
  await page.goto(`${url}?as=Ada`);
  const box = page.getByRole('combobox', { name: 'Command' });
  const canvas = createCanvas(
    SCALE * (SCENES.length * (PHONE.width + GAP) - GAP),
    SCALE * PHONE.height,
  );
  for (const [index, lines] of SCENES.entries()) {
    for (const line of lines) {
      await box.fill(line);
      await box.press('Enter');
      await page.waitForTimeout(2000);
    }
    await box.blur();
    const shot = await loadImage(await page.screenshot());
    canvas.getContext('2d').drawImage(shot, SCALE * index * (PHONE.width + GAP), 0);
  }
  writeFileSync('docs/screenshot.png', await canvas.encode('png'));
} finally {
  await browser.close();
  playground.kill();
  await once(playground, 'exit');
  rmSync(cwd, { recursive: true });
}
