// Wrong beliefs about where a value is kept, and who shares it.
import { fieldsOf } from '../../../java/check/members.js';
import { show, type Field } from '../../../java/check/model.js';
import type { Expr } from '../../../java/check/tree.js';
import { List } from '../../../java/library/lists.js';
import { JavaObject, JavaString, type Value } from '../../../java/run/values.js';
import type { Override, Overrides } from './override.js';

/** Copying and comparing count no steps, so beliefs leave a bigger object or array alone. */
export const MOST_CELLS = 20;

/** A copy of an object that can change, so that a copy would show. */
export function copyOf(object: Value | undefined): JavaObject | undefined {
  if (!(object instanceof JavaObject) || object.cells.length > MOST_CELLS) return undefined;
  if (object instanceof List) return new List(object.kind, [...object.cells]);
  return object.constructor === JavaObject && object.info.name !== 'PrintStream'
    ? new JavaObject(object.type, [...object.cells])
    : undefined;
}

/** A belief that a variable gets a copy, when it is assigned such an expression. */
function copiesFrom(namesOf: (source: Expr) => Record<string, string> | false): Override {
  return {
    rules: (java, errs) => ({
      assigned(object, source) {
        const names = namesOf(source.kind === 'cast' && source.isHidden ? source.operand : source);
        const isNamedText = object instanceof JavaString && source.kind === 'local';
        const copy = names && (isNamedText ? new JavaString(object.text) : copyOf(object));
        return copy && errs({ class: show(object.type), ...names }, source)
          ? copy
          : java.assigned(object, source);
      },
    }),
  };
}

export const REFERENCES = {
  'assignment-copies': copiesFrom(
    ({ kind }) => ['local', 'field', 'element', 'this'].includes(kind) && {},
  ),
  'returning-copies': copiesFrom(
    (source) =>
      source.kind === 'call' &&
      source.method.name !== 'next' && { method: `${source.method.name}()` },
  ),
  'passing-copies': {
    rules: (java, errs) => ({
      passed(object) {
        const copy = copyOf(object);
        return copy && errs({ class: show(object.type) }, copy) ? copy : java.passed(object);
      },
    }),
  },
  'parameter-changes-caller': {
    rules(java, errs) {
      let method = '';
      return {
        bodiesFor(site, receiver, args) {
          const isAssigned = site.method.body?.params.some(({ isReassigned }) => isReassigned);
          if (isAssigned) method = `${site.method.name}()`;
          return java.bodiesFor(site, receiver, args);
        },
        afterPassing: (variable, parameter) =>
          method && variable !== parameter && errs({ method }, Symbol())
            ? parameter
            : java.afterPassing(variable, parameter),
      };
    },
  },
  'name-means-field': {
    rules: (java, errs) => ({
      hidesField: (local, field) =>
        java.hidesField(local, field) && !(local.type === field.type && errs({ name: field.name })),
    }),
  },
  'fields-shared': {
    rules(java, errs) {
      const holders = new Map<Field, JavaObject>();
      return {
        cellOf(field, object, statics) {
          if (!object || field.flags.has('static')) return java.cellOf(field, object, statics);
          const holder = holders.get(field) ?? object;
          holders.set(field, holder);
          const shares =
            holder !== object && errs({ field: field.name, class: field.owner.name }, field);
          return java.cellOf(field, shares ? holder : object, statics);
        },
      };
    },
  },
  'static-per-object': {
    rules(java, errs) {
      const own = new Map<JavaObject, Value[]>();
      return {
        cellOf(field, object, statics) {
          const names = { field: field.name, class: field.owner.name };
          if (!object || !field.flags.has('static') || !errs(names, field))
            return java.cellOf(field, object, statics);
          const cells = own.get(object) ?? [...statics];
          own.set(object, cells);
          return { cells, index: field.slot };
        },
      };
    },
  },
  'fields-overridden': {
    rules: (java, errs) => ({
      fieldFor(field, object) {
        const [lowest = field] = object && field.at ? fieldsOf(object.info, field.name) : [];
        const names = { field: field.name, class: lowest.owner.name, parent: field.owner.name };
        return lowest !== field && lowest.type === field.type && errs(names)
          ? lowest
          : java.fieldFor(field, object);
      },
    }),
  },
  'static-sees-object': { excuses: ['needs-object'] },
} satisfies Overrides;
