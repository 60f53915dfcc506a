import { refuse } from '../problems.js';
import { ExpressionReader } from './expressions.js';
import type { Node } from './node.js';
import {
  isNamed,
  modifiersOf,
  reject,
  rejectAny,
  typeOf,
  valueTypeOf,
  variableOf,
} from './parts.js';
import type { Block, Catch, Expression, Statement, Switch, TypeName, Variable } from './syntax.js';

const expressionOf = new ExpressionReader((node) => switchOf(node, true)).read;

/** Each variable of a declaration such as `int a = 1, b[];`. */
export function variablesOf(node: Node, type: TypeName): Variable[] {
  const modifiers = modifiersOf(node);
  return node.all('declarator').map((declarator) => {
    const value = declarator.find('value');
    return variableOf(modifiers, type, declarator, value && expressionOf(value));
  });
}

/** The type of a local variable, whose only modifier can be `final`. */
function localTypeOf(node: Node): TypeName {
  const words = node.find('modifiers')?.children ?? [];
  const odd = words.find(({ type }) => !/final|annotation/.test(type));
  // `javac` takes a statement that starts with `abstract` for a class, and stops after the word.
  const startsWrong = odd === words[0] && odd?.type !== 'abstract';
  const place = startsWrong
    ? odd
    : odd === words[0]
      ? node.get('type')
      : (node.find('declarator') ?? node.find('name'));
  if (odd) refuse((place ?? odd).at, 'bad-modifier', { modifier: odd.type });
  const type = typeOf(node.get('type'));
  return isNamed(type, 'var') ? type : valueTypeOf(node.get('type'));
}

function declarationsOf(node: Node): Statement[] {
  const type = localTypeOf(node);
  return variablesOf(node, type).map((variable, index) => {
    const { at } = variable;
    if (isNamed(type, 'var') && (index > 0 || variable.type !== type)) {
      refuse(index > 0 ? type.at : at, 'bad-var');
    }
    return { kind: 'declare', at, variable };
  });
}

/** To `javac` a statement that starts `List <` is a declaration, whatever follows. */
function refuseBrokenType(node: Node): void {
  let first = node;
  while (first.children.length > 1 && first.child(1).type !== '<') first = first.child(0);
  if (
    first.type !== 'binary_expression' ||
    !/^(identifier|field_access)$/.test(first.child(0).type)
  )
    return;
  const { tokens } = node;
  const end = tokens.findIndex(({ type }) => !/^(identifier|[.,<]|>+)$/.test(type));
  const misfit = tokens[end];
  if (misfit) refuse((tokens[end - 1] ?? misfit).at, 'unexpected', { token: misfit.text });
}

function effectOf(node: Node): Statement {
  if (node.type === 'switch_expression') return switchOf(node, false);
  refuseBrokenType(node);
  const value = expressionOf(node);
  if (
    value.kind === 'call' &&
    !value.target &&
    (value.name.text === 'this' || value.name.text === 'super')
  ) {
    return {
      kind: 'construct',
      at: node.at,
      bracket: value.at,
      target: value.name.text,
      args: value.args,
    };
  }
  if (!/^(assign|step|call|new)$/.test(value.kind)) refuse(value.at, 'not-a-statement');
  return { kind: 'expression', at: node.at, value };
}

export function statementsOf(nodes: readonly Node[]): Statement[] {
  return nodes.flatMap((node) => {
    if (node.type === 'local_variable_declaration') return declarationsOf(node);
    // The grammar takes the empty statement in `switch (…) { … };` for the end of the switch.
    const hasEmpty = node.type === 'expression_statement' && node.find('switch_expression');
    return hasEmpty ? node.children.map(statementOf) : statementOf(node);
  });
}

export function blockOf(node: Node): Block {
  return { kind: 'block', at: node.at, end: node.child(-1).at, body: statementsOf(node.items) };
}

function labelsOf(label: Node): Expression[] {
  rejectAny(label, 'pattern', 'guard');
  return label.items.slice(1).map(expressionOf);
}

function switchOf(node: Node, hasValue: boolean): Switch {
  const selector = expressionOf(node.get('condition'));
  const cases = node.get('body').items.flatMap((group) => {
    const isArrow = group.type === 'switch_rule';
    const labels = group
      .all('switch_label')
      .map((label) => ({ at: label.at, labels: labelsOf(label) }));
    const nodes = group.children.slice(2 * labels.length);
    const value = hasValue && isArrow ? group.find('expression_statement')?.child(0) : undefined;
    if (isArrow && !value && group.find('expression_statement')?.find('switch_expression'))
      refuse(group.child(-1).at, 'not-a-statement');
    const body: Statement[] = value
      ? [{ kind: 'yield', at: value.at, value: expressionOf(value) }]
      : statementsOf(nodes);
    return labels.map((label) => ({
      ...label,
      isArrow,
      body: label === labels.at(-1) ? body : [],
    }));
  });
  return { kind: 'switch', at: node.at, end: node.get('body').child(-1).at, selector, cases };
}

function catchOf(node: Node): Catch {
  const parameter = node.get('catch_formal_parameter');
  const names = parameter.get('catch_type');
  const types = names.children.filter(({ type }) => type !== '|').map(valueTypeOf);
  const variable = variableOf(modifiersOf(parameter), valueTypeOf(names.child(0)), parameter);
  const modifier = [...variable.modifiers.words].find((word) => word !== 'final');
  if (modifier) refuse(parameter.at, 'bad-modifier', { modifier });
  if (parameter.find('dimensions')) reject(parameter.get('dimensions'));
  return { at: node.at, types, variable, body: blockOf(node.get('body')) };
}

function loopOf(node: Node): Statement {
  const setup = node
    .all('init')
    .flatMap((part) => (part.find('declarator') ? declarationsOf(part) : effectOf(part)));
  const condition = node.find('condition');
  const test = condition ? expressionOf(condition) : null;
  const updates = node.all('update').map(effectOf);
  return { kind: 'loop', at: node.at, setup, test, updates, body: statementOf(node.get('body')) };
}

function statementOf(node: Node): Statement {
  const { at } = node;
  switch (node.type) {
    case ';':
      return { kind: 'block', at, end: at, body: [] };
    case 'block':
      return blockOf(node);
    case 'local_variable_declaration':
      return refuse(node.get('declarator').at, 'declaration-needs-block');
    case 'expression_statement':
      return effectOf(node.child(0));
    case 'switch_expression':
      return switchOf(node, false);
    case 'if_statement': {
      const test = expressionOf(node.get('condition'));
      const then = statementOf(node.get('consequence'));
      const other = node.find('alternative');
      return { kind: 'if', at, test, then, otherwise: other ? statementOf(other) : null };
    }
    case 'while_statement':
    case 'for_statement':
      return loopOf(node);
    case 'do_statement': {
      const body = statementOf(node.get('body'));
      return { kind: 'do', at, body, test: expressionOf(node.get('condition')) };
    }
    case 'enhanced_for_statement': {
      const variable = variableOf(modifiersOf(node), localTypeOf(node), node);
      const items = expressionOf(node.get('value'));
      return { kind: 'forEach', at, variable, items, body: statementOf(node.get('body')) };
    }
    case 'labeled_statement':
      return { kind: 'labeled', at, label: node.child(0).text, body: statementOf(node.child(2)) };
    case 'break_statement':
      return { kind: 'break', at, label: node.find('identifier')?.text ?? null };
    case 'continue_statement':
      return { kind: 'continue', at, label: node.find('identifier')?.text ?? null };
    case 'yield_statement':
      return { kind: 'yield', at, value: expressionOf(node.child(1)) };
    case 'return_statement':
      return {
        kind: 'return',
        at,
        value: node.children.length > 2 ? expressionOf(node.child(1)) : null,
      };
    case 'throw_statement':
      return { kind: 'throw', at, value: expressionOf(node.child(1)) };
    case 'try_statement': {
      const body = blockOf(node.get('body'));
      const catches = node.all('catch_clause').map(catchOf);
      const last = node.find('finally_clause')?.child(1);
      return { kind: 'try', at, body, catches, last: last ? blockOf(last) : null };
    }
    default:
      return reject(node);
  }
}
