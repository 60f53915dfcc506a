/** Keeps the event loop from turning, as a long computation or a busy host does. */
export function stall(ms) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
