// What classes, statements and expressions have in common: types, modifiers and variables.
import { refuse, unsupported, type Construct } from '../problems.js';
import type { Node } from './node.js';
import type { Expression, Modifiers, Name, TypeName, Variable } from './syntax.js';

const LACKING: Record<string, readonly [Construct, string]> = {
  lambda_expression: ['lambda', '->'],
  method_reference: ['lambda', '::'],
  type_parameters: ['generics', '<T>'],
  type_arguments: ['generics', '<T>'],
  class_declaration: ['inner-class', 'class'],
  interface_declaration: ['inner-class', 'interface'],
  class_body: ['inner-class', 'new …() { }'],
  enum_declaration: ['syntax', 'enum'],
  record_declaration: ['syntax', 'record'],
  annotation_type_declaration: ['syntax', '@interface'],
  module_declaration: ['syntax', 'module'],
  permits: ['syntax', 'permits'],
  explicit_constructor_invocation: ['syntax', 'super /* … */ (…)'],
  annotated_type: ['syntax', '@'],
  receiver_parameter: ['syntax', 'this'],
  assert_statement: ['syntax', 'assert'],
  synchronized_statement: ['syntax', 'synchronized'],
  try_with_resources_statement: ['syntax', 'try (…)'],
};

/** Stops at a node that the engine lacks, or that the grammar allows and Java 17 does not. */
export function reject(node: Node): never {
  const lacking = LACKING[node.type];
  if (lacking) unsupported(node.at, ...lacking);
  refuse(node.at, 'unexpected', { token: node.tokens[0]?.text ?? '' });
}

export function rejectAny(node: Node, ...names: string[]): void {
  for (const name of names) node.all(name).forEach(reject);
}

export function nameOf(node: Node): Name {
  return { text: node.tokens.map(({ text }) => text).join(''), at: node.at };
}

/** Adds an array type for each `[]` or `[n]` among a node's children. */
export function withDimensions(type: TypeName, node: Node): TypeName {
  const brackets = node.all('dimensions').flatMap(({ children }) => children);
  const opening = brackets.filter((bracket) => bracket.type === '[');
  if (opening.length > 100) unsupported(node.at, 'syntax', '[][]…');
  return opening.reduce<TypeName>((element, { at }) => ({ kind: 'array', at, element }), type);
}

export function typeOf(node: Node): TypeName {
  const { at } = node;
  switch (node.type) {
    case 'array_type':
      return withDimensions(valueTypeOf(node.get('element')), node);
    case 'generic_type': {
      const args = node.get('type_arguments').items.map(valueTypeOf);
      return { kind: 'named', at, name: nameOf(node.child(0)).text, args };
    }
    case 'wildcard':
      return node.children.length > 1 ? unsupported(at, 'generics', '?') : { kind: 'wildcard', at };
    case 'annotated_type':
      return reject(node);
    default:
      return { kind: 'named', at, name: nameOf(node).text, args: null };
  }
}

export function isNamed(type: TypeName, name: string): boolean {
  return type.kind === 'named' && type.name === name;
}

/** A type where neither `void`, `var` nor `<>` may stand. */
export function valueTypeOf(node: Node): TypeName {
  const type = typeOf(node);
  if (isNamed(type, 'void')) reject(node);
  if (isNamed(type, 'var')) refuse(node.at, 'bad-var');
  if (type.kind === 'named' && type.args?.length === 0)
    refuse(type.at, 'unexpected', { token: '>' });
  return type;
}

function annotationOf(node: Node): Name {
  const { text, at } = nameOf(node.get('name'));
  const args = node.find('arguments');
  if (args && (text !== 'SuppressWarnings' || !/^\("[\w-]*"\)$/.test(nameOf(args).text))) {
    unsupported(node.at, 'syntax', `@${text}(…)`);
  }
  return { text: args ? `${text}()` : text, at: text === 'Override' ? node.at : at };
}

export function modifiersOf(declaration: Node): Modifiers {
  const words = new Set<string>();
  const annotations: Name[] = [];
  for (const node of declaration.find('modifiers')?.children ?? []) {
    const { type: modifier, at } = node;
    if (modifier.endsWith('annotation')) annotations.push(annotationOf(node));
    else if (/sealed|native|strictfp/.test(modifier)) unsupported(at, 'syntax', modifier);
    else if (words.has(modifier)) refuse(at, 'bad-modifier', { modifier });
    else words.add(modifier);
  }
  return { words, annotations };
}

/** @param declarator The node with the name, and any `[]` after it. */
export function variableOf(
  modifiers: Modifiers,
  type: TypeName,
  declarator: Node,
  value: Expression | null = null,
): Variable {
  const { text: name, at } = declarator.get('name');
  return { at, modifiers, type: withDimensions(type, declarator), name, value };
}
