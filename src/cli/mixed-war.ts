// `menagerie war` for a roster with types that are written in Java. It prints as the exercise's program does.
import { unsettledGear, type Attack } from '../exercises/war/attack.js';
import type { MagicalCreature } from '../exercises/war/magical-creature.js';
import type {
  HelperOptions,
  MagicalCreaturesHelper,
} from '../exercises/war/magical-creatures-helper.js';
import { speakerOf } from '../exercises/war/outcome.js';
import { moveRecordOf } from '../features/war/rules/move-record.js';
import { War, type Move } from '../features/war/rules/war.js';
import { refereeOn } from '../features/war/types/engine/jobs.js';
import { fighterOf, JavaCreature } from '../features/war/types/java-creature.js';
import { outcomeOf } from '../features/war/views/narration.js';
import { loadJava } from '../java/index.js';

type Program = Pick<MagicalCreaturesHelper, 'displayCreatures' | 'isOver' | 'playGame'>;

function opening({ attacker, victim }: Attack): string {
  return `${attacker.getName()} the ${attacker.getType()} attacks ${victim.getName()} the ${victim.getType()}.`;
}

function story(move: Move): string[] {
  const { attacker, victim, gear, rule, scene } = move;
  const outcome = outcomeOf(moveRecordOf(move, 0, () => 0));
  const speech = outcome?.words
    ? [{ by: speakerOf(outcome), words: outcome.words }]
    : scene?.speech;
  return [
    ...Object.entries(gear).map(
      ([item, isHeld]) =>
        `${(item === 'wand' ? attacker : victim).getName()} has ${isHeld ? 'a' : 'no'} ${item}.`,
    ),
    ...(speech ?? []).map(({ by, words }) => `${move[by].getName()}: ${words}`),
    ...(rule === 'fell' ? [`${victim.getName()} falls.`] : []),
    ...(rule === 'stumble' ? [`${attacker.getName()} stumbles.`] : []),
  ];
}

export async function openMixedWar(
  creatures: readonly MagicalCreature[],
  { gear, random, print, ask }: Required<HelperOptions>,
): Promise<Program> {
  const referee = refereeOn(await loadJava());
  const war = War.among(creatures, random, { referee });

  function displayCreatures(heading = 'Survivors'): void {
    print(`${heading} (${war.survivors.length}):`);
    for (const each of creatures.filter((creature) => creature.getAlive())) {
      const words = each instanceof JavaCreature && referee.describe(fighterOf(each));
      print(`  ${words || each.toString()}`);
    }
  }

  async function playMove(): Promise<void> {
    const plan = { gear, maxMoves: 1, untilOneFalls: false };
    let run = war.play(plan);
    for (const attack of run.waiting ? [run.waiting] : run.moves) print(opening(attack));
    while (run.waiting) {
      const next = unsettledGear(run.waiting);
      const isGiven = next && (await ask(`Give ${next.holder.getName()} a ${next.item}?`));
      run = war.play(plan, war.settle(run.waiting, isGiven ? 'always' : 'never'));
    }
    for (const line of run.moves.flatMap(story)) print(line);
  }

  return {
    displayCreatures,
    isOver: () => war.isOver,
    async playGame(moves) {
      for (let number = 1; number <= moves && !war.isOver; number++) {
        print(`\nMove ${number}`);
        await playMove();
        displayCreatures();
      }
      if (!war.isOver) return;
      const { length } = war.survivors;
      const cause =
        war.standstill === 'truce' ? 'nobody has fallen for so long' : 'nobody can kill another';
      print(
        `\nThe war is over, since ${cause}. It has ${length} survivor${length === 1 ? '' : 's'}.`,
      );
    },
  };
}
