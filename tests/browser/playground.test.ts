import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/browser.js';
import { scratchFolder } from '../support/folders.js';
import { launch } from '../support/program.js';
import { pairsOn } from '../support/solitaire.js';

let browser;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());

/** A phone-sized tab. The test fails on a script error or a request to anywhere else. */
async function openTab(url) {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  page.setDefaultTimeout(15_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (entry) => entry.type() === 'error' && faults.push(entry.text()));
  page.on('request', (request) => {
    if (!request.url().startsWith(new URL(url).origin)) faults.push(request.url());
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  const box = page.getByRole('combobox', { name: 'Command' });
  const last = page.locator('discord-message').last();
  return {
    page,
    box,
    last,
    offer: (name) => page.locator('#picker').getByRole('option', { name }),
    sees: (text) => last.getByText(text).first().waitFor(),
    press: (name) => last.getByRole('button', { name, exact: true }).click(),
    run: async (line) => {
      await box.fill(line);
      await box.press('Enter');
    },
  };
}

async function openPlayground() {
  const program = launch([], { cwd: scratchFolder(), env: { PLAYGROUND_PORT: '0' } });
  const [url] = await program.printed(/http:\S+/);
  return { url, ...(await openTab(url)) };
}

it('imports a roster, plays a war, answers a wand question and pages the survivors', async () => {
  const { page, box, offer, run, sees, press } = await openPlayground();
  await box.pressSequentially('/roster imp');
  const choosing = page.waitForEvent('filechooser');
  await box.press('Enter');
  const genies = Array.from({ length: 59 }, (_, index) => `Genie ${index},Genie,blue,9\n`);
  const buffer = Buffer.from(`${genies.join('')}Snag,Goblin,grey,9`);
  await (await choosing).setFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
  await offer('mode').waitFor();
  await box.press('Enter');
  await sees('War 2 begins');

  await run('/war moves:5');
  await sees('moves 1 to 5');
  await run('/roster reset seed:1');
  await sees('War 3 begins');
  await run('/war moves:1 gear:ask');
  await sees('a wand?');
  await press('Refuse');
  await sees('I cannot kill without my wand');

  await press('Creatures');
  await sees('Only you can see this');
  await press('Last');
  await sees('Snag');
  await sees('Page 3 of 3');

  await run('/roster export');
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'roster.csv' }).click();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain(
    'Snag,Goblin,grey,9,alive',
  );
  expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(390);
});

it('shows a board at the width of its card, and moves by its menus in place', async () => {
  const { page, last, run, sees } = await openPlayground();
  await run('/mahjong start number:1');
  await sees('36 tiles left');
  await expect
    .poll(async () => (await last.locator('.picture img').boundingBox()).width)
    .toBeGreaterThan(250);
  const labels = await last.locator('select').first().locator('option').allInnerTexts();
  const [pair] = pairsOn({
    selects: [{ options: labels.slice(1).map((label) => ({ label: label.trim() })) }],
  });
  for (const [index, label] of pair.entries())
    await last.locator('select').nth(index).selectOption({ label });
  await sees('34 tiles left');
  expect(await page.locator('discord-message').count()).toBe(1);
});

it('builds a command by keyboard alone, with choices and autocomplete', async () => {
  const { box, offer, sees } = await openPlayground();
  await box.pressSequentially('/creat');
  await box.press('Tab');
  await box.press('Tab');
  await box.pressSequentially('thun');
  await expect.poll(() => offer(/./).allInnerTexts()).toEqual(['Old Thunder']);
  await box.press('ArrowDown');
  await box.press('Enter');
  expect(await box.inputValue()).toBe('/creatures name:Old Thunder ');
  await box.press('Enter');
  await sees('My name is Old Thunder');

  await box.pressSequentially('/war gear:nev');
  await box.press('Enter');
  expect(await box.inputValue()).toBe('/war gear:never ');
});

it('keeps staff commands and private replies from players, keeps text as text, and resets', async () => {
  const moderator = await openPlayground();
  const player = await openTab(`${moderator.url}/?as=Ada`);
  const name = '<img src=x onerror=alert(1)> **b**';
  await moderator.run(`/roster add name:${name} type:Elf color:red age:1`);
  await moderator.sees(name);
  await moderator.run('/creatures');
  await player.sees(name);
  expect(await player.page.locator('discord-message').count()).toBe(1);

  await player.box.fill('/');
  await player.offer('/war').waitFor();
  expect(await player.offer('/roster').count()).toBe(0);
  await player.run('/war moves:0');
  await player.page.getByRole('alert').getByText('from 1 to 1000').waitFor();

  moderator.page.on('dialog', (dialog) => dialog.accept());
  await moderator.page.getByRole('button', { name: 'Reset' }).click();
  await player.last.waitFor({ state: 'detached' });
  await player.page.getByRole('button', { name: '/war moves:5' }).click();
  await player.sees('of 10)');
});
