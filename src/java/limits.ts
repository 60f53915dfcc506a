/** Everything is counted and nothing is timed, so a result never depends on the machine. */
export const LIMITS = {
  /** Bytes of typed source, in all files. */
  source: 64 * 1024,
  /** Brackets, statements, expressions or parent classes, one inside another. */
  nesting: 100,
  steps: 1_000_000,
  /** Cells of heap that a run allocates in all. */
  memory: 1_000_000,
  /** Bytes printed. */
  output: 20 * 1024,
  /** Calls that have started and not yet returned. */
  calls: 500,
} as const;

export type Limit = keyof typeof LIMITS;

/** The limits that a caller may choose for a run. */
export type Budget = Readonly<Record<'steps' | 'memory' | 'output', number>>;
