import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Each layer, and the layers that it may import. docs/architecture.md draws the same picture. */
const LAYERS = {
  'src/domain': [],
  'src/interaction': [],
  'src/tables': ['src/domain'],
  'src/store': ['src/domain'],
  'src/solver': ['src/domain'],
  'src/app': ['src/store', 'src/domain'],
  'src/views': ['src/app', 'src/tables', 'src/interaction', 'src/domain'],
  commands: ['src/app', 'src/views', 'src/tables', 'src/interaction', 'src/domain'],
  'src/bot': ['commands', 'src/app', 'src/views', 'src/tables', 'src/interaction', 'src/domain'],
  'src/playground': ['src/bot', 'src/domain'],
  'src/cli': [
    'src/playground',
    'src/bot',
    'src/app',
    'src/store',
    'src/solver',
    'src/views',
    'src/tables',
    'src/domain',
  ],
};
const GAMES = ['src/app/war', 'src/app/pets', 'src/app/mahjong'];

const zones = [
  ...Object.entries(LAYERS).map(([target, allowed]) => ({
    target,
    from: Object.keys(LAYERS).filter((layer) => layer !== target && !allowed.includes(layer)),
  })),
  ...[...GAMES, 'src/app/classroom'].map((target) => ({
    target,
    from: [...GAMES.filter((game) => game !== target), 'src/app/admin'],
  })),
].filter(({ from }) => from.length > 0);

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
  { files: ['{src,commands}/**/*.ts'], ignores: ['src/bot/**'], rules: forbid('discord.js') },
  { files: ['src/{app,store}/**/*.ts'], rules: forbid('discord*', '@discordjs/*') },
  {
    files: ['src/domain/**/*.ts'],
    rules: forbid('discord*', '@discordjs/*', 'node:*', 'better-sqlite3'),
  },
);
