// Measures the built bot through the stand-in. Name some parts to run only those.
import { cpus } from 'node:os';
import { champions } from '../champions.js';
import { burst, pictures } from './boards.js';
import { firstUses } from './first-uses.js';
import { javaLab } from './java.js';
import { load, startUp, wholeBattles } from './load.js';
import { arenaDayEnd, endOfTerm, longHousekeeping, longImports } from './long-jobs.js';
import { withRig } from './rig.js';
import { crowdedBoard, predictionRush, roomQuestion } from './rushes.js';
import { GUILDS } from './school.js';
import { history, largeRosters } from './size.js';
import { longAttacks, warMoves } from './wars.js';
import { workshopVerdicts } from './workshop.js';

const PARTS = {
  start: startUp,
  load,
  wars: warMoves,
  stumbles: longAttacks,
  champions,
  battles: wholeBattles,
  history,
  pictures,
  burst,
  picks: crowdedBoard,
  predict: predictionRush,
  room: roomQuestion,
  java: javaLab,
  workshop: workshopVerdicts,
  rosters: largeRosters,
  firsts: firstUses,
  imports: longImports,
  term: endOfTerm,
  arena: arenaDayEnd,
  housekeeping: longHousekeeping,
};
const wanted = process.argv.slice(2);
if (wanted.some((name) => !(name in PARTS))) {
  throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
await withRig(GUILDS, async (rig) => {
  for (const [name, part] of Object.entries(PARTS)) {
    if (wanted.length === 0 || wanted.includes(name)) await part(rig);
  }
});
