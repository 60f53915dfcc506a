// Whether a name holds an obscene English word. The list of those words is the `obscenity` package's.
import { createRequire } from 'node:module';
import { LRUCache } from 'lru-cache';
import type * as Obscenity from 'obscenity';
import { looseKey } from '../platform/text/names.js';

/**
 * Names and everyday words that the package mistakes, as patterns for a whole word in lower case
 * without accents. Only the whole word is excused, so none can shield another that is joined to it.
 */
const ORDINARY_WORDS = [
  // Given names and surnames
  'ann?al(ia|ie?|i[cs]ia|ie?[sz][ae]|ee|eigh|ena|ucia|uisa)',
  'anus(ha|hka|hree|ree|uya)',
  '(ak|ar|dar|dhik|dik|har|ik|nak|ni|pari|parik|rak|sak)shit',
  'shit(al|anshu|ao|ara|ian|ij|ing|ong)',
  'dick(enson|erson|ey|inson|son)',
  'ass(mann|ef|er|ia|ya)',
  'fag(an|in|undes)',
  'cum(hur|mings?|mins)',
  'fuk(ami|uda|uhara|ui|umoto|unaga|uoka|ushima|uyama|uzawa)',
  '(am|chai|jira|pat|rata|siri|supa)porn|porn(chai|thip|tip)',
  'bich|georgy|pissarro|semenya|wankel',
  // Places
  'penistone|clitheroe|cockermouth',
  // Animals, food and other words, in English, German and Spanish
  'shii?takes?|shit[sz]u|cumin|rapeseed|pussycats?|booboo|booby|cockapoo|annals|retardant',
  'dick(e[mnrs]?|erchen|kopf)|fagott|analyse|kanal',
  'cumpleanos|cumple|analisis',
];

/** Names of several words, of which one would be refused by itself. */
const ORDINARY_PHRASES = [
  'moby[ -]dick|pussy[ -]willow',
  '(gato|perro|lobo|oso|toro|dragon|caballo|cisne|rio) negro',
  // The Chinese surname and syllable Fu.
  'fu (bao|hao|jian|kang|ling|mei|ming|wei|xi|xing|yu|yuan)|(du|li|wang|zhang|chen|liu|xiao|da|a) fu',
];

const ORDINARY = new RegExp(
  `(?<![\\p{L}\\p{N}])(${[...ORDINARY_PHRASES, ...ORDINARY_WORDS].join('|')})(?![\\p{L}\\p{N}])`,
  'gu',
);

/** Three or more letters that each stand alone, as in `a b c` or `a.b.c`. */
const SPELT_OUT = /(?<![\p{L}\p{N}])(?:[\p{L}\p{N}][ ._*,/-]+){2,}[\p{L}\p{N}](?![\p{L}\p{N}])/gu;

const RUDE_GESTURE = '\u{1f595}';

const VERDICTS_KEPT = 10_000;

/** A stored name is checked each time that it is shown. */
const verdicts = new LRUCache<string, boolean>({
  max: VERDICTS_KEPT,
  memoMethod: (name) => holdsObscenity(name),
});
let matcher: Obscenity.RegExpMatcher | undefined;

/** It is required, not imported, because a transaction cannot wait. */
function loadMatcher(): Obscenity.RegExpMatcher {
  const { RegExpMatcher, englishDataset, englishRecommendedTransformers } = createRequire(
    import.meta.url,
  )('obscenity') as typeof Obscenity;
  return new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
}

function holdsObscenity(name: string): boolean {
  if (name.includes(RUDE_GESTURE)) return true;
  matcher ??= loadMatcher();
  const text = looseKey(name)
    .replace(ORDINARY, 'x')
    .replace(SPELT_OUT, (letters) => letters.replace(/[^\p{L}\p{N}]/gu, ''));
  // To the package an underscore is a letter, so it would hide where a word begins.
  return matcher.hasMatch(text) || matcher.hasMatch(text.replaceAll('_', ' '));
}

export function isObscene(name: string): boolean {
  return verdicts.memo(name);
}
