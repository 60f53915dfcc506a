// Wrong beliefs about how an object is made.
import { keyOf } from '../../../java/check/members.js';
import type { ClassInfo } from '../../../java/check/model.js';
import { OBJECT } from '../../../java/library/jdk.js';
import type { BuildStep } from '../../../java/run/rules.js';
import type { Names, Override, Overrides } from './override.js';

const hasWrittenConstructor = ({ at, constructors }: ClassInfo): boolean =>
  at !== null && constructors.some(({ flags }) => !flags.has('free'));

const hasEmptyConstructor = ({ constructors }: ClassInfo): boolean =>
  constructors.some(({ params }) => params.length === 0);

const family = ({ name, parent }: ClassInfo): Names => ({
  class: name,
  parent: parent?.name ?? '',
});

/** A belief that one step of a constructor comes first or last, in the classes where that shows. */
function moves(
  step: BuildStep,
  to: 'first' | 'last',
  shows: (info: ClassInfo) => unknown,
): Override {
  return {
    rules: (java, errs) => ({
      buildSteps(info) {
        const steps = java.buildSteps(info);
        if (!shows(info) || !errs(family(info))) return steps;
        const others = steps.filter((each) => each !== step);
        return to === 'first' ? [step, ...others] : [...others, step];
      },
    }),
  };
}

export const BUILDING = {
  'initializer-runs-last': moves(
    'fields',
    'last',
    (info) => info.instanceInitializer && hasWrittenConstructor(info),
  ),
  'fields-before-parent': moves(
    'fields',
    'first',
    ({ instanceInitializer, parent }) =>
      instanceInitializer && parent && hasWrittenConstructor(parent),
  ),
  'parent-constructor-last': moves(
    'parent',
    'last',
    (info) =>
      hasWrittenConstructor(info) &&
      [...info.ancestors.keys()].slice(1).some(hasWrittenConstructor),
  ),
  'parent-constructor-skipped': {
    rules: (java, errs) => ({
      impliesSuper: (info) =>
        java.impliesSuper(info) &&
        !(info.parent?.at && !hasEmptyConstructor(info.parent) && errs(family(info))),
      bodiesFor(site, receiver, args) {
        const { kind, owner } = site.method;
        const isImplied = kind === 'constructor' && site.via === 'super' && args.length === 0;
        if (!isImplied || !hasWrittenConstructor(owner) || !errs(family(site.from)))
          return java.bodiesFor(site, receiver, args);
        // The believer still expects inherited fields to have the values that they are declared with.
        const parents = [...owner.ancestors.keys()].reverse();
        return [
          ...parents.flatMap(({ instanceInitializer }) => instanceInitializer ?? []),
          ...OBJECT.info.constructors,
        ];
      },
    }),
  },
  'free-constructor-stays': {
    isOfCompiler: true,
    rules: (java, errs) => ({
      freeConstructors(info) {
        const free = java.freeConstructors(info);
        const isLost = hasWrittenConstructor(info) && !hasEmptyConstructor(info);
        const couldWork = !info.parent?.at || hasEmptyConstructor(info.parent);
        return isLost && couldWork && errs({ class: info.name }) ? [...free, []] : free;
      },
    }),
  },
  'constructors-inherited': {
    isOfCompiler: true,
    rules: (java, errs) => ({
      freeConstructors(info) {
        const own = new Set(info.constructors.map(keyOf));
        const inherited = (info.parent?.at ? info.parent.constructors : []).filter(
          (each) => !own.has(keyOf(each)) && !each.flags.has('private'),
        );
        const isNews = inherited.some(({ params }) => params.length > 0 || own.size > 0);
        return isNews && errs(family(info))
          ? inherited.map(({ params }) => params)
          : java.freeConstructors(info);
      },
    }),
  },
  'abstract-has-objects': {
    isOfCompiler: true,
    rules: (java, errs) => ({
      canMake: (info) => java.canMake(info) || (!info.isInterface && errs({ class: info.name })),
    }),
  },
} satisfies Overrides;
