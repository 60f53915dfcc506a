/**
 * Gives up on an answer after `ms`, and returns how to call that off. After a stall Node runs its
 * timers before it reads what came meanwhile, so this one waits for that to be read.
 */
export function setDeadline(ms: number, giveUp: () => void): () => void {
  let lastLook: NodeJS.Immediate | undefined;
  const timer = setTimeout(() => (lastLook = setImmediate(giveUp)), ms);
  return () => {
    clearTimeout(timer);
    clearImmediate(lastLook);
  };
}
