/** A shorter word is one slip away from too many others. */
const SHORTEST = 4;

/** Whether one letter is missing, extra or wrong, or two neighbours have changed places. */
export function isSlipOf(typed: string, meant: string): boolean {
  if (typed === meant || typed.length < SHORTEST) return false;
  let start = 0;
  while (typed[start] === meant[start]) start++;
  const [a, b] = [typed.slice(start), meant.slice(start)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwap || a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1);
}
