import { certain, type Place } from '../problems.js';

/** A node of the grammar's tree, copied out of WebAssembly's memory. */
export class Node {
  readonly children: Node[] = [];

  constructor(
    /** The grammar's name for it, or the text of a keyword or a sign. */
    readonly type: string,
    /** What it is to its parent, such as `condition`. */
    readonly role: string | null,
    readonly at: Place,
    /** Empty unless it is a single token. */
    readonly text: string,
  ) {}

  /** The first child with this role or type. */
  find(name: string): Node | undefined {
    return this.children.find(({ role, type }) => role === name || type === name);
  }

  /** A child that the grammar requires. */
  get(name: string): Node {
    return certain(this.find(name));
  }

  all(name: string): Node[] {
    return this.children.filter(({ role, type }) => role === name || type === name);
  }

  child(index: number): Node {
    return certain(this.children.at(index));
  }

  /** The children without brackets and commas. */
  get items(): Node[] {
    return this.children.filter(({ type }) => type.length > 1 || !'(){}<>,'.includes(type));
  }

  get tokens(): Node[] {
    return this.text ? [this] : this.children.flatMap((child) => child.tokens);
  }
}
