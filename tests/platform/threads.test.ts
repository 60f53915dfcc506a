import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit/math';
import { expect, it, onTestFinished } from 'vitest';
import { Overdue, Threads } from '../../src/platform/threads.js';
import { scratchFolder } from '../support/folders.js';

const ECHO = "export default (job) => { while (job === 'hang'); return job; };";

function threadsOf(source, options = {}) {
  const filename = join(scratchFolder(), 'worker.mjs');
  writeFileSync(filename, source);
  const threads = new Threads({ filename, deadlineMs: 600_000, ...options });
  onTestFinished(() => threads.close());
  return { threads, filename };
}

it('runs jobs in the order that they came', async () => {
  const { threads } = threadsOf(ECHO);
  const finished = [];
  await Promise.all(range(1, 21).map(async (job) => finished.push(await threads.run(job))));
  expect(finished).toEqual(range(1, 21));
});

it('lets a server go between the jobs of one that has many', async () => {
  const { threads } = threadsOf(ECHO);
  const finished = [];
  const run = async (job) => finished.push(await threads.run(job, job[0]));
  await Promise.all(['a1', 'a2', 'a3', 'a4', 'b1', 'b2'].map(run));
  expect(finished).toEqual(['a1', 'b1', 'a2', 'b2', 'a3', 'a4']);
});

it('fails the jobs that still wait when it closes', async () => {
  const { threads } = threadsOf(ECHO);
  const results = Promise.allSettled(['hang', 2, 3].map((job) => threads.run(job)));
  await threads.close();
  expect((await results).map(({ status }) => status)).toEqual(Array(3).fill('rejected'));
});

it.each([0, 1])('says why a thread cannot start, and tries anew, with %i kept', async (kept) => {
  const { threads, filename } = threadsOf("throw new Error('No binary');", { minThreads: kept });
  await threads.start();
  const results = await Promise.allSettled([1, 2, 3].map((job) => threads.run(job)));
  expect(results.map(({ reason }) => reason.message)).toEqual(Array(3).fill('No binary'));
  writeFileSync(filename, ECHO);
  expect(await threads.run(4)).toBe(4);
});

it('gives up a job that hangs', async () => {
  const { threads } = threadsOf(ECHO, { deadlineMs: 200 });
  await expect(threads.run('hang')).rejects.toBeInstanceOf(Overdue);
});

it('refuses a job while too many wait', async () => {
  const { threads } = threadsOf(ECHO, { maxWaiting: 2 });
  const results = await Promise.allSettled([1, 2, 3].map((job) => threads.run(job)));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected']);
  expect(await threads.run(4)).toBe(4);
});
