import type { Modifiers } from '../parse/syntax.js';
import { refuse, type Place } from '../problems.js';

const ACCESS = ['public', 'protected', 'private'];

const ALLOWED = {
  class: ['public', 'abstract', 'final'],
  interface: ['public', 'abstract'],
  field: [...ACCESS, 'static', 'final', 'transient', 'volatile'],
  constant: ['public', 'static', 'final'],
  constructor: ACCESS,
  method: [...ACCESS, 'abstract', 'static', 'final', 'synchronized'],
  interfaceMethod: ['public', 'private', 'abstract', 'default', 'static'],
};

/** A declaration can have only one of each group. */
const RIVALS = [
  ACCESS,
  ['abstract', 'default', 'static'],
  ['abstract', 'default', 'private'],
  ['abstract', 'final'],
  ['abstract', 'synchronized'],
  ['final', 'volatile'],
];

/** The modifiers of a declaration, with those that its place implies. */
export function flagsOf(at: Place, { words }: Modifiers, what: keyof typeof ALLOWED): Set<string> {
  const modifier =
    [...words].find((word) => !ALLOWED[what].includes(word)) ??
    RIVALS.flatMap((group) => group.filter((word) => words.has(word)).slice(1))[0];
  if (modifier) refuse(at, 'bad-modifier', { modifier });
  const flags = new Set(words);
  if (what === 'interface') flags.add('interface').add('abstract');
  if (what === 'constant') flags.add('public').add('static').add('final');
  if (what === 'interfaceMethod' && !words.has('private')) {
    flags.add('public');
    if (!words.has('default') && !words.has('static')) flags.add('abstract');
  }
  return flags;
}

/** 3 for `public`, down to 0 for `private`. */
export function openness(flags: ReadonlySet<string>): number {
  return flags.has('public') ? 3 : flags.has('protected') ? 2 : flags.has('private') ? 0 : 1;
}
