// What Why? says of an attack with a new type.
import { excerptOf } from '../../../classroom/java/code-views.js';
import { traceFields } from '../../../classroom/java/trace-view.js';
import { speaksJava } from '../../../classroom/views/no-java.js';
import type { Call } from '../../../java/index.js';
import { lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import type { CreatureClass } from '../types/creature-class.js';
import type { Scene, SceneCall, Stumble } from '../types/ruling.js';

const ROOM_FOR_CODE = { lines: 10, characters: 400 };
const MOST_CALLS = 5;
/** A trace leaves out the calls that have no typed line, and a scene holds only calls to show. */
const SOMEWHERE = { file: '', line: 0 };

export function stumbleText(t: Translator, stumble: Stumble): string {
  return stumble.cause === 'threw'
    ? t('war-stumble-threw', { exception: stumble.exception })
    : t(`war-stumble-by-${stumble.cause}`);
}

function toCall(call: SceneCall): Call {
  const unknown = { receiver: null, args: [], returned: null, threw: null, printed: '' };
  return { ...call, ...unknown, kind: 'method', calledAt: SOMEWHERE, declaredAt: null };
}

function linesThatRan(
  t: Translator,
  { name, code }: CreatureClass,
  numbers: readonly number[],
): string | null {
  let isContinued = false;
  const ran = code.split('\n').flatMap((line, index) => {
    // A statement that ran is shown to its end, however many lines it takes.
    const didRun = isContinued || numbers.includes(index + 1);
    isContinued = didRun && !/[;{}:]\s*(\/\/.*)?$/.test(line);
    return didRun && /\w/.test(line) ? `${String(index + 1).padStart(2)} ${line.trim()}` : [];
  });
  if (ran.length === 0) return null;
  return lines(t('war-why-lines', { type: name }), excerptOf(ran.join('\n'), ROOM_FOR_CODE).block);
}

/** The calls, and the lines of each new type that ran. The exercise's own lines are never among them. */
export function sceneText(t: Translator, scene: Scene, classes: readonly CreatureClass[]): string {
  if (!speaksJava(t)) return '';
  return lines(
    ...traceFields(t, { calls: scene.calls.map(toCall) }, MOST_CALLS).map(({ value }) => value),
    scene.stumble && stumbleText(t, scene.stumble),
    ...classes.map((each) => linesThatRan(t, each, scene.lines[each.id] ?? [])),
  );
}
