// The slow steps that staff's types and members' inventions share.
import { Refusal } from '../../../platform/text/refusal.js';
import { shippedClass, TYPE_LIMITS, type ShippedType } from './creature-class.js';
import type { Verdict } from './engine/jobs.js';
import { inEngine } from './step-referee.js';

/** @throws Refusal if it is too long. */
export function judgeCode(code: string, isShipped = false): Promise<Verdict> {
  const count = Array.from(code).length;
  const limit = TYPE_LIMITS.characters;
  if (count > limit) throw new Refusal('war-own-too-long', { count, limit });
  return inEngine('judge', code, isShipped);
}

/** A shipped type under a name that is free to use. */
export function starterFrom(type: ShippedType): string {
  return shippedClass(type).code.replace(
    new RegExp(`(?<=(class|public) )${type}\\b`, 'g'),
    `My${type}`,
  );
}
