// Plays whole terms with a simulated class, to check that the games are fair and reward knowledge.
import { parseArgs } from 'node:util';
import { range } from 'es-toolkit/math';
import { diceFromSeed } from '../../src/platform/dice.js';
import { timed } from '../report.js';
import { reportAdapting } from './adapting.js';
import { arena } from './arena.js';
import { board } from './board.js';
import { hunts, reportHunts, type Career } from './hunts.js';
import { reportArenaShares, reportKnowledge, reportLateStart } from './measures.js';
import { quiz } from './quiz.js';
import { School } from './school.js';
import { STUDENTS, WEEKS } from './students.js';
import { reportTaps } from './taps.js';
import { reportTeamSizes } from './team-sizes.js';
import { playTerm, type TermRecord } from './term.js';

const { values, positionals } = parseArgs({
  options: { terms: { type: 'string', default: '1' } },
  allowPositionals: true,
});

async function playTerms(): Promise<void> {
  const terms: TermRecord[] = [];
  const careers: Career[] = [];
  for (const seed of range(1, Number(values.terms) + 1)) {
    const school = new School(seed);
    const time = await timed(async () =>
      terms.push(
        await playTerm(school, [
          quiz(school),
          arena(school),
          hunts(school, careers),
          board(school),
        ]),
      ),
    );
    await school.app.close();
    console.log(
      `Term ${seed}: ${STUDENTS.length} students, ${WEEKS} weeks, ${Math.round(time / 1000)} s`,
    );
  }
  reportKnowledge(terms);
  reportTeamSizes(terms, diceFromSeed(1).random);
  reportLateStart(terms);
  reportHunts(careers);
}

const PARTS: Record<string, () => void | Promise<void>> = {
  arena: () => reportArenaShares(diceFromSeed(1).random),
  terms: playTerms,
  quiz: reportAdapting,
  taps: reportTaps,
};

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}, and not ${name}.`);
  await part();
}
