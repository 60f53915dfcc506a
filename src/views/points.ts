import type { Paid } from '../app/classroom/ledger.js';
import { count } from '../domain/text.js';

export function paidText({ points, shortfall }: Paid): string {
  if (shortfall === 'paid-before') return 'no points, as this has paid once already';
  const earned = points > 0 ? `+${count(points, 'point')}` : 'no points';
  return shortfall === 'daily-cap' ? `${earned} (today's cap is reached)` : earned;
}
