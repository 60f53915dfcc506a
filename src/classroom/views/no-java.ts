import type { Translator } from '../../platform/text/words.js';

/** The words of a server that has closed the quiz and the workshop. They are in nojava.ftl. */
export const NO_JAVA = 'nojava';

/** For a part of a reply that has no counterpart there, such as a trace. */
export function speaksJava(t: Translator): boolean {
  return t.variant !== NO_JAVA;
}
