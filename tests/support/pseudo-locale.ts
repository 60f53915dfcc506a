import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, serialize, Visitor } from '@fluent/syntax';
import { range } from 'es-toolkit/math';
import { onTestFinished, vi } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { ELEMENTS } from '../../src/exercises/pets/element.js';
import { createCreature, CREATURE_TYPES } from '../../src/exercises/war/create-creature.js';
import { decidedBy } from '../../src/exercises/war/outcome.js';
import { sampleOf as samplePet } from '../../src/features/lab/examples/pets/samples.js';
import { sampleOf } from '../../src/features/lab/examples/war/samples.js';
import { questionOf } from '../../src/features/quiz/questions/bank.js';
import { shipped } from '../../src/features/quiz/stock.js';
import { inventName } from '../../src/features/war/arena/names.js';
import { shippedTasks } from '../../src/features/workshop/tasks/shipped.js';
import { gapsOf } from '../../src/features/workshop/tasks/task.js';
import { classNameOf } from '../../src/features/workshop/tasks/tasks.js';
import {
  SHIPPED_SAMPLES,
  SHIPPED_TYPES,
  shippedClass,
} from '../../src/features/war/types/creature-class.js';
import { diceFromSeed } from '../../src/platform/dice.js';
import { commandDefinitions } from '../../src/platform/discord/command.js';
import { scratchFolder } from './folders.js';

export const PSEUDO_LOCALE = 'en-XA';

/** The distance from an ASCII letter to its full-width twin. */
const WIDE = 0xfee0;

function widened(text) {
  return text.replace(/[A-Za-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + WIDE));
}

/** Widens the "and" that Intl puts in a list, so that one written in code still stands out. */
export function widenLists() {
  const spy = vi.spyOn(Intl.ListFormat.prototype, 'format').mockImplementation(function (items) {
    return this.formatToParts(items)
      .map(({ type, value }) => (type === 'literal' ? widened(value) : value))
      .join('');
  });
  onTestFinished(() => spy.mockRestore());
}

/** Undoes the pseudo-locale, so that a test can read it. */
export function narrowed(text) {
  return text.replace(/[Ａ-Ｚａ-ｚ]/g, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) - WIDE),
  );
}

/** A folder of catalogues with one more language, in which every letter is full-width. */
export function pseudoCatalogues() {
  const folder = scratchFolder();
  cpSync('data/locales', folder, { recursive: true });
  mkdirSync(join(folder, PSEUDO_LOCALE));
  for (const file of readdirSync(join(folder, 'en'))) {
    const resource = parse(readFileSync(join(folder, 'en', file), 'utf8'), {});
    Object.assign(new Visitor(), {
      visitTextElement(element) {
        element.value = widened(element.value);
      },
    }).visit(resource);
    writeFileSync(join(folder, PSEUDO_LOCALE, file), serialize(resource, {}));
  }
  return folder;
}

/** Every text that a REST call shows to a member, but for what a modal's fields hold, which is data. */
export function shownTexts({ path, body }) {
  if (path.endsWith('/commands')) return [];
  const {
    title: modalTitle,
    content,
    embeds = [],
    components = [],
    attachments = [],
    choices = [],
  } = body?.data ?? body ?? {};
  const parts = components
    .flatMap((row) => row.components ?? [row, row.component])
    .flatMap((part) => [part, ...(part.options ?? [])]);
  const fields = embeds.flatMap((embed) => embed.fields ?? []);
  const inMarkup = [
    content,
    ...embeds.map((each) => each.description),
    ...fields.map((each) => each.value),
  ];
  const others = [
    modalTitle,
    ...embeds.flatMap(({ title, footer }) => [title, footer?.text]),
    ...fields.map(({ name }) => name),
    ...[...parts, ...attachments].flatMap((each) => [
      each.label,
      each.placeholder,
      each.description,
    ]),
    // A time zone's label is the name of a place.
    ...choices
      .filter(({ value }) => !/^(UTC|[A-Z]\w+\/[\w/+-]+)$/.test(value))
      .map(({ name }) => name),
  ];
  return [
    ...inMarkup.map((text) => ({ text, takesMentions: true })),
    ...others.map((text) => ({ text, takesMentions: false })),
  ].filter(({ text }) => text);
}

/** What stays English in every language: names that ship, commands, and the exercises' own words. */
function untranslated() {
  const optionWords = ({ name, choices = [], options = [] }) => [
    name,
    ...choices.map(({ value }) => value),
    ...options.flatMap(optionWords),
  ];
  const creatures = CREATURE_TYPES.map((type) =>
    createCreature({ name: 'A', type, color: 'red', age: 1 }),
  );
  const { random } = diceFromSeed(1);
  const rules = [
    'no-license',
    'self',
    'too-young',
    'immortal',
    'shield',
    'no-wand',
    'fellow-genie',
  ];
  return [
    ...['creatures.txt', 'species.csv', 'wild-species.csv'].map((file) =>
      readFileSync(join('data', file), 'utf8'),
    ),
    ...commandDefinitions(COMMANDS).flatMap(optionWords),
    ...shipped().map(({ id }) => questionOf(id).code),
    ...creatures,
    ...SHIPPED_TYPES.map((type) => `My${type} ${shippedClass(type).code}`),
    ...SHIPPED_SAMPLES.flatMap(Object.values),
    ...CREATURE_TYPES.flatMap((type) =>
      ['attacker', 'victim'].map((role) => sampleOf(type, role).name),
    ),
    // So many draws give every name that the arena can invent.
    ...range(5000).map(() => inventName(random)),
    ...rules.map((rule) => decidedBy(rule).words),
    ...ELEMENTS.map((element) => samplePet(element, 1).name),
    // The workshop names its classes, offers lines of Java, and gives teachers an example.
    readFileSync('data/java/first-task.java', 'utf8'),
    ...shippedTasks().map(classNameOf),
    ...shippedTasks()
      .flatMap(gapsOf)
      .flatMap(({ right, wrong }) => [right, ...wrong]),
    'UTC',
  ];
}

/** Words in plain letters, outside code and mentions, that are neither data nor among `typed`. */
export function strayWords(calls, typed) {
  const wordsOf = (text) => text.match(/[A-Za-z]{3,}/g) ?? [];
  const allowed = new Set(wordsOf([...untranslated(), ...typed].join(' ').toLowerCase()));
  const found = new Map();
  for (const { text } of calls.flatMap(shownTexts)) {
    const prose = text
      .replace(/\\`/g, '')
      // What a program printed, in a line of its trace.
      .replace(/(?<=[▸↳].*)“.*”/g, '')
      .replace(/```[^]*?```|`[^`]*`|<[^<>]+>|\b[A-Z]\w+\/[\w/+-]+/g, ' ');
    for (const word of wordsOf(prose)) {
      if (!allowed.has(word.toLowerCase())) found.set(word, `${word} (in: ${text.slice(0, 120)})`);
    }
  }
  return [...found.values()];
}
