import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/browser.js';
import { scratchFolder } from '../support/folders.js';
import { launch } from '../support/program.js';

let browser;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());

export async function newPhone() {
  const context = await browser.newContext({ viewport: { width: 390, height: 800 } });
  onTestFinished(() => context.close());
  return context;
}

/** A phone-sized tab. The test fails on a script error or a request to anywhere else. */
export async function openTab(url, context) {
  const page = await (context ?? (await newPhone())).newPage();
  page.setDefaultTimeout(15_000);
  const faults = [];
  const clicksSent = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (entry) => entry.type() === 'error' && faults.push(entry.text()));
  page.on('request', (request) => {
    if (!request.url().startsWith(new URL(url).origin)) faults.push(request.url());
    if (request.postDataJSON()?.kind === 'click') clicksSent.push(request.postDataJSON());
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
    clicksSent,
    offer: (name) => page.locator('#picker').getByRole('option', { name }),
    sees: (text) => last.getByText(text).first().waitFor(),
    press: (name) => last.getByRole('button', { name, exact: true }).click(),
    pick: (name) => last.getByRole('option', { name, exact: true }).click(),
    tab: (name) => page.getByRole('navigation').getByRole('button', { name }),
    run: async (line) => {
      await box.fill(line);
      await box.press('Enter');
    },
  };
}

export async function openPlayground() {
  const program = launch([], { cwd: scratchFolder(), env: { PLAYGROUND_PORT: '0' } });
  const [url] = await program.printed(/http:\S+/);
  return { url, ...(await openTab(url)) };
}
