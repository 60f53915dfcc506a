// The instructions for each kind of statement, and for a whole method.
import type { Method } from '../check/model.js';
import type { Constant, Expr, Stmt, Switch, Target } from '../check/tree.js';
import type { Of } from '../parse/syntax.js';
import { certain } from '../problems.js';
import { Code, newLabel } from './code.js';
import { writeExpression } from './expressions.js';
import type { Guard, Instruction, Label } from './frame.js';
import type { Machine } from './machine.js';
import type { BuildStep } from './rules.js';
import type { JavaString, Throwable } from './values.js';
import { assigned } from './variables.js';

function writeAll(code: Code, nodes: readonly Stmt[]): void {
  for (const node of nodes) writeStatement(code, node);
}

function writeEffect(code: Code, node: Expr): void {
  code.push(node);
  code.add((frame) => frame.pop());
}

function writeJump(code: Code, target: Target, to: 'end' | 'again', result?: Expr): void {
  const landing = certain(code.landings.get(target));
  if (result) code.push(result);
  code.add((frame) => {
    const carried = frame.popMany(result ? 1 : 0);
    frame.leave(landing.guards, () => {
      frame.stack.push(...carried);
      frame.next = landing[to].index;
    });
  });
}

function writeLoop(code: Code, { id, test, testsFirst, body, updates }: Of<Stmt, 'loop'>): void {
  code.target(id, ({ end, again }) => {
    const top = newLabel();
    const writeTest = (): void => {
      code.line = test.at;
      code.jumpUnless(test, end);
    };
    code.mark(top);
    if (testsFirst) writeTest();
    writeStatement(code, body);
    code.mark(again);
    writeAll(code, updates);
    if (!testsFirst) writeTest();
    code.jump(top);
  });
}

function writeSwitch(code: Code, { id, selector, cases }: Switch): void {
  const { machine } = code;
  code.target(id, ({ end }) => {
    const starts = new Map<Constant | undefined, Label>();
    code.push(selector);
    code.add((frame) => {
      const value = frame.pop();
      const key = typeof value === 'object' ? machine.follow<JavaString>(value).text : value;
      if (typeof key === 'string') machine.meter.work(key.length);
      frame.next = (starts.get(key) ?? starts.get(undefined) ?? end).index;
    });
    for (const { labels, isArrow, body } of cases) {
      const start = newLabel();
      code.mark(start);
      for (const label of labels.length > 0 ? labels : [undefined]) starts.set(label, start);
      writeAll(code, body);
      if (isArrow) code.jump(end);
    }
  });
}

/** Writes something under a guard, and then a jump past the guard's own code. */
function writeGuarded(code: Code, guard: Guard, end: Label, write: () => void): void {
  const depth = code.guards++;
  code.add((frame) => frame.guards.push({ guard, height: frame.stack.length }));
  write();
  code.guards--;
  code.add((frame) => frame.leave(depth, () => (frame.next = end.index)));
}

function writeTry(code: Code, node: Of<Stmt, 'try'>): void {
  const { last } = node;
  const end = newLabel();
  if (last) {
    const guard = { last: newLabel() };
    writeGuarded(code, guard, end, () => writeTry(code, { ...node, last: null }));
    code.mark(guard.last);
    writeStatement(code, last);
    code.add((frame) => frame.endFinally(guard));
  } else {
    const catches = node.catches.map((clause) => ({ ...clause, label: newLabel() }));
    writeGuarded(code, { catches }, end, () => writeStatement(code, node.body));
    for (const { label, local, body } of catches) {
      code.mark(label);
      code.add((frame) => (frame.locals[local.slot] = frame.pop()));
      writeStatement(code, body);
      code.jump(end);
    }
  }
  code.mark(end);
}

function writeStatement(code: Code, node: Stmt): void {
  const { machine } = code;
  code.line = node.at;
  switch (node.kind) {
    case 'block':
      return writeAll(code, node.body);
    case 'declare': {
      const { local, value } = node;
      if (!value) return;
      code.push(value);
      return code.add((frame) => {
        // The hidden variables of a for-each are no assignment that anyone wrote.
        frame.locals[local.slot] = local.name ? assigned(machine, frame.pop(), value) : frame.pop();
      });
    }
    case 'expression':
      return writeEffect(code, node.value);
    case 'if':
      code.line = node.test.at;
      return code.either(
        node.test,
        () => writeStatement(code, node.then),
        () => node.otherwise && writeStatement(code, node.otherwise),
      );
    case 'loop':
      return writeLoop(code, node);
    case 'switch':
      return writeSwitch(code, node);
    case 'labeled':
      return code.target(node.id, () => writeStatement(code, node.body));
    case 'break':
      return writeJump(code, node.target, 'end');
    case 'continue':
      return writeJump(code, node.target, 'again');
    case 'yield':
      return writeJump(code, node.target, 'end', node.result.value);
    case 'return':
      if (!node.value) return writeJump(code, code, 'end');
      code.push(node.value);
      return code.add((frame) => {
        const value = frame.pop();
        frame.leave(0, () => machine.finish(value));
      });
    case 'throw':
      code.push(node.value);
      code.line = node.at;
      return code.add((frame) => machine.throw(machine.follow<Throwable>(frame.pop())));
    case 'try':
      return writeTry(code, node);
  }
}

/** The instructions of a method that has a body. A `return` with no value jumps to the body's end. */
export function instructionsOf(machine: Machine, method: Method): readonly Instruction[] {
  const { first, statements, end } = certain(method.body);
  const { owner, kind } = method;
  const code = new Code(machine, certain(method.at), writeExpression, writeSwitch);
  const parts: Record<BuildStep, () => void> = {
    parent: () => first && writeEffect(code, first),
    fields() {
      const fields = owner.instanceInitializer;
      if (!fields) return;
      const target: Expr = { kind: 'this', at: certain(method.at), type: owner.type };
      writeEffect(code, {
        ...target,
        kind: 'call',
        method: fields,
        via: 'this',
        from: owner,
        target,
        args: [],
      });
    },
    body: () => code.target(code, () => writeAll(code, statements)),
  };
  // After `this(…)` the other constructor has seen to the parent and the fields.
  const buildsObject = kind === 'constructor' && first?.via !== 'this';
  for (const step of buildsObject ? machine.rules.buildSteps(owner) : (['parent', 'body'] as const))
    parts[step]();
  code.line = end;
  code.add(() => machine.finish(null));
  return code.instructions;
}
