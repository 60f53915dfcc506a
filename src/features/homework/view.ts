import type { Message } from '../../platform/discord/reply.js';
import { COLORS, lines } from '../../platform/text/format.js';
import { phrase, type Phrase } from '../../platform/text/phrase.js';
import type { Translator } from '../../platform/text/words.js';
import type { Exercise } from '../../classroom/course-parts.js';
import type { HouseRules } from '../../exercises/war/gear.js';
import { CHECK_COMMANDS, CHECK_FILE, checkFile } from './check-file.js';

export function exerciseName(exercise: Exercise): Phrase {
  return phrase(`homework-exercise-${exercise}`);
}

export function homeworkView(t: Translator, exercise: Exercise, houseRules: HouseRules): Message {
  const content = checkFile(exercise, houseRules);
  const description = lines(
    t('homework-step-save'),
    t('homework-step-run'),
    ['```', ...CHECK_COMMANDS, '```'].join('\n'),
    t('homework-step-read'),
    '',
    exercise === 'war' && houseRules.goblinsHunt && t('homework-goblins-hunt'),
    t('homework-note'),
  );
  const title = t('homework-title', { exercise: exerciseName(exercise) });
  return {
    embeds: [{ color: COLORS.classroom, title, description }],
    files: [{ name: CHECK_FILE, content }],
  };
}
