// Compiles the program and the library, and bundles the playground's page, into dist/.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import { build } from 'esbuild';
import { makeQuestions } from './make-questions.js';

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const PAGE = join('src', 'playground', 'page');

rmSync('dist', { recursive: true, force: true });
// Of the Java grammar only the WebAssembly ships: its package would build a native module.
for (const file of ['tree-sitter-java.wasm', 'LICENSE']) {
  cpSync(`node_modules/tree-sitter-java/${file}`, `dist/java/${file}`);
}
await build({
  entryPoints: ['src', 'commands'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((file) => join(folder, file))
      .filter((file) => file.endsWith('.ts') && !file.startsWith(PAGE + sep)),
  ),
  outdir: 'dist',
  format: 'esm',
  target: 'node20',
});
// Only the library is imported from outside, so only it needs declarations.
const declared = once(
  spawn(process.execPath, [tsc, '-p', 'tsconfig.types.json'], { stdio: 'inherit' }),
  'exit',
);
await makeQuestions();
if ((await declared)[0] !== 0) process.exit(1);
chmodSync('dist/src/cli/main.js', 0o755);

const { metafile } = await build({
  metafile: true,
  entryPoints: ['index.html', 'main.ts', 'style.css'].map((file) => join(PAGE, file)),
  outdir: 'dist/page',
  loader: { '.html': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome110', 'firefox115', 'safari16'],
});

// The bundle holds other people's code, so their licences ship beside it.
const folders = Object.keys(metafile.inputs).flatMap(
  (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
);
const licences = [...new Set(folders)].map((folder) => {
  const read = (file: string): string => readFileSync(`${folder}/${file}`, 'utf8');
  const { name, license } = JSON.parse(read('package.json')) as { name: string; license: string };
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`==== ${name} (${license})`, ...texts.map(read)].join('\n\n');
});
writeFileSync('dist/page/LICENSES.txt', licences.join('\n\n'));
