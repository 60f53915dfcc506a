import markdown from 'discord-markdown-parser';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { escape } from '../src/platform/text/escape.js';
import { bold } from '../src/platform/text/format.js';
import { tidy } from '../src/platform/text/names.js';
import { openClass } from './support/class.js';
import { SEEDED } from './support/dice.js';

const NAMES = [
  '```@everyone',
  '<@123456789012345678>',
  '[notes](https://example.com)',
  '[a](https://a.io) [b](https://b.io)',
  '# Big',
  '-# small',
  '> quote',
  '__init__',
  '||secret||',
  '<t:0:R>',
  'back\\',
];

/** What Discord would show, with anything that is not plain text in braces. */
function rendered(text) {
  const show = (node) => {
    if (['text', 'twemoji'].includes(node.type)) return node.content ?? node.name;
    return `{${node.type}:${Array.isArray(node.content) ? node.content.map(show).join('') : ''}}`;
  };
  return (markdown.parse ?? markdown)(text, 'extended').map(show).join('');
}

it.each(NAMES)('shows %s as typed', (name) => {
  expect(rendered(escape(name))).toBe(name);
  expect(rendered(bold(name))).toBe(`{strong:${name}}`);
});

it('shows any mix of markup as typed', () => {
  const unit = fc.constantFrom(...'a1 \\*_~`|<>@#-[]():/.', 'https://', 'everyone');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      expect(rendered(escape(text))).toBe(tidy(text));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

it('drops a right-to-left override and line breaks', () => {
  expect(escape('abc\u202edef\n# x')).toBe('abcdef # x');
});

it('keeps names inert in the war, on cards and in refusals', async () => {
  const { teacher } = await openClass();
  const lastPage = (list) => teacher.press(list, list.buttons.includes('Last') ? 'Last' : 'Next');
  for (const name of NAMES) {
    const replies = [
      await teacher.run(`/creatures name:${name}`),
      await teacher.run(`/roster add name:${name} type:Dragon color:red age:1`),
      await teacher.run(`/creatures name:${name}`),
      await lastPage(await teacher.run('/creatures')),
    ];
    for (const reply of replies) {
      expect(rendered(reply.raw)).toContain(name);
      expect(reply.message.pinged).toEqual([]);
    }
  }
});
