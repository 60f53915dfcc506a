import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Each layer, and the layers that it may import. docs/architecture.md draws the same picture. */
const LAYERS = {
  'src/exercises': [],
  'src/java': [],
  'src/platform': [],
  'src/classroom': ['src/platform', 'src/java'],
  'src/features': ['src/classroom', 'src/platform', 'src/exercises', 'src/java'],
  commands: ['src/features', 'src/classroom', 'src/platform', 'src/exercises'],
  'src/playground': ['src/platform'],
  'src/cli': [
    'src/playground',
    'commands',
    'src/features',
    'src/classroom',
    'src/platform',
    'src/exercises',
    'src/java',
  ],
};

const inRoot = (...parts) => join(import.meta.dirname, ...parts);

const FEATURES = readdirSync(inRoot('src/features'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const zones = [
  ...Object.entries(LAYERS).map(([target, allowed]) => ({
    target,
    from: Object.keys(LAYERS).filter((layer) => layer !== target && !allowed.includes(layer)),
  })),
  ...FEATURES.map((name) => ({
    target: `src/features/${name}`,
    from: 'src/features',
    except: [`./${name}`],
    message: 'A feature imports no other. What they share belongs to the classroom.',
  })),
].filter(({ from }) => from.length > 0);

/** A table belongs to whoever its migration is named for. Those named `learn` are the quiz's. */
const TABLES = readdirSync(inRoot('migrations')).flatMap((file) =>
  [...readFileSync(inRoot('migrations', file), 'utf8').matchAll(/CREATE TABLE (\w+)/g)].map(
    ([, table]) => ({ table, owner: file.replace(/^\d+-|\.sql$/g, '').replace('learn', 'quiz') }),
  ),
);

/** Keeps a folder's SQL to its own tables. A feature may also join `members`, for their names. */
function ownTablesOnly(folder, name) {
  const others = TABLES.filter(({ owner }) => owner !== name)
    .map(({ table }) => table)
    .join('|');
  const sql = `/(FROM|INTO|UPDATE|JOIN(?! members\\b)|FROM \\w+( \\w+)?,)\\s+(${others})\\b/`;
  const selectors = [
    `TemplateElement[value.raw=${sql}]`,
    `Literal[value=${sql}]`,
    `Property[key.name="table"][value.value=/^(${others})$/]`,
  ];
  const message = `That table is not one of ${name}'s own.`;
  return {
    files: [`${folder}/**/*.ts`],
    rules: {
      'no-restricted-syntax': ['error', ...selectors.map((selector) => ({ selector, message }))],
    },
  };
}

const forbid = (...group) => ({ 'no-restricted-imports': ['error', { patterns: [{ group }] }] });

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['{src,commands,scripts,bench}/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.js'] } })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-expressions': ['error', { allowTaggedTemplates: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    files: ['{src,commands}/**/*.ts'],
    ignores: ['src/platform/discord/**'],
    rules: forbid('discord.js'),
  },
  // The exercises are what students read, and they stand on nothing but each other.
  {
    files: ['src/exercises/**/*.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: '^[^.]' }] }] },
  },
  ownTablesOnly('src/classroom', 'classroom'),
  FEATURES.map((name) => ownTablesOnly(`src/features/${name}`, name)),
);
