// Writes the sample runs that docs/library.md links to. A test checks that they are current.
import { mkdirSync, writeFileSync } from 'node:fs';
import { sampleRuns } from './sample-runs.js';

mkdirSync('docs/sample-runs', { recursive: true });
for (const { path, text } of sampleRuns()) writeFileSync(path, text);
