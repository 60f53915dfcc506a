import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, Visitor } from '@fluent/syntax';
import ts from 'typescript';

const KEY = /^[a-z]+(-[a-z\d]+)+(\.[a-z-]+)?$/;
/** The calls whose first argument is a key, and whose second holds its values. */
const TAKES_KEY = /^(t|t\.plain|phrase|\w*Refusal)$/;

function walk(entry, visit) {
  Object.assign(new Visitor(), visit).visit(entry);
}

/** Each key of a language's folder, with the names of the values that it uses. */
export function readCatalogue(folder) {
  const keys = new Map();
  for (const file of readdirSync(folder)) {
    for (const entry of parse(readFileSync(join(folder, file), 'utf8'), {}).body) {
      if (entry.type === 'Junk') throw new Error(`${file} is not Fluent at: ${entry.content}`);
      if (entry.type !== 'Message') continue;
      const attributes = entry.attributes.map(({ id, value }) => [`.${id.name}`, value]);
      for (const [suffix, pattern] of [['', entry.value], ...attributes]) {
        const key = entry.id.name + suffix;
        if (keys.has(key)) throw new Error(`${key} is defined twice.`);
        if (!pattern) continue;
        keys.set(key, new Set());
        walk(pattern, { visitVariableReference: ({ id }) => keys.get(key).add(id.name) });
      }
    }
  }
  return keys;
}

export function readSources(...folders) {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((path) => path.endsWith('.ts'))
    .map((path) => ({ path: path.replaceAll('\\', '/'), text: readFileSync(path, 'utf8') }));
}

/** Calls `visit` on each node, and on its children unless that returns false. */
function eachNode({ path, text }, visit) {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const descend = (node) => {
    const place = () => `${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    if (visit(node, place) !== false) ts.forEachChild(node, descend);
  };
  descend(file);
}

/** The keys that an argument can be: one, either side of a `?:`, or all that fit a template. */
function keysOf(node, catalogue) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) {
    return [node.whenTrue, node.whenFalse].flatMap((side) => keysOf(side, catalogue));
  }
  if (!ts.isTemplateExpression(node) || !/^[a-z]+-/.test(node.head.text)) return [];
  if (node.head.text === 'command-') return [];
  const parts = [node.head, ...node.templateSpans.map(({ literal }) => literal)];
  const pattern = new RegExp(`^${parts.map(({ text }) => text).join('[\\w-]+')}$`);
  const fitting = [...catalogue.keys()].filter((key) => pattern.test(key));
  return fitting.length > 0 ? fitting : [node.getText()];
}

/** The names in a literal of values, or null where they are built elsewhere. */
function namesOf(node) {
  if (!node) return [];
  if (!ts.isObjectLiteralExpression(node) || node.properties.some(ts.isSpreadAssignment))
    return null;
  return node.properties.map(({ name }) => name.text);
}

export function catalogueFaults(catalogue, sources, usedElsewhere = []) {
  const used = new Set(usedElsewhere);
  const faults = usedElsewhere
    .filter((key) => !catalogue.has(key))
    .map((key) => `${key} is missing`);
  for (const source of sources) {
    eachNode(source, (node, place) => {
      // A key may also stand in a table, or be handed to a helper.
      if (ts.isStringLiteral(node) && KEY.test(node.text)) used.add(node.text);
      if (!ts.isCallOrNewExpression(node) || !TAKES_KEY.test(node.expression.getText())) return;
      const [first, second] = node.arguments ?? [];
      const keys = first ? keysOf(first, catalogue) : [];
      const given = namesOf(second);
      const known = keys.filter((key) => catalogue.has(key));
      for (const key of keys) {
        used.add(key);
        if (!catalogue.has(key)) faults.push(`${place()} ${key} is in no catalogue`);
        for (const name of catalogue.get(key) ?? []) {
          if (given && !given.includes(name)) faults.push(`${place()} ${key} needs $${name}`);
        }
      }
      for (const name of known.length > 0 ? (given ?? []) : []) {
        if (known.some((key) => catalogue.get(key).has(name))) continue;
        faults.push(`${place()} ${known[0]} has no $${name}`);
      }
    });
  }
  const unused = [...catalogue.keys()].filter((key) => !used.has(key));
  return [...faults, ...unused.map((key) => `${key} is never used`)];
}

/** Text in code that reads like English. SQL, the log and errors for programmers do not count. */
export function sentencesIn(source) {
  const found = [];
  eachNode(source, (node, place) => {
    if (ts.isTaggedTemplateExpression(node)) return false;
    if (ts.isPropertyAssignment(node) && node.name.getText() === 'exported') return false;
    const callee = ts.isCallOrNewExpression(node) ? node.expression.getText() : '';
    if (
      /^(Range|Type|Operator)?Error$|\blog\.\w+$|\bdb\.\w+$|^(OutOfTime|commandButton|commandId)$/.test(
        callee,
      )
    )
      return false;
    if (!ts.isStringLiteral(node) && !ts.isTemplateLiteralToken(node)) return;
    if (/\b(SELECT|WHERE|AND)\b|^substr\(/.test(node.text)) return;
    if (/[A-Za-z][a-z]+[,:]? [a-z]{2,}/.test(node.text))
      found.push(`${place()} ${node.text.trim()}`);
  });
  return found;
}
