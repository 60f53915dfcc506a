import { refuse, unsupported } from '../problems.js';
import { literalOf } from './literals.js';
import type { Node } from './node.js';
import { groupOperators, hasOperator } from './operators.js';
import {
  isNamed,
  nameOf,
  reject,
  rejectAny,
  typeOf,
  valueTypeOf,
  withDimensions,
} from './parts.js';
import type { Expression, Switch, TypeName } from './syntax.js';

/** Reads expressions. A `switch` holds statements, so somebody else reads that. */
export class ExpressionReader {
  constructor(private readonly switchOf: (node: Node) => Switch) {}

  readonly read = (node: Node): Expression => {
    const { at, type, text } = node;
    if (hasOperator(node)) return groupOperators(node, this.read);
    switch (type) {
      case 'identifier':
        return text === 'this' ? { kind: 'this', at } : { kind: 'name', at, name: text };
      case 'this':
        return { kind: 'this', at };
      case 'null_literal':
        return { kind: 'null', at };
      case 'true':
      case 'false':
      case 'string_literal':
      case 'decimal_integer_literal':
      case 'decimal_floating_point_literal':
        return { kind: 'literal', at, literal: literalOf(node, false) };
      case 'parenthesized_expression':
        return { kind: 'group', at, inner: this.read(node.child(1)) };
      case 'class_literal':
        return { kind: 'class', at: node.get('.').at, type: this.classNamed(node.child(0)) };
      case 'field_access': {
        const { text: name } = node.get('field');
        if (name === 'this') unsupported(at, 'inner-class', '.this');
        return { kind: 'select', at: node.child(-2).at, target: this.targetOf(node), name };
      }
      case 'array_access': {
        const [array, index] = [this.read(node.get('array')), this.read(node.get('index'))];
        if (array.kind === 'newArray') reject(node.get('['));
        return { kind: 'index', at: node.get('[').at, array, index };
      }
      case 'method_invocation':
        return this.call(node);
      case 'object_creation_expression':
        if (node.child(0).type !== 'new') unsupported(at, 'inner-class', '.new');
        rejectAny(node, 'class_body', 'type_arguments', 'marker_annotation', 'annotation');
        return { kind: 'new', at, type: this.created(node), args: this.argsOf(node) };
      case 'array_creation_expression':
        return this.newArray(node);
      case 'array_initializer':
        return { kind: 'arrayOf', at, type: null, items: node.items.map(this.read) };
      case 'switch_expression':
        return this.switchOf(node);
      case 'template_expression':
        return refuse(node.get('.').at, 'unexpected', { token: node.child(-1).text });
      default:
        return reject(node);
    }
  };

  private argsOf(node: Node): Expression[] {
    return node.get('arguments').items.map(this.read);
  }

  private classNamed(node: Node): TypeName {
    if (node.type === 'generic_type') reject(node);
    return typeOf(node);
  }

  private created(node: Node): TypeName {
    const name = node.get('type');
    if (/^(void|integral|floating_point|boolean)_type$/.test(name.type)) reject(name);
    const type = typeOf(name);
    return isNamed(type, 'var') ? refuse(type.at, 'bad-var') : type;
  }

  private targetOf(node: Node): Expression {
    const target = node.get('object');
    const word = node.find('super');
    if (!word) return this.read(target);
    if (node.all('super').length > 1) reject(node.child(2));
    return { kind: 'super', at: word.at, parent: word === target ? null : nameOf(target) };
  }

  private call(node: Node): Expression {
    rejectAny(node, 'type_arguments');
    const target = node.find('object') ? this.targetOf(node) : null;
    const { text, at } = node.get('name');
    const name = { text, at: target ? node.child(-3).at : at };
    return { kind: 'call', at: node.get('arguments').at, target, name, args: this.argsOf(node) };
  }

  private newArray(node: Node): Expression {
    const { at } = node;
    const type = withDimensions(valueTypeOf(node.get('type')), node);
    const items = node.find('value')?.items.map(this.read);
    if (items) return { kind: 'arrayOf', at, type, items };
    const sizes = node.all('dimensions_expr').map((size) => this.read(size.child(-2)));
    return { kind: 'newArray', at, type, sizes };
  }
}
