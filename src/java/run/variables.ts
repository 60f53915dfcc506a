// Instructions that read and write variables.
import { BOOLEAN, type ClassType, type Field } from '../check/model.js';
import type { Constant, Expr, Variable } from '../check/tree.js';

import type { Of } from '../parse/syntax.js';
import { checkIndex, checkStore } from './checks.js';
import type { Code } from './code.js';
import type { Frame } from './frame.js';
import type { Machine } from './machine.js';
import type { Cell } from './rules.js';
import { JavaObject, type Value } from './values.js';

/** How to reach a variable. Its operands, such as an array and an index, are on top of the stack. */
interface Access {
  readonly operands: number;
  readonly read: (frame: Frame) => Value;
  readonly write: (frame: Frame, value: Value) => void;
}

export function constantValue({ heap }: Machine, value: Constant): Value {
  return typeof value === 'string' ? heap.intern(value) : value;
}

/** `System.out`, `Boolean.TRUE` or `Boolean.FALSE`. */
function libraryObject({ heap }: Machine, { name, type }: Field): JavaObject {
  if (name !== 'out') return heap.box(BOOLEAN, name === 'TRUE');
  return heap.once(libraryObject, name, () => new JavaObject(type as ClassType));
}

function fieldAccess(machine: Machine, chosen: Field, hasTarget: boolean): Access {
  const { rules } = machine;
  const isStatic = chosen.flags.has('static');
  const objectIn = (frame: Frame): JavaObject | null => {
    if (!isStatic) return machine.follow(frame.peek());
    return hasTarget ? (frame.peek() as JavaObject | null) : null;
  };
  const cellOf = (field: Field, object: JavaObject | null): Cell => {
    if (isStatic) machine.initialize(field.owner);
    return rules.cellOf(field, object, machine.statics);
  };
  return {
    operands: hasTarget ? 1 : 0,
    read(frame) {
      const object = objectIn(frame);
      const field = rules.fieldFor(chosen, object);
      const constant = field.constant();
      if (constant !== undefined) return constantValue(machine, constant);
      if (!field.at) return libraryObject(machine, field);
      const { cells, index } = cellOf(field, object);
      return cells[index] ?? null;
    },
    write(frame, value) {
      const object = objectIn(frame);
      const { cells, index } = cellOf(rules.fieldFor(chosen, object), object);
      cells[index] = value;
    },
  };
}

function elementAccess(machine: Machine): Access {
  const arrayIn = (frame: Frame): JavaObject => {
    const array = machine.follow(frame.peek(1));
    checkIndex(machine, frame.peek() as number, array.cells.length);
    return array;
  };
  return {
    operands: 2,
    read: (frame) => arrayIn(frame).cells[frame.peek() as number] ?? null,
    write(frame, value) {
      const array = arrayIn(frame);
      checkStore(machine, array, value);
      array.cells[frame.peek() as number] = value;
    },
  };
}

/** Writes the instructions that push a variable's operands. */
function reach(code: Code, node: Variable): Access {
  if (node.kind === 'element') {
    code.push(node.array, node.index);
    return elementAccess(code.machine);
  }
  if (node.kind === 'field') {
    if (node.target) code.push(node.target);
    return fieldAccess(code.machine, node.field, node.target !== null);
  }
  const { slot } = node.local;
  return {
    operands: 0,
    read: (frame) => frame.locals[slot] ?? null,
    write: (frame, value) => void (frame.locals[slot] = value),
  };
}

function replaceOperands(frame: Frame, count: number, value: Value): void {
  for (let left = count; left > 0; left--) frame.pop();
  frame.push(value);
}

export function writeRead(code: Code, node: Variable): void {
  const { operands, read } = reach(code, node);
  code.add((frame) => replaceOperands(frame, operands, read(frame)));
}

export function assigned({ rules }: Machine, value: Value, source: Expr): Value {
  return value instanceof JavaObject ? rules.assigned(value, source) : value;
}

export function writeAssign(code: Code, node: Of<Expr, 'assign'>): void {
  const { operands, write } = reach(code, node.target);
  code.push(node.value);
  code.add((frame) => {
    const value = assigned(code.machine, frame.pop(), node.value);
    write(frame, value);
    replaceOperands(frame, operands, value);
  });
}

export function writeUpdate(code: Code, node: Of<Expr, 'update'>): void {
  const { operands, read, write } = reach(code, node.target);
  code.add((frame) => {
    // One copy is the operand `current`, and the other is what `x++` gives.
    const before = read(frame);
    frame.stack.push(before, before);
  });
  code.push(node.value);
  code.add((frame) => {
    const after = frame.pop();
    const before = frame.pop();
    write(frame, after);
    replaceOperands(frame, operands, node.isPostfix ? before : after);
  });
}
