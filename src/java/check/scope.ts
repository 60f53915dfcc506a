import { LIMITS } from '../limits.js';
import type { Expression, Modifiers, Statement, TypeName } from '../parse/syntax.js';
import { exceed, refuse, unsupported, type Place } from '../problems.js';
import { assignable } from './conversions.js';
import { BOOLEAN, type ClassInfo, type Method, type Type } from './model.js';
import type { Names } from './names.js';
import type { CheckRules } from './rules.js';
import type { Branch, Expr, Local, Stmt } from './tree.js';
import { settled } from './types.js';

/** A constant may wait for another, and that for a third, so this can pass the depth of any tree. */
const MAX_EXPRESSION_DEPTH = 650;

const MAX_METHOD_BYTES = 65_535;

/** What all the bodies of a program share while they are checked. */
export class Checker {
  private steps = 0;
  depth = 0;

  constructor(
    readonly rules: CheckRules,
    readonly expression: (scope: Scope, node: Expression) => Expr,
    readonly statement: (scope: Scope, node: Statement) => Stmt,
  ) {}

  /** Counts the work that grows faster than the source, such as trying overloads. */
  spend(steps: number, at: Place): void {
    if ((this.steps += steps) > LIMITS.steps) exceed(at, 'steps');
  }
}

/** A statement that a jump can leave. A switch with a value collects its results. */
export interface Enclosing {
  readonly node: Statement;
  readonly results?: Branch[];
}

/** The place in a method's body that is being checked. */
export class Scope {
  readonly owner: ClassInfo;
  readonly rules: CheckRules;
  /** Innermost last. */
  readonly enclosing: Enclosing[] = [];
  /** Whether these are the arguments of `this(…)` or `super(…)`, when there is no object yet. */
  isBeforeSuper = false;
  /** In an initialiser, its index among the members: later fields cannot be read yet. */
  position = Infinity;
  slots = 0;
  private nextSlot = 0;
  private bytes = 0;
  private readonly locals = new Map<string, Local>();
  private readonly visible: string[] = [];

  constructor(
    readonly checker: Checker,
    readonly names: Names,
    readonly method: Method,
  ) {
    this.owner = method.owner;
    this.rules = checker.rules;
  }

  get isStatic(): boolean {
    return this.method.flags.has('static');
  }

  /** Counts about how many bytes `javac` would write, and declines a method that may have too many. */
  grow(bytes: number, at: Place): void {
    if ((this.bytes += bytes) > MAX_METHOD_BYTES) unsupported(at, 'size', this.method.name);
  }

  /** Any expression, even a `void` one. */
  expression(node: Expression): Expr {
    this.grow(3, node.at);
    if (++this.checker.depth > MAX_EXPRESSION_DEPTH) exceed(node.at, 'nesting');
    try {
      return this.checker.expression(this, node);
    } finally {
      this.checker.depth--;
    }
  }

  /** A value whose type may still depend on where it goes. */
  argument(node: Expression): Expr {
    const value = this.expression(node);
    return value.type.kind === 'void' ? refuse(value.at, 'void-value') : value;
  }

  /** A value that stands on its own. */
  value(node: Expression): Expr {
    const value = this.argument(node);
    const type = settled(value.type);
    return type === value.type && !value.branches ? value : { ...value, type, branches: undefined };
  }

  valueAs(node: Expression, type: Type): Expr {
    return assignable(this.rules, this.argument(node), type);
  }

  condition(node: Expression): Expr {
    return this.valueAs(node, BOOLEAN);
  }

  statement(node: Statement): Stmt {
    return this.checker.statement(this, node);
  }

  typeOf(written: TypeName): Type {
    return this.names.typeOf(written);
  }

  /** The object that `name` needs. */
  self(at: Place, name: string): Expr {
    if (this.isStatic) refuse(at, 'needs-object', { name });
    if (this.isBeforeSuper) refuse(at, 'before-super', { name });
    return { kind: 'this', at, type: this.owner.type };
  }

  find(name: string): Local | undefined {
    return this.locals.get(name);
  }

  /** A variable that no name reaches until it is shown. */
  newLocal(type: Type, name = '', modifiers?: Modifiers): Local {
    this.names.checkAnnotations(modifiers?.annotations ?? [], false);
    this.slots = Math.max(this.slots, ++this.nextSlot);
    const isFinal = modifiers?.words.has('final') ?? false;
    return { name, type, slot: this.nextSlot - 1, isFinal, initial: null, isReassigned: false };
  }

  /** Makes variables visible until the end of the block. */
  show(locals: readonly Local[] = [], at: Place): void {
    this.checker.spend(locals.length, at);
    for (const local of locals) {
      if (this.locals.has(local.name)) refuse(at, 'duplicate', { name: local.name });
      this.locals.set(local.name, local);
      this.visible.push(local.name);
    }
  }

  /** Checks something with these variables visible. Those that it shows itself end with it. */
  showing<T>(locals: readonly Local[] | undefined, at: Place, check: () => T): T {
    const count = this.visible.length;
    this.show(locals, at);
    const result = check();
    for (const name of this.visible.splice(count)) this.locals.delete(name);
    return result;
  }

  /** Checks a block, whose slots are then free again. */
  block<T>(at: Place, check: () => T): T {
    const { nextSlot } = this;
    const result = this.showing([], at, check);
    this.nextSlot = nextSlot;
    return result;
  }

  inside<T>(enclosing: Enclosing, check: () => T): T {
    this.enclosing.push(enclosing);
    const result = check();
    this.enclosing.pop();
    return result;
  }
}
