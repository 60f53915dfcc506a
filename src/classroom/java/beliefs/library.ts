// Wrong beliefs about comparing, strings and lists.
import { methodsOf } from '../../../java/check/members.js';
import { INT, show } from '../../../java/check/model.js';
import { List } from '../../../java/library/lists.js';
import { libraryCall } from '../../../java/library/objects.js';
import { Box, JavaObject, JavaString, type Value } from '../../../java/run/values.js';
import { picks } from './calls.js';
import type { Overrides } from './override.js';
import { copyOf, MOST_CELLS } from './references.js';

/** How far objects inside objects are compared. They may form a ring. */
const DEPTH = 2;

function looksSame(a: Value | undefined, b: Value | undefined, depth = DEPTH): boolean {
  if (a === b) return true;
  if (!(a instanceof JavaObject && b instanceof JavaObject) || a.type !== b.type) return false;
  if (a instanceof JavaString) return a.text === (b as JavaString).text;
  if (a instanceof Box) return a.value === (b as Box).value;
  return (
    depth > 0 &&
    (a instanceof List || a.constructor === JavaObject) &&
    a.cells.length <= MOST_CELLS &&
    a.cells.length === b.cells.length &&
    a.cells.every((cell, index) => looksSame(cell, b.cells[index], depth - 1))
  );
}

export const LIBRARY = {
  'same-compares-contents': {
    rules: (java, errs) => ({
      isSame: (a, b) =>
        java.isSame(a, b) || (looksSame(a, b) && errs({ class: show(a.type) }, Symbol())),
    }),
  },
  'equals-compares-fields': {
    rules: (java, errs) => ({
      inheritedEquals: (a, b) =>
        java.inheritedEquals(a, b) ||
        (a.constructor === JavaObject &&
          looksSame(a, b) &&
          errs({ class: show(a.type) }, Symbol())),
    }),
  },
  'equals-is-same': picks(({ real, receiver, values }) => {
    const { method } = libraryCall('Object', 'equals');
    const isOverride = real.name === 'equals' && real.params[0] === method.params[0];
    return isOverride && receiver && receiver !== values[0] && method;
  }),
  'strings-change': {
    rules: (java, errs) => ({
      libraryResult(method, receiver, result) {
        const differs =
          receiver instanceof JavaString &&
          result instanceof JavaString &&
          method.kind === 'method' &&
          result.text !== receiver.text;
        if (differs && errs({ method: `${method.name}()` })) receiver.text = result.text;
        return java.libraryResult(method, receiver, result);
      },
    }),
  },
  'removal-leaves-gap': {
    rules: (java, errs) => ({
      removeAt(items, index) {
        if (errs({ index: String(index) }, Symbol())) items[index] = null;
        else java.removeAt(items, index);
      },
    }),
  },
  'remove-by-value': {
    rules(java, errs) {
      let isByIndex = false;
      return {
        bodiesFor(site, receiver, args) {
          if (site.method.name === 'remove') isByIndex = site.method.params[0] === INT;
          return java.bodiesFor(site, receiver, args);
        },
        removeAt(items, index) {
          const found = items
            .slice(0, MOST_CELLS)
            .findIndex((item) => item instanceof Box && item.value === index);
          const isTaken = isByIndex && found >= 0 && found !== index;
          java.removeAt(items, isTaken && errs({ index: String(index) }) ? found : index);
        },
      };
    },
  },
  'add-replaces': picks(
    ({ real, receiver, values }) =>
      receiver instanceof List &&
      real.name === 'add' &&
      values.length === 2 &&
      Number(values[0]) < receiver.cells.length &&
      methodsOf(real.owner.type, 'set')[0]?.method,
  ),
  'list-stores-copy': {
    rules: (java, errs) => ({
      libraryResult(method, receiver, result) {
        if (receiver instanceof List && method.name === 'add' && method.params.length === 1) {
          const copy = copyOf(receiver.cells.at(-1));
          if (copy && errs({ class: show(copy.type) }, copy)) receiver.cells.splice(-1, 1, copy);
        }
        return java.libraryResult(method, receiver, result);
      },
    }),
  },
} satisfies Overrides;
