import type { End, Mistake } from '../../java/index.js';
import { phrase, type Phrase } from '../../platform/text/phrase.js';

/** What to tell a student about how their Java ended, without its line. Null if it simply ran. */
export function endPhrase(end: End): Phrase | null {
  switch (end.kind) {
    case 'finished':
      return end.idle ? phrase('java-idle') : null;
    case 'compile-error':
      return (
        likelySlip(end.mistake) ?? phrase(`java-mistake-${end.mistake.key}`, end.mistake.values)
      );
    case 'unsupported':
      return phrase(`java-lacks-${end.construct}`, { code: end.code });
    case 'limit': {
      const { limit, maximum, method } = end;
      return method
        ? phrase('java-too-deep', { method, maximum })
        : phrase(`java-limit-${limit}`, { maximum });
    }
    case 'threw': {
      const { exception, message } = end;
      if (message) return phrase('java-threw-message', { exception, message });
      const isNull = exception === 'java.lang.NullPointerException';
      return phrase(isNull ? 'java-threw-null' : 'java-threw', { exception });
    }
  }
}

/** Some mistakes nearly always come from one slip, which has better advice. */
function likelySlip({ key, values }: Mistake): Phrase | undefined {
  if (key === 'unknown-method' && /^[A-Z]/.test(values.name)) {
    return phrase('java-slip-new', { name: values.name });
  }
  if (key === 'mismatch' && values.to === 'boolean') {
    return phrase('java-slip-condition', { from: values.from });
  }
  return undefined;
}
