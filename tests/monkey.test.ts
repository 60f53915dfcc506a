import { afterEach, expect, it, vi } from 'vitest';
import { COMMANDS } from '../commands/index.js';
import { commandsNamedIn, hasButtons } from '../src/platform/discord/next-steps.js';
import { draw } from '../src/platform/pictures/studio.js';
import { ownNameOf, shippedCatalogues } from '../src/platform/text/catalogues.js';
import { TRANSLATED, wordsOnlyIn } from './support/languages.js';
import { AWKWARD, monkeyAround } from './support/monkey.js';
import { OPENAPI, openApiFaults } from './support/openapi.js';
import {
  PSEUDO_LOCALE,
  pseudoCatalogues,
  shownTexts,
  strayWords,
  widenLists,
} from './support/pseudo-locale.js';

/** Each round runs every command once, in one of two servers. Set it higher to search for faults. */
const ROUNDS = Number(process.env.MONKEY_ROUNDS ?? 2);

vi.setConfig({ testTimeout: 600_000 });

vi.mock('../src/platform/pictures/studio.js', { spy: true });
afterEach(() => void vi.mocked(draw).mockReset());

/** Drawing takes a third of the time, so only the first test does it. */
function monkeyWithoutDrawing(seed, options?) {
  vi.mocked(draw).mockResolvedValue(Buffer.from('picture'));
  return monkeyAround(seed, ROUNDS, options);
}

/** A command is named only where Discord makes it clickable. */
function expectClickableMentions(calls) {
  const texts = calls.flatMap(shownTexts).filter(({ text }) => text.includes('</'));
  expect(texts.length).toBeGreaterThan(100);
  expect(texts.filter(({ takesMentions }) => !takesMentions)).toEqual([]);
}

/** Staff type the commands that need a role, a member or a file. A student never has to. */
function expectButtonsForMentions(calls) {
  const forStaff = COMMANDS.filter(({ isForStaff }) => isForStaff).map(({ name }) => name);
  const messages = calls.map(({ body }) => body?.data ?? body ?? {});
  const naming = messages.filter((message) =>
    commandsNamedIn(message).some((path) => !forStaff.includes(path.split(' ')[0])),
  );
  expect(naming.length).toBeGreaterThan(20);
  const stranded = naming.filter(({ components }) => !hasButtons({ rows: components }));
  expect(stranded.map(({ embeds }) => embeds[0].description)).toEqual([]);
}

// openClass fails these tests on any logged error, and on any payload that the stand-in refuses.
it('survives a monkey that runs every command and presses every kind of button', async () => {
  const seed = Number(process.env.MONKEY_SEED ?? 1);
  const { calls, unused } = await monkeyAround(seed, ROUNDS, { words: wordsOnlyIn('en') });
  expect(unused).toEqual([]);
  expectClickableMentions(calls);
  expectButtonsForMentions(calls);
});

it.each(TRANSLATED)("passes none of Discord's limits in %s", async (language) => {
  const locale = { es: 'es-ES' }[language] ?? language;
  const { calls, unused } = await monkeyWithoutDrawing(1, { locale, words: wordsOnlyIn(language) });
  expect(unused).toEqual([]);
  expectClickableMentions(calls);
});

it.skipIf(!OPENAPI)("sends only what Discord's OpenAPI description allows", async () => {
  const { calls } = await monkeyWithoutDrawing(2);
  expect(new Set(calls.map(({ method }) => method))).toContain('PUT');
  expect(calls.flatMap(openApiFaults)).toEqual([]);
  const tooLong = { type: 4, data: { content: 'x'.repeat(5000) } };
  expect(openApiFaults({ method: 'POST', path: '/callback', body: tooLong })).toHaveLength(1);
});

it('shows no word that is not from a catalogue or from data', async () => {
  widenLists();
  const words = wordsOnlyIn(PSEUDO_LOCALE, pseudoCatalogues());
  const { calls, unused } = await monkeyWithoutDrawing(1, { locale: PSEUDO_LOCALE, words });
  expect(unused).toEqual([]);
  const fromIntl = ['January February March', ...shippedCatalogues().languages.map(ownNameOf)];
  expect(
    strayWords(calls, [
      ...AWKWARD,
      'Quokka Xylem Titan First Teacher Ada Ben Cy Dee Menagerie',
      ...fromIntl,
    ]),
  ).toEqual([]);
  const inCode = { path: '/callback', body: { data: { embeds: [{ title: 'Ｗａｒ over' }] } } };
  expect(strayWords([inCode], [])).toEqual(['over (in: Ｗａｒ over)']);
});
