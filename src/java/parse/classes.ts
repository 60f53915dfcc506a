import { refuse, unsupported } from '../problems.js';
import type { Node } from './node.js';
import {
  modifiersOf,
  nameOf,
  reject,
  rejectAny,
  typeOf,
  valueTypeOf,
  variableOf,
  withDimensions,
} from './parts.js';
import { blockOf, statementsOf, variablesOf } from './statements.js';
import type { ClassSyntax, Member, Name, Statement, TypeName, Unit, Variable } from './syntax.js';

const NOT_CLASS_NAMES = /^(var|yield|record|sealed|permits)$/;

function typeOrVoid(node: Node): TypeName {
  return node.type === 'void_type' ? typeOf(node) : valueTypeOf(node);
}

function parameterOf(node: Node, index: number, all: readonly Node[]): Variable {
  const modifiers = modifiersOf(node);
  const modifier = [...modifiers.words].find((word) => word !== 'final');
  if (modifier) refuse(node.at, 'bad-modifier', { modifier });
  if (node.find('void_type')) rejectAny(node, 'dimensions');
  if (node.type === 'formal_parameter')
    return variableOf(modifiers, typeOrVoid(node.get('type')), node);
  if (node.type !== 'spread_parameter') reject(node);
  const declarator = node.get('variable_declarator');
  if (index < all.length - 1 || declarator.children.length > 1) reject(node.get('...'));
  const element = valueTypeOf(node.child(node.find('modifiers') ? 1 : 0));
  return variableOf(modifiers, { kind: 'array', at: node.at, element }, declarator);
}

function methodOf(node: Node, owner: Node): Member {
  rejectAny(node, 'type_parameters');
  const modifiers = modifiersOf(node);
  const { text: name, at } = node.get('name');
  if (name === 'this' || name === 'super') reject(node.get('name'));
  const type = node.find('type');
  if (!type && name !== owner.get('name').text) refuse(at, 'no-return-type', { name });
  if (type?.type === 'void_type') rejectAny(node, 'dimensions');

  const result = type ? withDimensions(typeOrVoid(type), node) : null;
  const params = node.get('parameters').items;
  const body = node.find('body');
  return {
    kind: 'method',
    at,
    modifiers,
    result,
    name,
    params: params.map(parameterOf),
    isVarargs: params.at(-1)?.type === 'spread_parameter',
    throws:
      node.children
        .findLast((child) => child.type === 'throws')
        ?.items.slice(1)
        .map(valueTypeOf) ?? [],
    body: body?.child(0).text === '{' ? blockOf(body) : null,
  };
}

function membersOf(node: Node, owner: Node): Member[] {
  const { at } = node;
  switch (node.type) {
    case ';':
      return [];
    case 'field_declaration':
    case 'constant_declaration':
      return variablesOf(node, valueTypeOf(node.get('type'))).map((variable) => {
        if (node.type === 'constant_declaration' && !variable.value) {
          refuse(variable.at, 'expected', { token: '=' });
        }
        return { kind: 'field', at: variable.at, variable };
      });
    case 'method_declaration':
    case 'constructor_declaration':
      return [methodOf(node, owner)];
    case 'block':
      return [{ kind: 'initializer', at, isStatic: false, body: blockOf(node) }];
    case 'static_initializer':
      return [{ kind: 'initializer', at, isStatic: true, body: { ...blockOf(node.child(1)), at } }];
    case 'compact_constructor_declaration':
      return refuse(node.get('name').at, 'expected', { token: '(' });
    default:
      return reject(node);
  }
}

function classOf(node: Node): ClassSyntax {
  rejectAny(node, 'type_parameters', 'permits');
  const isInterface = node.type === 'interface_declaration';
  const modifiers = modifiersOf(node);
  const name = node.get('name');
  if (NOT_CLASS_NAMES.test(name.text)) reject(name);
  const parent = node.find('superclass')?.child(1);
  const interfaces = node.find(isInterface ? 'extends_interfaces' : 'interfaces')?.child(1);
  return {
    at: node.get(isInterface ? 'interface' : 'class').at,
    modifiers,
    isInterface,
    name: name.text,
    parent: parent ? valueTypeOf(parent) : null,
    interfaces: interfaces?.items.map(valueTypeOf) ?? [],
    members: node.get('body').items.flatMap((member) => membersOf(member, node)),
  };
}

/** What a `package` or an `import` line names. */
function pathOf(node: Node): Name {
  if (node.find('static')) unsupported(node.at, 'syntax', 'import static');
  if (!/^(package|import)$/.test(node.child(0).type)) reject(node);
  const parts = node.children.slice(1, -1).map((part) => nameOf(part).text);
  return { text: parts.join(''), at: node.at };
}

/** @param mayBeLoose Whether statements may follow the classes, as they may if there is no `main`. */
export function unitOf(root: Node, mayBeLoose: boolean): Omit<Unit, 'words'> {
  const imports: Name[] = [];
  const classes: ClassSyntax[] = [];
  const loose: Statement[] = [];
  let packageName: Name | null = null;
  for (const node of root.children) {
    const isHead = classes.length + loose.length === 0;
    if (node.type === 'package_declaration' && node === root.child(0)) packageName = pathOf(node);
    else if (node.type === 'import_declaration' && isHead) {
      if (!pathOf(node).text.includes('.')) refuse(node.at, 'expected', { token: '.' });
      imports.push(pathOf(node));
    } else if (node.type === 'class_declaration' || node.type === 'interface_declaration') {
      if (loose[0]) refuse(loose[0].at, 'class-after-statements');
      classes.push(classOf(node));
    } else if (/^(enum|record|annotation_type|module|import|package)_decl/.test(node.type))
      reject(node);
    else if (node.type === ';') continue;
    else if (!mayBeLoose || node.type === 'method_declaration') {
      refuse((node.children[node.find('modifiers') ? 1 : 0] ?? node).at, 'outside-class');
    } else loose.push(...statementsOf([node]));
  }
  return { package: packageName, imports, classes, loose };
}
