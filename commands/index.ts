import type { Action } from '../src/interaction/actions.js';
import { attack } from './attack.js';
import { cancel } from './cancel.js';
import { classCommand } from './class/index.js';
import type { ClickHandler, Command } from './command.js';
import { creatures } from './creatures.js';
import { evolve } from './evolve.js';
import { helpFor } from './help.js';
import { leaderboard } from './leaderboard.js';
import { mahjong } from './mahjong/index.js';
import { pet } from './pet.js';
import { predict } from './predict.js';
import { privacy } from './privacy.js';
import { profile } from './profile.js';
import { roster } from './roster/index.js';
import { species } from './species.js';
import { tile } from './tile.js';
import { war } from './war.js';

/** In the order that /help shows them. */
const listed: readonly Command[] = [
  war,
  creatures,
  predict,
  attack,
  evolve,
  pet,
  mahjong,
  tile,
  leaderboard,
  profile,
  privacy,
  roster,
  species,
  classCommand,
];

export const COMMANDS: readonly Command[] = [...listed, helpFor(listed)];

/** The handler of each button and select. */
export const CLICKS = new Map(
  [{ cancel }, ...COMMANDS.map(({ clicks = {} }) => clicks)].flatMap(Object.entries),
) as ReadonlyMap<Action, ClickHandler>;
