// Wrong beliefs about which method a call runs.
import { declarationsOf, keyOf, methodsOf, overrideOf } from '../../../java/check/members.js';
import { LONG, type Method, type Type } from '../../../java/check/model.js';
import type { CallSite } from '../../../java/check/tree.js';
import { isSubtype } from '../../../java/check/types.js';
import { JavaObject, type Value } from '../../../java/run/values.js';
import { fullName, type Override, type Overrides } from './override.js';

interface Calling extends Pick<CallSite, 'method' | 'via' | 'target'> {
  readonly receiver: JavaObject | null;
  readonly values: readonly Value[];
  /** The body that Java runs. */
  readonly real: Method;
}

/** A belief that a call runs another body, if `choose` gives one. */
export function picks(choose: (call: Calling) => Method | false | null | undefined): Override {
  return {
    rules: (java, errs) => ({
      bodiesFor(site, receiver, values) {
        const bodies = java.bodiesFor(site, receiver, values);
        const real = bodies.at(-1);
        if (real?.kind !== 'method') return bodies;
        const { method, via, target } = site;
        const wrong = choose({ method, via, target, receiver, values, real });
        if (!wrong || wrong === real) return bodies;
        return errs({ real: fullName(real), wrong: fullName(wrong) }, site) ? [wrong] : bodies;
      },
    }),
  };
}

/** The method's own body and those that it overrides, nearest first. */
function versionsOf(method: Method): Method[] {
  return declarationsOf(method.owner.type, method.name)
    .filter((each) => keyOf(each) === keyOf(method))
    .map((each) => each.method)
    .filter(({ body, flags }) => body && !flags.has('private') && !flags.has('static'));
}

/** Whether a method could be handed values of these types as they are. A `long` is held otherwise. */
function takes({ params, result }: Method, types: readonly Type[], chosen: Method): boolean {
  const fits = (type: Type, param: Type | undefined): boolean =>
    type === param || (!!param && type !== LONG && param !== LONG && isSubtype(type, param));
  return (
    result === chosen.result &&
    params.length === types.length &&
    types.every((type, index) => fits(type, params[index]))
  );
}

/** The arguments' types, with each object's real class. */
function classesOf({ method, values }: Calling): Type[] {
  return method.params.map((param, index) => {
    const value = values[index];
    return value instanceof JavaObject ? value.type : param;
  });
}

function overloadsOf({ target, method }: Calling): Method[] {
  const site = target?.type.kind === 'class' ? target.type : method.owner.type;
  if (!site.info.at) return [];
  return methodsOf(site, method.name)
    .map((each) => each.method)
    .filter(({ at }) => at);
}

function dispatch(method: Method | undefined, { receiver, via }: Calling): Method | undefined {
  return method && receiver && via !== 'super' ? overrideOf(method, receiver.info) : method;
}

export const CALLS = {
  'declared-type': picks(
    ({ via, target, method, real }) =>
      via === 'other' && target && real.at && !method.flags.has('abstract') && method,
  ),
  'call-stays-in-parent': picks(({ via, method }) => via === 'this' && method.body && method),
  'super-goes-to-top': picks(({ via, real }) => via === 'super' && versionsOf(real).at(-1)),
  'private-overridden': picks(
    (call) => call.method.flags.has('private') && dispatch(call.method, call),
  ),
  'statics-overridden': picks(
    (call) => call.method.at && call.method.flags.has('static') && dispatch(call.method, call),
  ),
  'default-wins': picks(
    ({ via, receiver, real }) =>
      via !== 'super' &&
      real.at &&
      receiver &&
      declarationsOf(receiver.info.type, real.name).findLast(
        (each) => each.method.flags.has('default') && keyOf(each) === keyOf(real),
      )?.method,
  ),
  'object-picks-overload': picks((call) => {
    const fitting = overloadsOf(call).filter((each) => takes(each, classesOf(call), call.method));
    const best = fitting.find((one) => fitting.every((other) => takes(other, one.params, one)));
    return best && keyOf(best) !== keyOf(call.method) && dispatch(best, call);
  }),
  'first-overload': picks((call) => {
    const [first] = overloadsOf(call)
      .filter((each) => takes(each, call.method.params, call.method))
      .sort((a, b) => (a.at?.line ?? 0) - (b.at?.line ?? 0));
    return first && keyOf(first) !== keyOf(call.method) && dispatch(first, call);
  }),
  'overload-overrides': picks(
    (call) =>
      call.via !== 'super' &&
      call.receiver?.info.at &&
      methodsOf(call.receiver.info.type, call.real.name).find(
        ({ method }) =>
          method.body &&
          method.owner !== call.real.owner &&
          method.owner.isA(call.real.owner) &&
          takes(method, classesOf(call), call.real),
      )?.method,
  ),
  // It stands last, so that it adds to whichever body the others chose.
  'override-runs-parent': {
    rules: (java, errs) => ({
      bodiesFor(site, receiver, args) {
        const bodies = java.bodiesFor(site, receiver, args);
        const real = bodies.at(-1);
        const isShown = real?.kind === 'method' && real.at?.isGiven === false;
        if (!isShown || site.via === 'super') return bodies;
        const versions = versionsOf(real);
        const [own, parent] = versions;
        return own === real &&
          parent &&
          errs({ real: fullName(real), wrong: fullName(parent) }, site)
          ? versions.reverse()
          : bodies;
      },
    }),
  },
} satisfies Overrides;
