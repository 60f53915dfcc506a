// Follows the paths through an expression: what it reads, assigns and may throw.
import { refuse } from '../problems.js';
import { BOOLEAN } from './model.js';
import { DEAD, join, type Paths, type State } from './paths.js';
import type { Expr, Variable } from './tree.js';

/** The operands that an expression always evaluates, in their order. */
function operandsOf(node: Expr): readonly Expr[] {
  switch (node.kind) {
    case 'field':
      return node.target ? [node.target] : [];
    case 'element':
      return [node.array, node.index];
    case 'length':
    case 'copyArray':
      return [node.array];
    case 'operation':
      return node.operands;
    case 'same':
      return [node.left, node.right];
    case 'concat':
      return node.parts;
    case 'box':
    case 'unbox':
    case 'cast':
    case 'instanceof':
      return [node.operand];
    case 'call':
      return node.target ? [node.target, ...node.args] : node.args;
    case 'new':
      return node.args;
    case 'newArray':
      return node.sizes;
    case 'arrayOf':
      return node.items;
    default:
      return [];
  }
}

/** A local variable, or a final field that is waiting for its value. */
function tracked(paths: Paths, node: Expr): { name: string; bit: bigint; isFinal: boolean } | null {
  if (node.kind === 'local')
    return { name: node.local.name, bit: paths.bitOf(node.local), isFinal: node.local.isFinal };
  const bit = node.kind === 'field' && node.isOwn && paths.finals.get(node.field);
  return bit ? { name: node.field.name, bit, isFinal: true } : null;
}

function write(paths: Paths, target: Variable): void {
  const variable = tracked(paths, target);
  if (!variable) return;
  const { name, bit, isFinal } = variable;
  const { isAlive, assigned, unassigned } = paths.state;
  if (isFinal && !(unassigned & bit))
    paths.note('assignment', () => refuse(target.at, 'final-assigned', { name }));
  if (isFinal) paths.touched |= bit;
  paths.state = {
    isAlive,
    assigned: assigned | bit,
    unassigned: isFinal ? unassigned & ~bit : unassigned,
  };
}

/** The states after a condition, when it is true and when it is false. */
export function followCondition(paths: Paths, node: Expr): [ifTrue: State, ifFalse: State] {
  const from = (state: State, next: Expr): [State, State] => {
    paths.state = state;
    return followCondition(paths, next);
  };
  if (node.kind === 'constant') {
    // Under `if (false)` anything counts as assigned, yet the statement counts as reachable.
    const never = { ...DEAD, isAlive: paths.state.isAlive };
    return node.value ? [paths.state, never] : [never, paths.state];
  }
  if (node.kind === 'switch') return paths.switchValue(paths, node);
  if (node.kind === 'not') {
    const [ifTrue, ifFalse] = followCondition(paths, node.operand);
    return [ifFalse, ifTrue];
  }
  if (node.kind === 'logical') {
    const [leftTrue, leftFalse] = followCondition(paths, node.left);
    const [ifTrue, ifFalse] = from(node.isAnd ? leftTrue : leftFalse, node.right);
    return node.isAnd ? [ifTrue, join(leftFalse, ifFalse)] : [join(leftTrue, ifTrue), ifFalse];
  }
  if (node.kind === 'conditional' && node.type === BOOLEAN) {
    const [ifTrue, ifFalse] = followCondition(paths, node.test);
    const [then, otherwise] = [from(ifTrue, node.then.value), from(ifFalse, node.otherwise.value)];
    return [join(then[0], otherwise[0]), join(then[1], otherwise[1])];
  }
  followValue(paths, node);
  return [paths.state, paths.state];
}

export function followValue(paths: Paths, node: Expr): void {
  switch (node.kind) {
    case 'not':
    case 'logical':
    case 'switch':
      paths.state = join(...followCondition(paths, node));
      return;
    case 'conditional': {
      const [ifTrue, ifFalse] = followCondition(paths, node.test);
      paths.state = ifTrue;
      followValue(paths, node.then.value);
      const afterThen = paths.state;
      paths.state = ifFalse;
      followValue(paths, node.otherwise.value);
      paths.state = join(afterThen, paths.state);
      return;
    }

    case 'assign':
    case 'update':
      for (const read of node.kind === 'update' ? [node.target] : operandsOf(node.target))
        followValue(paths, read);
      followValue(paths, node.value);
      return write(paths, node.target);
    default:
      return followPlain(paths, node);
  }
}

function followPlain(paths: Paths, node: Expr): void {
  for (const operand of operandsOf(node)) followValue(paths, operand);
  if (node.kind === 'call' || node.kind === 'new') paths.raise(node.at, node.method.throws);
  if (node.kind === 'instanceof' && node.binding) paths.declare(node.binding, true);
  const variable = tracked(paths, node);
  if (variable && !(paths.state.assigned & variable.bit)) {
    paths.note('assignment', () => refuse(node.at, 'unassigned', { name: variable.name }));
  }
}
