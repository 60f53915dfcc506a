import { arenaCommand } from './arena.js';
import { attackCommand } from './attack.js';
import { classCommand } from './class/index.js';
import { obeyingCourse, type Command } from './command.js';
import { creaturesCommand } from './creatures.js';
import { creditCommand } from './credit.js';
import { evolveCommand } from './evolve.js';
import { helpFor } from './help.js';
import { homeworkCommand } from './homework.js';
import { labCommand } from './lab.js';
import { leaderboardCommand } from './leaderboard.js';
import { mahjongCommand } from './mahjong.js';
import { petCommand } from './pet.js';
import { predictCommand } from './predict.js';
import { privacyCommand } from './privacy.js';
import { profileCommand } from './profile.js';
import { quizCommand } from './quiz.js';
import { rosterCommand } from './roster.js';
import { speciesCommand } from './species.js';
import { tileCommand } from './tile.js';
import { todayCommand } from './today.js';
import { warCommand } from './war.js';
import { workshopCommand } from './workshop.js';

/** In the order that /help shows them. */
const listed: readonly Command[] = [
  todayCommand,
  quizCommand,
  arenaCommand,
  warCommand,
  creaturesCommand,
  predictCommand,
  attackCommand,
  evolveCommand,
  petCommand,
  mahjongCommand,
  tileCommand,
  workshopCommand,
  labCommand,
  homeworkCommand,
  leaderboardCommand,
  profileCommand,
  creditCommand,
  privacyCommand,
  rosterCommand,
  speciesCommand,
  classCommand,
];

export const COMMANDS: readonly Command[] = [...listed, helpFor(listed)].map(obeyingCourse);
