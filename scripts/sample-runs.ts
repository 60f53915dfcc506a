import { execFileSync } from 'node:child_process';

const RUNS = [
  { moves: 1, gear: 'always', seed: 2 },
  { moves: 5, gear: 'ask', seed: 5 },
  { moves: 10, gear: 'never', seed: 10 },
  { moves: 20, gear: 'fate', seed: 20 },
];

/** What the built program prints for each run. Questions are answered yes and no in turn. */
export function sampleRuns(): { path: string; text: string }[] {
  return RUNS.map(({ moves, gear, seed }) => {
    const line = `war data/creatures.txt --moves ${moves} --gear ${gear} --seed ${seed}`;
    const output = execFileSync(process.execPath, ['dist/src/cli/main.js', ...line.split(' ')], {
      encoding: 'utf8',
      input: gear === 'ask' ? 'y\nn\n'.repeat(moves) : undefined,
    });
    return {
      path: `docs/sample-runs/${moves}-${gear}.txt`,
      text: `$ menagerie ${line}\n${output}`,
    };
  });
}
