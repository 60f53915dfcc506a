import type { Budget } from '../limits.js';
import { exceed, type Place } from '../problems.js';

export const CHARACTERS_PER_CELL = 8;
/** How many characters or elements the library goes through in one step. */
const ITEMS_PER_STEP = 8;

/** Counts what a run uses, and stops it at a limit. Everything is charged before it is done. */
export class Meter {
  output = '';
  private steps = 0;
  private cells = 0;
  private bytes = 0;

  constructor(
    private readonly budget: Budget,
    private readonly runningLine: () => Place,
  ) {}

  step(count: number): void {
    if ((this.steps += count) > this.budget.steps) this.stop('steps');
  }

  /** Work that goes through this many characters or elements. */
  work(size: number): void {
    this.step(size / ITEMS_PER_STEP);
  }

  allocate(cells: number): void {
    if ((this.cells += cells) > this.budget.memory) this.stop('memory');
    this.work(cells);
  }

  /** Stops now if a text of this length could not be kept, so that it is never built. */
  expectText(length: number): void {
    if (this.cells + length / CHARACTERS_PER_CELL > this.budget.memory) this.stop('memory');
  }

  /** Keeps as much as fits. */
  print(text: string): void {
    const room = this.budget.output - this.bytes;
    const head = text.slice(0, room + 1);
    this.work(head.length);
    this.bytes += Buffer.byteLength(head);
    if (this.bytes <= this.budget.output) return void (this.output += head);
    this.output += head.slice(0, new TextEncoder().encodeInto(head, new Uint8Array(room)).read);
    this.stop('output');
  }

  private stop(limit: keyof Budget): never {
    exceed(this.runningLine(), limit, this.budget[limit]);
  }
}
