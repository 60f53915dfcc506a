import { LRUCache } from 'lru-cache';

/**
 * Keeps what was read from the database, so that it need not be read again. It stays true through
 * rollbacks and other processes' writes, as long as its owner calls `forget` at each of its own.
 */
export class Memo<Value> {
  readonly #values: LRUCache<string, { value: unknown }>;
  /** Whatever is kept under these keys may come from a change that is not yet committed. */
  readonly #uncommitted = new Set<string>();

  /** Use `Database.memo`, which tells it of transactions. */
  constructor(capacity: number) {
    this.#values = new LRUCache({ max: capacity });
  }

  get(key: string, load: () => Value): Value {
    let kept = this.#values.get(key);
    if (!kept) this.#values.set(key, (kept = { value: load() }));
    return kept.value as Value;
  }

  forget(key: string): void {
    this.#values.delete(key);
    this.#uncommitted.add(key);
  }

  forgetAll(): void {
    this.#values.clear();
  }

  noteRollback(): void {
    for (const key of this.#uncommitted) this.#values.delete(key);
  }

  noteTransactionEnd(): void {
    this.#uncommitted.clear();
  }
}
