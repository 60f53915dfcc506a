// Not part of the exercise. A copy that lacks a subclass's state would give wrong answers, so a
// subclass that needs its own `copy` and has none is told so.

interface Copyable<Twin> {
  copy(): Twin;
  toString(): string;
}

/**
 * The result of `original.copy()`.
 * @throws TypeError if its class inherits a `copy` that cannot make a true twin.
 */
export function checkedCopy<Twin extends Copyable<Twin>>(original: Twin): Twin {
  const prototype = Object.getPrototypeOf(original) as object;
  if (Object.hasOwn(prototype, 'copy')) return original.copy();
  if (Object.keys(original).length > 0 || addsPrivateFields(prototype)) {
    throw missingCopy(original, 'it has fields of its own');
  }
  let twin: Twin;
  try {
    twin = original.copy();
  } catch (cause) {
    throw missingCopy(original, 'its constructor does not take (name, type, color, age)', cause);
  }
  if (twin.constructor !== original.constructor || twin.toString() !== original.toString()) {
    throw missingCopy(original, 'the one that it inherits makes a different creature');
  }
  return twin;
}

/** Whether a class below the nearest `copy` uses `#` fields, which show only in its source. */
function addsPrivateFields(prototype: object): boolean {
  if (Object.hasOwn(prototype, 'copy')) return false;
  if (prototype.constructor.toString().includes('.#')) return true;
  return addsPrivateFields(Object.getPrototypeOf(prototype) as object);
}

function missingCopy(original: object, reason: string, cause?: unknown): TypeError {
  const { name } = original.constructor;
  return new TypeError(`${name} must override copy(), because ${reason}.`, { cause });
}
