import { loadJava } from '../../src/java/index.js';

export const java = await loadJava();

/** Runs a text as if it were typed into a modal. */
export const run = (text, options = {}) => java.run([{ name: 'code', text }], options);

/** What a text prints, on one line, and then how it ended if that was not well. */
export function outcome(text, options = {}) {
  const { output, end } = run(text, options);
  const why = end.mistake?.key ?? end.exception ?? end.limit ?? end.construct;
  return [...output.split('\n'), why && `${why}@${end.line}`].filter(Boolean).join(' ');
}
