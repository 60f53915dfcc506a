// The grammar groups some operators wrongly: it reads `(a) - b` as a cast, and `-a++` as `(-a)++`.
// So a run of operators is laid out flat, and grouped again by Java's own precedence.
import { certain, unsupported } from '../problems.js';
import { literalOf } from './literals.js';
import type { Node } from './node.js';
import { modifiersOf, reject, valueTypeOf, variableOf } from './parts.js';
import type { Expression } from './syntax.js';
import { ASSIGNMENT } from './tokens.js';

/** Loosest first. */
const LEVELS = [
  '||',
  '&&',
  '|',
  '^',
  '&',
  '== !=',
  '< > <= >= instanceof',
  '<< >> >>>',
  '+ -',
  '* / %',
];
const PRECEDENCE = new Map(
  LEVELS.flatMap((signs, level) => signs.split(' ').map((sign) => [sign, level])),
);

export function hasOperator({ type }: Node): boolean {
  return /^(assignment|ternary|binary|instanceof|unary|update|cast)_expression$/.test(type);
}

/** Operands and signs in their order. A cast or an `instanceof` stands for its own sign and type. */
function layOut(node: Node, pieces: Node[]): Node[] {
  if (!hasOperator(node)) pieces.push(node);
  else if (node.type === 'instanceof_expression') layOut(node.get('left'), pieces).push(node);
  else if (node.type === 'cast_expression') {
    pieces.push(node);
    layOut(node.get('value'), pieces);
  } else for (const child of node.children) layOut(child, pieces);
  return pieces;
}

/** The `a.b` of `(a.b) - c`, which the grammar took for a type. */
function nameInBrackets(cast: Node): Expression {
  const [first, ...rest] = cast.get('type').tokens.filter(({ type }) => type !== '.');
  const { text, at } = certain(first);
  let inner: Expression = { kind: 'name', at, name: text };
  for (const part of rest) {
    if (part.type !== 'type_identifier') reject(part);
    inner = { kind: 'select', at: part.at, target: inner, name: part.text };
  }
  return { kind: 'group', at: cast.at, inner };
}

export function groupOperators(root: Node, operandOf: (node: Node) => Expression): Expression {
  const pieces = layOut(root, []);
  let position = 0;
  const peek = (): string => pieces[position]?.type ?? '';
  const take = (): Node => pieces[position++] ?? reject(certain(pieces.at(-1)));

  function assignment(): Expression {
    const target = conditional();
    if (!ASSIGNMENT.test(peek())) return target;
    const { type: operator, at } = take();
    return { kind: 'assign', at, operator, target, value: assignment() };
  }

  function conditional(): Expression {
    const test = binary(0);
    if (peek() !== '?') return test;
    const { at } = take();
    const then = assignment();
    take();
    return { kind: 'conditional', at, test, then, otherwise: conditional() };
  }

  function binary(loosest: number): Expression {
    let left = unary();
    for (;;) {
      const operator = peek().replace('_expression', '');
      const level = PRECEDENCE.get(operator) ?? -1;
      if (level < loosest) return left;
      const sign = take();
      left =
        operator === 'instanceof'
          ? instanceTest(left, sign)
          : { kind: 'binary', at: sign.at, operator, left, right: binary(level + 1) };
    }
  }

  function unary(): Expression {
    const piece = take();
    const { type: operator, at } = piece;
    if (operator === '++' || operator === '--') {
      return { kind: 'step', at, operator, target: unary(), isPostfix: false };
    }
    if (/^[-+!~]$/.test(operator)) {
      const operand: Expression =
        operator === '-' && peek() === 'decimal_integer_literal'
          ? steps({ kind: 'literal', at, literal: literalOf(take(), true) })
          : unary();
      return { kind: 'unary', at, operator, operand };
    }
    if (operator !== 'cast_expression') return steps(operandOf(piece));
    const type = piece.get('type');
    if (type.type.endsWith('identifier') && /^[-+]/.test(peek()))
      return steps(nameInBrackets(piece));
    if (piece.find('&')) unsupported(at, 'generics', '(A & B)');
    return { kind: 'cast', at, type: valueTypeOf(type), value: unary() };
  }

  function steps(target: Expression): Expression {
    if (peek() !== '++' && peek() !== '--') return target;
    const { type: operator, at } = take();
    return steps({ kind: 'step', at, operator, target, isPostfix: true });
  }

  const whole = assignment();
  const extra = pieces[position];
  return extra ? reject(extra) : whole;
}

function instanceTest(value: Expression, node: Node): Expression {
  const type = valueTypeOf(node.find('right') ?? reject(node.get('pattern')));
  const modifiers = { ...modifiersOf(node), words: new Set(node.find('final') ? ['final'] : []) };
  const binding = node.find('name') ? variableOf(modifiers, type, node) : null;
  return { kind: 'instanceof', at: node.get('instanceof').at, value, type, binding };
}
