import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { pairsOn } from '../support/solitaire.js';
import { openPlayground, openTab } from './tabs.js';

it('imports a roster, plays a war, answers a wand question and pages the survivors', async () => {
  const { page, box, offer, run, sees, press } = await openPlayground();
  // The private reply says it, and then the announcement.
  const announced = (text) => page.locator('discord-message', { hasText: text }).nth(1).waitFor();
  await box.pressSequentially('/roster imp');
  const choosing = page.waitForEvent('filechooser');
  await box.press('Enter');
  const genies = Array.from({ length: 59 }, (_, index) => `Genie ${index},Genie,blue,9\n`);
  const buffer = Buffer.from(`${genies.join('')}Snag,Goblin,grey,9`);
  await (await choosing).setFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
  await offer('mode').waitFor();
  await box.press('Enter');
  await announced('War 2 begins');

  // With no seed, the one goblin may fall within five moves, which ends the war.
  await run('/roster reset seed:1');
  await announced('War 3 begins');
  await run('/war moves:5');
  await sees('moves 1 to 5');
  await run('/roster reset seed:1');
  await press('Start a new war');
  await announced('War 4 begins');
  await run('/war moves:1 gear:ask');
  await sees('a wand?');
  await press('Refuse');
  await sees('I cannot kill without my wand');

  await press('Details');
  await sees('Only you can see this');
  await press('Last');
  await sees('Snag');
  await sees('Page 6 of 6');

  await run('/roster export');
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'roster.csv' }).click();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain(
    'Snag,Goblin,grey,9,alive',
  );
  expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(390);
});

/** Opens the board's menu, and returns the labels of two tiles that match. */
async function openMenu(last) {
  await last.getByRole('button', { name: 'Pick two' }).click();
  await last.getByRole('listbox').waitFor();
  const labels = await last.getByRole('option').allInnerTexts();
  return pairsOn({ selects: [{ options: labels.map((label) => ({ label })) }] })[0];
}

it('shows a board at the width of its card, and moves by one menu in place', async () => {
  const { page, last, run, sees, pick } = await openPlayground();
  const width = async () => (await last.locator('.picture img').boundingBox()).width;
  await run('/mahjong start number:1');
  await sees('36 tiles left');
  await expect.poll(width).toBeGreaterThan(250);
  const before = await width();
  for (const label of await openMenu(last)) await pick(label);
  await sees('34 tiles left');
  await expect.poll(width).toBe(before);
  expect(await page.locator('discord-message').count()).toBe(1);
  expect(await last.locator('select-menu').innerText()).toContain('Pick two');
});

it('moves through a menu by arrow keys, and picks only by Enter or Space', async () => {
  const { page, last, run, sees, clicksSent } = await openPlayground();
  await run('/mahjong start number:1');
  const pair = await openMenu(last);
  const arrowTo = async (label) => {
    const labels = await last.getByRole('option').allInnerTexts();
    await page.keyboard.press('Home');
    for (let at = 0; at < labels.indexOf(label); at++) await page.keyboard.press('ArrowDown');
  };
  await arrowTo(pair[0]);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowDown');
  expect(await last.getByRole('option', { selected: true }).count()).toBe(0);

  await arrowTo(pair[0]);
  await page.keyboard.press('Enter');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowUp');
  await arrowTo(pair[1]);
  expect(await last.getByRole('option', { selected: true }).allInnerTexts()).toEqual([pair[0]]);
  expect(clicksSent).toEqual([]);
  await page.keyboard.press('Space');
  await sees('34 tiles left');
  expect(clicksSent).toHaveLength(1);
});

it('offers first the choice that begins with what was typed', async () => {
  const { box, offer } = await openPlayground();
  await box.fill('/arena type:go');
  await expect
    .poll(async () => (await offer(/./).allInnerTexts()).map((text) => text.trim()))
    .toEqual(['Goblin', 'Dragon']);
  await box.press('Enter');
  expect(await box.inputValue()).toMatch(/type:Goblin $/i);
  await box.fill('/class award member:cyc');
  await box.press('Enter');
  expect(await box.inputValue()).toBe('/class award member:@Cy ');
});

it('runs Java from a modal, and reopens it with Edit', async () => {
  const { page, run, sees, press } = await openPlayground();
  const code = page.locator('dialog textarea');
  const submit = () => page.locator('dialog button[type=submit]').click();
  await run('/lab java');
  await code.fill('System.out.println("<b>" + 6 * 7);');
  await submit();
  await sees('<b>42');
  await press('Edit');
  await code.waitFor();
  expect(await code.inputValue()).toContain('6 * 7');
  await code.fill('int n = true;');
  await submit();
  await sees('It does not compile');
});

it('sends a file only with the line that it was chosen for', async () => {
  const { page, box, last, offer, run, sees } = await openPlayground();
  const choose = async (name, text) => {
    const choosing = page.waitForEvent('filechooser');
    await box.press('Enter');
    await (await choosing).setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
    await expect.poll(() => box.inputValue()).toContain(name);
  };
  await box.fill('/roster import');
  await choose('class.csv', 'Ash,Elf,red,1\nOak,Elf,red,2');
  await box.press('Enter');
  await sees('War 2 begins');

  for (const typed of ['file:class.csv', 'file:new-class.csv', 'class.csv']) {
    await run(`/roster import ${typed}`);
    await page.getByRole('alert').getByText('does not send the file').waitFor();
    expect(await box.inputValue()).toBe('/roster import file:');
    await offer('Choose a file').waitFor();
  }
  await choose('class.csv', 'Fir,Elf,red,1\nYew,Elf,red,2');
  await box.press('Enter');
  await sees('4 survivors');
  await run('/creatures');
  await sees('Yew');

  await box.fill('/roster import');
  await choose('my class.csv', 'Elm,Elf,red,1\nBay,Elf,red,2');
  await box.pressSequentially('rep');
  await box.press('Enter');
  await page.getByRole('alert').getByText('“rep” belongs to no option').waitFor();
  await box.fill('/roster import file:my class.csv ');
  await box.pressSequentially('mode:replace ');
  await box.press('Enter');
  await last.getByRole('button', { name: 'Replace' }).waitFor();
});

it('plays in eight tabs of one browser', async () => {
  const first = await openPlayground();
  const tabs = [];
  while (tabs.length < 7) tabs.push(await openTab(first.url, first.page.context()));
  await tabs.at(-1).run('/war moves:5');
  for (const tab of [first, ...tabs]) await tab.sees('moves 1 to 5');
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
  await moderator.run(`/creatures name:${name}`);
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
