import { isDeepStrictEqual } from 'node:util';
import { compact, uniq, uniqBy } from 'es-toolkit/array';
import { LRUCache } from 'lru-cache';
import { isObscene } from '../../../../classroom/obscene-names.js';
import type { Program } from '../../../../java/check/tree.js';
import type { Call, End } from '../../../../java/index.js';
import { checkClasses } from '../../../../java/objects.js';
import type { Unit } from '../../../../java/parse/syntax.js';
import { stopOf } from '../../../../java/problems.js';
import { JavaString, type JavaObject } from '../../../../java/run/values.js';
import { shorten, tidy } from '../../../../platform/text/names.js';
import { TYPE_LIMITS, type CreatureClass } from '../creature-class.js';
import type { Fields, Fighter, Referee, Ruling, Scene, SceneCall, Stumble } from '../ruling.js';
import { Ring } from './ring.js';

const MOST = { calls: 12, speeches: 3, words: 60, description: 300, programs: 200 };

/** Where a referee finds classes that are already parsed. */
export interface Syntax {
  given(goblinsHunt: boolean): readonly Unit[];
  /** Null if it no longer parses. */
  of(javaClass: CreatureClass): Unit | null;
}

/** The classes of an attack are checked once for each pair of types, and shared by all servers. */
const programs = new LRUCache<string, { program?: Program }>({ max: MOST.programs });

function stumbleOf(end: End): Stumble {
  if (end.kind !== 'threw') return { cause: 'limit' };
  return { cause: 'threw', exception: end.exception.replace(/.*\./, '') };
}

function isTooLong(fields: Fields): boolean {
  return (fields ?? []).some((each) => typeof each === 'string' && each.length > TYPE_LIMITS.text);
}

/** The exercise's getters are left out, and so is every value, which could say anything. */
function callsOf(calls: readonly Call[]): SceneCall[] {
  return calls
    .filter(
      ({ kind, declaredAt, method }) =>
        kind === 'method' && (declaredAt ?? !method.startsWith('get')),
    )
    .slice(0, MOST.calls)
    .map(({ depth, declaredIn, method, reached }) => ({ depth, declaredIn, method, reached }));
}

function oneLine(text: string, limit: number): string {
  return shorten(tidy(text.slice(0, 2 * limit).replace(/\s+/g, ' ')), limit);
}

/** What each said in turn. One who says the same thing again and again says it once. */
function speechOf(printed: Ring['printed'], victim: JavaObject | undefined): Scene['speech'] {
  const turns: { by: 'attacker' | 'victim'; words: string }[] = [];
  for (const { by: speaker, text } of printed) {
    const by = speaker === victim ? 'victim' : 'attacker';
    const last = turns.at(-1);
    if (last?.by === by) last.words += text;
    else turns.push({ by, words: text });
  }
  const said = turns.map(({ by, words }) => ({
    by,
    words: oneLine(uniq(words.split('\n')).join(' '), MOST.words),
  }));
  const distinct = uniqBy(said, ({ by, words }) => by + words);
  return distinct.filter(({ words }) => words !== '').slice(0, MOST.speeches);
}

function classesOf(fighters: readonly Fighter[]): CreatureClass[] {
  return uniqBy(compact(fighters.map(({ javaClass }) => javaClass)), ({ id }) => id);
}

function isShowable(text: string, classes: readonly CreatureClass[]): boolean {
  return classes.every(({ isShipped }) => isShipped) || !isObscene(text);
}

/** Runs attacks on the Java engine. The rules that can be read from a class are in class-rules.ts. */
export class JavaReferee implements Referee {
  constructor(private readonly syntax: Syntax) {}

  rule(attacker: Fighter, victim: Fighter, goblinsHunt: boolean): Ruling {
    const undone = (scene: Scene, stumble: Stumble): Ruling => ({
      rule: 'stumble',
      scene: { ...scene, speech: [], stumble },
      fields: { attacker: attacker.fields, victim: victim.fields },
      isChange: false,
    });
    const classes = classesOf([attacker, victim]);
    const program = this.#programOf(classes, goblinsHunt);
    if (!program) return undone({ speech: [], calls: [], lines: {} }, { cause: 'limit' });

    const seen: { pair?: [JavaObject, JavaObject]; before?: Fields[]; isStruck?: true } = {};
    const ring = new Ring(program, ({ name, params }, receiver) => {
      if (name === 'die' && params.length === 0 && receiver === seen.pair?.[1])
        seen.isStruck = true;
    });
    const end = ring.attempt(() => {
      const pair = (seen.pair = [ring.place(attacker), ring.place(victim)]);
      seen.before = pair.map((each) => ring.fieldsOf(each));
      ring.printed.length = ring.trace.calls.length = 0; // What a constructor did is not the attack.
      ring.call(pair[0], ring.method('kill'), [pair[1]]);
    });
    const speech = speechOf(ring.printed, seen.pair?.[1]);
    const scene: Scene = {
      speech: speech.filter(({ words }) => isShowable(words, classes)),
      calls: callsOf(ring.trace.calls),
      lines: Object.fromEntries(
        classes.map(({ id, name }) => [id, [...(ring.linesRun.get(name) ?? [])]]),
      ),
    };
    if (end || !seen.pair) return undone(scene, end ? stumbleOf(end) : { cause: 'limit' });

    const [mine = null, theirs = null] = seen.pair.map((each) => ring.fieldsOf(each));
    const [isAttackerAlive, isVictimAlive] = seen.pair.map((each) => ring.inherited(each, 'alive'));
    const isVictimChanged = !isVictimAlive || !isDeepStrictEqual(theirs, seen.before?.[1]);
    if (!isAttackerAlive) return undone(scene, { cause: 'self' });
    if (isVictimChanged && !seen.isStruck) return undone(scene, { cause: 'meddling' });
    if (isTooLong(mine) || isTooLong(theirs)) return undone(scene, { cause: 'text' });
    return {
      rule: !isVictimAlive ? 'fell' : seen.isStruck ? 'resisted' : 'spared',
      scene,
      fields: { attacker: mine, victim: theirs },
      isChange: isVictimChanged || !isDeepStrictEqual(mine, seen.before?.[0]),
    };
  }

  describe(creature: Fighter): string | null {
    const classes = classesOf([creature]);
    const program = this.#programOf(classes, false);
    if (!program) return null;
    const ring = new Ring(program);
    let text = '';
    ring.attempt(() => {
      const returned = ring.call(ring.place(creature), ring.method('toString'));
      if (returned instanceof JavaString) text = oneLine(returned.text, MOST.description);
    });
    return text !== '' && isShowable(text, classes) ? text : null;
  }

  /** Undefined for a stored class that a later release's checker refuses. */
  #programOf(classes: readonly CreatureClass[], goblinsHunt: boolean): Program | undefined {
    const key = `${classes
      .map(({ id }) => id)
      .sort()
      .join()} ${goblinsHunt}`;
    const known = programs.get(key);
    if (known) return known.program;
    const units = compact(classes.map((each) => this.syntax.of(each)));
    const given = this.syntax.given(goblinsHunt);
    const made: { program?: Program } = {};
    if (units.length === classes.length) stopOf(() => (made.program = checkClasses(units, given)));
    programs.set(key, made);
    return made.program;
  }
}
