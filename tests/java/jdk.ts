// Compiles and runs Java with the JDK on the PATH. Sources are `{ 'Dragon.java': text }`.
import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll } from 'vitest';
import { QUICK_START } from './judge.js';

const root = mkdtempSync(join(tmpdir(), 'menagerie-java-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** The `.java` files of a folder in tests/java. */
export function sourcesIn(...path) {
  const folder = join(import.meta.dirname, ...path);
  return Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name.endsWith('.java'))
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
}

/** The reference solution of `war`, `pets` or `tiles`. */
export function solution(exercise) {
  return sourcesIn('../../data/java', exercise);
}

/** A new folder that holds these sources, and lasts as long as the test file. */
export function folderWith(sources) {
  const folder = mkdtempSync(join(root, 'program-'));
  for (const [name, text] of Object.entries(sources)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Runs a program to its end, with its standard input left open, as a terminal's is. */
export function execute(program, args, cwd): Promise<{ code; stdout: string; stderr: string }> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, env: { ...process.env, DISPLAY: undefined } });
    let stdout = '';
    let stderr = '';
    child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
    child.on('error', reject).on('close', (code) => resolve({ code, stdout, stderr }));
  });
}

/**
 * Compiles each set of sources by itself, for Java 8, all in one JVM. Each may use the classes in
 * the folders of `classPath`. Gives `{ folder, compiles, errors }` for each.
 */
export async function compileEach(programs, classPath: string[] = []) {
  const folders: string[] = programs.map(folderWith);
  const tool = join(import.meta.dirname, 'CompileEach.java');
  const { code, stdout, stderr } = await execute(
    'java',
    [...QUICK_START, tool, [root, ...classPath].join(delimiter), ...folders],
    root,
  );
  if (code !== 0) throw new Error(stderr);
  const codes = stdout.trim().split(/\s+/);
  return folders.map((folder, index) => ({
    folder,
    compiles: codes[index] === '0',
    errors: readFileSync(join(folder, 'javac.log'), 'utf8'),
  }));
}

/** Compiles sources that must compile, and gives their folder. */
export async function compile(sources, classPath: string[] = []) {
  const [{ folder, compiles, errors }] = await compileEach([sources], classPath);
  if (!compiles) throw new Error(errors);
  return folder;
}

/** Runs a class's `main` in a compiled folder. Gives `{ code, stdout, stderr }`. */
export function run(folder, mainClass, classPath: string[] = []) {
  const path = ['.', ...classPath].join(delimiter);
  return execute('java', [...QUICK_START, '-cp', path, mainClass], folder);
}
