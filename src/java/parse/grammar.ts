// The one file that speaks to tree-sitter.
import { createRequire } from 'node:module';
import { Language, Parser, type Tree, type TreeCursor } from 'web-tree-sitter';
import { certain, exceed } from '../problems.js';
import { Node } from './node.js';
import type { Token } from './tokens.js';

/** Room for 100 nested statements of any kind, or for a chain of some 500 operators. */
const MAX_TREE_DEPTH = 600;

/** These only choose the quicker way to a result, and never change it. */
const PATIENCE_MS = 30;
const CHARACTERS_PER_MS = 500;

export class Grammar {
  private constructor(private readonly parser: Parser) {}

  static async load(): Promise<Grammar> {
    await Parser.init();
    const language = await Language.load(createRequire(import.meta.url).resolve('#java-grammar'));
    return new Grammar(new Parser().setLanguage(language));
  }

  /** The tree of a scanned text, or null if it does not follow the grammar. */
  parse(plain: string, tokens: readonly Token[]): Node | null {
    // The parser does not always admit that it is recovering. If it is slow, its log decides.
    const late = performance.now() + PATIENCE_MS + plain.length / CHARACTERS_PER_MS;
    let isLate = false;
    let tree = this.parseUntil(
      plain,
      ({ hasError }) => hasError || (isLate = performance.now() > late),
    );
    if (isLate && this.firstMisfit(plain, tokens) === tokens.length)
      tree = this.parseUntil(plain, ({ hasError }) => hasError);
    const cursor = tree && !tree.rootNode.hasError ? tree.walk() : null;
    try {
      return cursor && copy(cursor, tokens);
    } finally {
      cursor?.delete();
      tree?.delete();
    }
  }

  /**
   * The index of the first token that cannot follow those before it. A recovered tree only says
   * which repair was cheapest, which may be lines away, so this reads the parser's log instead.
   */
  firstMisfit(plain: string, tokens: readonly Token[]): number {
    const readAsName = new Map<number, boolean>();
    let next = 0;
    let furthest = 0;
    let isName = false;
    let failed = false;
    this.parser.setLogger((message) => {
      if (failed) return;
      if (message.startsWith('process version')) {
        const offset = Number(message.slice(message.lastIndexOf(':') + 1)) / 2;
        while (next > 0 && certain(tokens[next - 1]).start >= offset) next--;
        while ((tokens[next]?.start ?? Infinity) < offset) next++;
        furthest = Math.max(furthest, next);
      } else if (message.startsWith('lexed_lookahead'))
        isName = message.includes('sym:identifier,');
      else if (message.startsWith('switch from_keyword')) isName = true;
      else if (message.startsWith('shift') && readAsName.get(next) !== false)
        readAsName.set(next, isName);
      failed = message.startsWith('resume version');
    });
    const tree = this.parseUntil(plain, () => failed);
    const names = new Set(
      failed
        ? []
        : tree?.rootNode.descendantsOfType('identifier').map(({ startIndex }) => startIndex),
    );
    tree?.delete();
    this.parser.setLogger(null);
    const keyword = tokens.findIndex(
      ({ isKeyword, start }, at) => isKeyword && (readAsName.get(at) || names.has(start)),
    );
    return keyword === -1 ? furthest : keyword;
  }

  /** Stops before the parser's recovery from errors, which is slow on hostile text. */
  private parseUntil(plain: string, stop: (state: { hasError: boolean }) => boolean): Tree | null {
    this.parser.reset();
    return this.parser.parse(plain, null, { progressCallback: stop });
  }
}

/** Null if the grammar took a keyword for a name, as it does wherever the keyword does not fit. */
function copy(cursor: TreeCursor, tokens: readonly Token[]): Node | null {
  const root = new Node('program', null, certain(tokens[0]).at, '');
  const parents = [root];
  let index = 0;
  for (let more = cursor.gotoFirstChild(); more;) {
    const { nodeType: type, currentFieldName: role, startIndex } = cursor;
    while ((tokens[index + 1]?.start ?? Infinity) <= startIndex) index++;
    const { text, at, isKeyword } = certain(tokens[index]);
    if (type.endsWith('identifier') && isKeyword) return null;
    const isToken = type === 'string_literal' || !cursor.gotoFirstChild();
    const node = new Node(type === '|' ? text : type, role, at, isToken ? text : '');
    certain(parents.at(-1)).children.push(node);
    if (!isToken && parents.push(node) > MAX_TREE_DEPTH) exceed(at, 'nesting');
    while (isToken && more && !cursor.gotoNextSibling()) {
      parents.pop();
      more = parents.length > 0 && cursor.gotoParent();
    }
  }
  return root;
}
