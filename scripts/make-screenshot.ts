// Plays the games in the built playground at phone width, and saves the README's picture.
// The machine needs a font with colour emoji.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { launchChromium } from './browser.js';

const PHONE = { width: 390, height: 1200 };
const GAP = 12;
const SCALE = 1.5;
const BACKGROUND = '#313338';
/** The seed is that of a war in which the README's creature soon defeats another. */
const SET_UP = ['/roster add name:Salem type:WitchCat color:black age:7', '/roster reset seed:1'];
/** What a student types for each reply. */
const SCENES = ['/war moves:5', '/today', '/quiz', '/mahjong solo'];

const [, creature = ''] = /```java\n([^`]+)/.exec(readFileSync('README.md', 'utf8')) ?? [];
const cwd = mkdtempSync(join(tmpdir(), 'menagerie-'));
const program = [resolve('dist/src/cli/main.js'), 'playground'];
const playground = spawn(process.execPath, program, { cwd, env: { PLAYGROUND_PORT: '0' } });
const [url = ''] = /http:\S+/.exec(String(await once(playground.stdout, 'data'))) ?? [];
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: PHONE, deviceScaleFactor: SCALE });
  const box = page.getByRole('combobox', { name: 'Command' });
  const run = async (line: string): Promise<void> => {
    await box.fill(line);
    await box.press('Enter');
    await page.waitForTimeout(2000);
  };

  await page.goto(`${url}?as=Moderator`);
  await run('/roster type');
  await page.getByRole('button', { name: 'New type' }).click();
  await page.locator('dialog textarea').fill(creature);
  await page.getByRole('button', { name: 'Submit' }).click();
  await page.getByText('Added the type').waitFor();
  for (const line of SET_UP) await run(line);

  await page.goto(`${url}?as=Ada`);
  const shots = [];
  for (const line of SCENES) {
    await run(line);
    shots.push(await loadImage(await page.locator('discord-message').last().screenshot()));
  }

  const step = SCALE * (PHONE.width + GAP);
  const height = Math.max(...shots.map((shot) => shot.height));
  const canvas = createCanvas(shots.length * step + SCALE * GAP, height + 2 * SCALE * GAP);
  const context = canvas.getContext('2d');
  context.fillStyle = BACKGROUND;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, shot] of shots.entries())
    context.drawImage(shot, SCALE * GAP + index * step, SCALE * GAP);
  writeFileSync('docs/screenshot.png', await canvas.encode('png'));
} finally {
  await browser.close();
  playground.kill();
  await once(playground, 'exit');
  rmSync(cwd, { recursive: true });
}
