/** Resolves at Ctrl+C or SIGTERM. Later ones are ignored, since npm passes each on a second time. */
export function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
  });
}
