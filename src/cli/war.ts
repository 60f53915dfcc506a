import { existsSync } from 'node:fs';

import { diceFromSeed, type Random } from '../domain/random.js';
import { Refusal } from '../domain/refusal.js';
import { count } from '../domain/text.js';
import type { MagicalCreature } from '../domain/war/magical-creature.js';
import { speakerOf } from '../domain/war/outcome.js';
import { createCreature, type RosterEntry } from '../domain/war/roster.js';
import { unsettledGear, War, type GearMode, type Move } from '../domain/war/war.js';
import { packagePath } from '../package-root.js';
import { ROSTER_TABLE } from '../tables/roster-table.js';
import { readTable } from '../tables/table.js';
import { parseMoves } from './arguments.js';
import { readTableFile } from './read-file.js';
import type { Terminal } from './terminal.js';

const DEFAULT_FILE = 'creatures.txt';

export interface WarOptions {
  readonly moves?: number;
  readonly seed?: number;
  readonly gear: GearMode;
}

/** The exercise's driver program, step by step and under its own names. */
export class CreatureWarGame {
  readonly #creatures: MagicalCreature[] = [];

  constructor(
    private readonly terminal: Terminal,
    private readonly options: WarOptions,
  ) {}

  /** Reads the roster. With no file of its own, a folder gets the sample. */
  async fillData(file?: string): Promise<void> {
    let path = file ?? DEFAULT_FILE;
    if (file === undefined && !existsSync(path)) {
      this.terminal.print(`There is no ${DEFAULT_FILE} here, so the sample roster plays.\n`);
      path = packagePath('data', DEFAULT_FILE);
    }
    const { entries } = await readTable(await readTableFile(path), ROSTER_TABLE);
    for (const entry of entries) this.processLine(entry);
  }

  /** Makes one line of the roster into a creature of the right subclass. */
  processLine(entry: RosterEntry): void {
    this.#creatures.push(createCreature(entry));
  }

  /** Plays the number of moves asked for, or fewer if the war ends. */
  async playGame(): Promise<void> {
    const { seed } = this.options;
    const random: Random = seed === undefined ? Math.random : diceFromSeed(seed).random;
    const war = new War(this.#creatures, random);
    this.displayCreatures('The creatures', war);
    const moves = war.isOver
      ? 0
      : (this.options.moves ?? (await this.terminal.ask('\nHow many moves?', parseMoves)));
    for (let number = 1; number <= moves && !war.isOver; number++) {
      this.terminal.print(`\nMove ${number}`);
      await this.war(war);
      this.displayCreatures('Survivors', war);
    }
    if (war.isOver) {
      this.terminal.print(
        `\nThe war is over, since nobody can kill another. It has ${count(war.survivors.length, 'survivor')}.`,
      );
    }
  }

  /** Plays one move, asking about a wand or a shield if the player settles the gear. */
  async war(war: War): Promise<void> {
    const plan = { gear: this.options.gear, maxMoves: 1, untilOneFalls: false };
    let run = war.play(plan);
    const clash = run.waiting ?? run.moves[0];
    if (clash) this.terminal.print(`${title(clash.attacker)} attacks ${title(clash.victim)}.`);
    while (run.waiting) {
      const unsettled = unsettledGear(run.waiting);
      const question = `Give ${unsettled?.holder.getName()} a ${unsettled?.item}? (y/n)`;
      run = war.play(plan, war.settle(run.waiting, await this.terminal.ask(question, parseYesNo)));
    }
    for (const move of run.moves) this.#tell(move);
  }

  displayCreatures(heading: string, { survivors }: War): void {
    this.terminal.print(`${heading} (${survivors.length}):`);
    for (const creature of survivors) this.terminal.print(`  ${creature.toString()}`);
  }

  #tell({ attacker, victim, gear, outcome }: Move): void {
    const has = (holder: MagicalCreature, item: 'wand' | 'shield'): void => {
      if (gear[item] === undefined) return;
      this.terminal.print(`${holder.getName()} has ${gear[item] ? 'a' : 'no'} ${item}.`);
    };
    has(attacker, 'wand');
    has(victim, 'shield');
    const speaker = { attacker, victim }[speakerOf(outcome)];
    this.terminal.print(
      outcome.fell ? `${victim.getName()} falls.` : `${speaker.getName()}: ${outcome.words}`,
    );
  }
}

function title(creature: MagicalCreature): string {
  return `${creature.getName()} the ${creature.getType()}`;
}

function parseYesNo(typed: string): 'always' | 'never' {
  if (/^\s*y(es)?\s*$/i.test(typed)) return 'always';
  if (/^\s*no?\s*$/i.test(typed)) return 'never';
  throw new Refusal('Please answer y or n.');
}
