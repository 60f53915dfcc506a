// The instructions for each kind of expression.
import { BOOLEAN, type ArrayType, type Type } from '../check/model.js';
import type { Branch, CallSite, Expr } from '../check/tree.js';
import { erased, isReference, unboxed } from '../check/types.js';
import type { Scalar } from '../library/arithmetic.js';
import { STRING } from '../library/jdk.js';
import { classObject, libraryCall, textOf } from '../library/objects.js';
import type { Of } from '../parse/syntax.js';
import { checkCast, checkGenericValue } from './checks.js';
import type { Code } from './code.js';
import type { Machine } from './machine.js';
import { JavaString, type Box, type JavaObject, type Value } from './values.js';
import { constantValue, writeAssign, writeRead, writeUpdate } from './variables.js';

const TO_STRING = libraryCall('Object', 'toString');

/** Writes an operand, and an instruction that replaces its value. */
function transform(code: Code, operand: Expr, change: (value: Value) => Value): void {
  code.push(operand);
  code.add((frame) => frame.push(change(frame.pop())));
}

function writeOperation(code: Code, { operands, apply }: Of<Expr, 'operation'>): void {
  code.push(...operands);
  code.add((frame) => {
    const right = operands.length === 2 ? frame.pop() : null;
    const result = apply(frame.pop() as never, right as never);
    frame.push(result ?? code.machine.raise('ArithmeticException', '/ by zero'));
  });
}

/** Each part becomes text as soon as it has its value, before the next part is worked out. */
function writeConcat(code: Code, node: Of<Expr, 'concat'>): void {
  const { machine } = code;
  for (const part of node.parts) {
    code.push(part);
    if (isReference(part.type) && part.type !== STRING) {
      code.add((frame) => frame.peek() && machine.start(TO_STRING, frame.pop() as JavaObject, []));
    }
    code.add((frame) => frame.push(new JavaString(textOf(machine, frame.pop(), part.type))));
  }
  code.add((frame) => {
    const texts = (frame.popMany(node.parts.length) as JavaString[]).map(({ text }) => text);
    machine.meter.expectText(texts.reduce((sum, { length }) => sum + length, 0));
    frame.push(machine.heap.string(texts.join('')));
  });
}

function writeCall(code: Code, node: Of<Expr, 'call'>): void {
  const { at, target, args } = node;
  if (target) code.push(target);
  code.push(...args);
  code.line = at;
  code.add((frame) => {
    const values = frame.popMany(args.length);
    code.machine.start(node, target && (frame.pop() as JavaObject | null), values);
  });
}

function writeNew(code: Code, { method, args }: Of<Expr, 'new'>): void {
  const { machine } = code;
  const site: CallSite = { method, via: 'other', from: method.owner, target: null, args };
  code.add(() => machine.initialize(method.owner));
  code.push(...args);
  code.add((frame) => {
    machine.start(
      site,
      machine.heap.object(method.owner, machine.runningLine),
      frame.popMany(args.length),
    );
  });
}

function newArray(
  machine: Machine,
  type: Type,
  [length = 0, ...inner]: readonly number[],
): JavaObject {
  const { element } = type as ArrayType;
  const rowAt = inner.length > 0 ? () => newArray(machine, element, inner) : undefined;
  return machine.heap.array(type as ArrayType, length, rowAt);
}

function writeCast(code: Code, node: Of<Expr, 'cast'>): void {
  const { machine } = code;
  const type = erased(node.type);
  transform(code, node.operand, (value) => {
    const object = value as JavaObject | null;
    if (object && node.isHidden) checkGenericValue(machine, object, type);
    else if (object && !machine.rules.mayCast(object, type)) checkCast(machine, object, type);
    return object && !node.isHidden ? machine.rules.afterCast(object, type) : object;
  });
}

export function writeExpression(code: Code, node: Expr): void {
  const { at, type } = node;
  const { machine } = code;
  const { heap, rules } = machine;

  switch (node.kind) {
    case 'constant': {
      let value: Value | undefined;
      return code.add((frame) => frame.push((value ??= constantValue(machine, node.value))));
    }
    case 'null':
      return code.add((frame) => frame.push(null));
    case 'this':
      return code.add((frame) => frame.push(frame.self));
    case 'class':
      return code.add((frame) => frame.push(classObject(machine, node.of)));
    case 'local':
    case 'field':
    case 'element':
      return writeRead(code, node);
    case 'length':
      return transform(code, node.array, (array) => machine.follow(array).cells.length);
    case 'assign':
      return writeAssign(code, node);
    case 'update':
      return writeUpdate(code, node);
    case 'current':
      return;
    case 'operation':
      return writeOperation(code, node);
    case 'not':
      return transform(code, node.operand, (value) => !value);
    case 'logical': {
      const decided: Expr = { kind: 'constant', at, type: BOOLEAN, value: !node.isAnd };
      const [then, otherwise] = node.isAnd ? [node.right, decided] : [decided, node.right];
      return code.either(
        node.left,
        () => code.push(then),
        () => code.push(otherwise),
      );
    }
    case 'conditional': {
      const write = ({ value }: Branch): void => {
        code.line = value.at;
        code.push(value);
      };
      code.line = node.test.at;
      return code.either(
        node.test,
        () => write(node.then),
        () => write(node.otherwise),
      );
    }
    case 'same':
      code.push(node.left, node.right);
      return code.add((frame) => {
        const [a, b] = frame.popMany(2) as (JavaObject | null)[];
        frame.push(a && b ? rules.isSame(a, b) : a === b);
      });
    case 'concat':
      return writeConcat(code, node);
    case 'switch':
      return code.writeSwitch(code, node);
    case 'box':
      return transform(code, node.operand, (value) => heap.box(unboxed(type), value as Scalar));
    case 'unbox':
      code.push(node.operand);
      code.line = node.operand.bracket ?? at;
      return code.add((frame) => frame.push(machine.follow<Box>(frame.pop()).value));
    case 'cast':
      return writeCast(code, node);
    case 'instanceof':
      code.push(node.operand);
      return code.add((frame) => {
        const object = frame.pop() as JavaObject | null;
        const isInstance = object !== null && rules.isInstance(object, node.of);
        if (isInstance && node.binding) frame.locals[node.binding.slot] = object;
        frame.push(isInstance);
      });
    case 'call':
      return writeCall(code, node);
    case 'new':
      return writeNew(code, node);
    case 'newArray':
      code.push(...node.sizes);
      return code.add((frame) => {
        const sizes = frame.popMany(node.sizes.length) as number[];
        const negative = sizes.find((size) => size < 0);
        if (negative) machine.raise('NegativeArraySizeException', String(negative));
        frame.push(newArray(machine, erased(type), sizes));
      });
    case 'arrayOf':
      for (const item of node.items) code.push(item);
      return code.add((frame) => {
        const items = frame.popMany(node.items.length);
        frame.push(
          heap.array(erased(type) as ArrayType, items.length, (index) => items[index] ?? null),
        );
      });
    case 'copyArray':
      return transform(code, node.array, (value) => {
        const { type: real, cells } = machine.follow(value);
        return heap.array(real as ArrayType, cells.length, (index) => cells[index] ?? null);
      });
  }
}
