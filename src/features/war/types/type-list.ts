import { uniq } from 'es-toolkit/array';
import { Refusal } from '../../../platform/text/refusal.js';
import type { ClassRecord } from '../store/class-store.js';
import type { WarStores } from '../store/index.js';
import type { WarKey } from '../store/war-store.js';
import {
  BUILT_IN_TYPES,
  isOneOfFour,
  isShipped,
  shippedClass,
  type ShippedType,
} from './creature-class.js';

export function shippedRecord(name: ShippedType): ClassRecord {
  return { ...shippedClass(name), standing: 'kept', authorId: null, creatureName: null };
}

/** The types that a server's roster may use. */
export function typesOf({ classes }: WarStores, guildId: string): string[] {
  const own = classes.summaries(guildId).filter(({ standing }) => standing === 'listed');
  return [...BUILT_IN_TYPES, ...own.map(({ name }) => name)];
}

/** Gives a war the classes of creatures that join it. @throws Refusal for a type that is gone. */
export function bringClasses(
  store: WarStores,
  war: WarKey,
  creatures: readonly { readonly type: string }[],
): void {
  const types = uniq(creatures.map(({ type }) => type)).filter((type) => !isOneOfFour(type));
  if (types.length === 0) return;
  const own = store.classes.summaries(war.guildId).filter(({ standing }) => standing === 'listed');
  for (const type of types) {
    if (isShipped(type)) store.classes.save(war.guildId, shippedRecord(type));
    const version = isShipped(type) ? shippedClass(type) : own.find(({ name }) => name === type);
    if (!version) throw new Refusal('war-own-gone');
    store.classes.useInWar(war, version);
  }
}
