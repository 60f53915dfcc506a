import { once } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { MessageChannel } from 'node:worker_threads';
import { expect, it, vi } from 'vitest';
import { setDeadline } from '../../src/platform/deadline.js';
import { stall } from '../support/stall.js';

it('gives up when no answer comes', async () => {
  const giveUp = vi.fn();
  setDeadline(1, giveUp);
  expect(giveUp).not.toHaveBeenCalled();
  await vi.waitFor(() => expect(giveUp).toHaveBeenCalledOnce(), 5000);
});

it('takes an answer that came while the process stalled past the deadline', async () => {
  const { port1, port2 } = new MessageChannel();
  const giveUp = vi.fn();
  await nextTurn(); // From here the timers are next, and messages come after them.
  const answered = once(port1, 'message').then(setDeadline(5, giveUp));
  port2.postMessage('done');
  stall(20);
  await answered;
  await sleep(20);
  port1.close();
  expect(giveUp).not.toHaveBeenCalled();
});
