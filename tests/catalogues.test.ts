// Holds the code and the catalogues to each other, without running the code.
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../commands/index.js';
import { reviewTranslation } from '../scripts/translations.js';
import { definitionOf } from '../src/platform/discord/command.js';
import { inEnglish } from '../src/platform/text/words.js';
import { catalogueFaults, readCatalogue, readSources, sentencesIn } from './support/catalogues.js';
import { TRANSLATED, withTranslations } from './support/languages.js';

const sources = readSources('commands', 'src/features', 'src/classroom', 'src/platform', 'src/cli');
/** These speak to whoever runs or translates the bot, in the terminal and the log. */
const FOR_OPERATORS =
  /^src\/(cli|platform\/database)\/|discord\/(bot|client|diagnosis|gateway|localizations|registration)\.ts$/;
/** These list what members may and may not type, and write a gradebook's headings and the homework check's Java. */
const NOT_SHOWN = /(face-words|obscene-names|gradebook\/files)\.ts$|homework\/[a-z-]*rules?\.ts$/;
const english = readCatalogue('data/locales/en');

/** The descriptions' keys follow from the commands' names, so they are found by registering. */
function descriptionKeys() {
  const keys = [];
  const t = Object.assign((key) => (keys.push(key), 'text'), { show: () => 'text' });
  for (const command of COMMANDS) definitionOf(command, t);
  return keys;
}

it('has no missing or unused key, and no wrong value name', () => {
  const typed = [...english.keys()].filter((key) => /^(typing|nojava)-/.test(key));
  expect(catalogueFaults(english, sources, [...descriptionKeys(), ...typed])).toEqual([]);
});

it('varies only messages that exist, with no value that they lack', () => {
  const varied = [...english].filter(([key]) => key.startsWith('nojava-'));
  const wrong = varied.filter(([key, names]) => {
    const original = english.get(key.replace('nojava-', ''));
    return !original || [...names].some((name) => !original.has(name));
  });
  expect([varied.length > 0, wrong]).toEqual([true, []]);
});

it('lets every choice be translated, and has no label for a choice that is gone', () => {
  const t = inEnglish();
  const labels = COMMANDS.flatMap((command) => Object.values(command.subcommands ?? [command]))
    .flatMap(({ options = {} }) => Object.entries(options))
    .filter(([, { labels }]) => !labels)
    .flatMap(([name, { build }]) =>
      (build(t).choices ?? []).map(({ value }) => [`choice-${name}-${value}`, value]),
    );
  const keys = [...english.keys()].filter((key) => key.startsWith('choice-'));
  expect(new Map(keys.map((key) => [key, t(key)]))).toEqual(new Map(labels));
});

it.each(TRANSLATED)('has no fault in the translation %s', (language) => {
  expect(reviewTranslation('data/locales', language).faults).toEqual([]);
});

describe('the check of a translation', () => {
  const review = (text) => reviewTranslation(withTranslations({ de: text }), 'de');

  it.each([
    ['teacher-settings-footer = Saison { $season }', []],
    ['-jahr = Saison\nteacher-settings-footer = { -jahr } { $season }', []],
    ['teacher-settings-footer = { -jahr } { $season }', ['includes -jahr']],
    ['teacher-settings-footer = Saison { $saison }', ['has $saison', 'lacks $season']],
    ['teacher-settings-footer = Saison { $season', ['not Fluent']],
    ['teacher-settings-titel = Klasse', ['is not an English key']],
    ['teacher-settings-title = **Klasse**', ['must have no markup']],
    ['teacher-settings-title = A\nteacher-settings-title = B', ['defined twice']],
    ['teacher-settings-how = Nutze /class settings mit `energy:15`.', []],
    [
      'teacher-settings-how = Nutze /class mit `energy:15`.',
      ['has /class,', 'lacks /class settings'],
    ],
    [
      'teacher-settings-how = Nutze /class settings mit `Kraft`.',
      ['has `Kraft`', 'lacks `energy:15`'],
    ],
    ['arena-rename-choice = { $name } ({ $tag })', ['must begin with']],
    [`command-help = ${'x'.repeat(101)}`, ['over 100 characters']],
  ])('reads %s', (text, faults) => {
    expect(review(text).faults).toEqual(faults.map((fault) => expect.stringContaining(fault)));
  });

  it('lists the missing keys', () => {
    const { missing } = review('teacher-settings-title = Klasse');
    expect(missing).toContain('teacher.ftl: teacher-settings-footer');
    const translated = [...english.keys()].filter((key) => !key.startsWith('terminal-'));
    expect(missing).toHaveLength(translated.length - 1);
  });
});

it('has no sentence left in code that members can reach', () => {
  const forMembers = sources.filter(
    ({ path }) => !FOR_OPERATORS.test(path) && !NOT_SHOWN.test(path),
  );
  expect(forMembers.flatMap(sentencesIn)).toEqual([]);
});

describe('the check itself', () => {
  const catalogue = new Map([
    ['war-won', new Set(['name'])],
    ['war-rule-shield', new Set()],
  ]);
  const faultsOf = (text) =>
    catalogueFaults(catalogue, [{ path: 'x.ts', text: `t(\`war-rule-\${rule}\`); ${text}` }]);

  it.each([
    ["t('war-won', { name })", []],
    ['', ['war-won is never used']],
    ["t('war-won', { name }); new Refusal('war-lost')", ['x.ts:1 war-lost is in no catalogue']],
    ["t.plain('war-won')", ['x.ts:1 war-won needs $name']],
    ["phrase('war-won', { name, nmae })", ['x.ts:1 war-won has no $nmae']],
  ])('reads %s', (text, faults) => expect(faultsOf(text)).toEqual(faults));

  it('tells a sentence from code', () => {
    const text = "a('Well done'); b(`${n} moves left`); c('war-won'); throw new Error('A bug.');";
    expect(sentencesIn({ path: 'x.ts', text })).toEqual(['x.ts:1 Well done', 'x.ts:1 moves left']);
  });
});
