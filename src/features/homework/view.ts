import { codeBlock, stacked } from '../../classroom/java/code-views.js';
import { button, buttonRow, notice } from '../../platform/discord/components.js';
import { commandId } from '../../platform/discord/next-steps.js';
import type { Message } from '../../platform/discord/reply.js';
import { COLORS } from '../../platform/text/format.js';
import { phrase, type Phrase } from '../../platform/text/phrase.js';
import type { Translator } from '../../platform/text/words.js';
import type { Exercise } from '../../classroom/course-parts.js';
import type { HouseRules } from '../../exercises/war/gear.js';
import { CHECK_COMMANDS, CHECK_FILE, checkFile } from './check-file.js';

export function exerciseName(exercise: Exercise): Phrase {
  return phrase(`homework-exercise-${exercise}`);
}

export function exercisesView(t: Translator, open: readonly Exercise[]): Message {
  const buttons = open.map((exercise) =>
    button(t.plain.show(exerciseName(exercise)), commandId('homework', { exercise })),
  );
  return notice(
    t(open.length > 0 ? 'homework-choose' : 'homework-none-open'),
    buttonRow(...buttons),
  );
}

export function homeworkView(t: Translator, exercise: Exercise, houseRules: HouseRules): Message {
  const content = checkFile(exercise, houseRules);
  const description = stacked(
    t('homework-note'),
    exercise === 'war' && houseRules.goblinsHunt && t('homework-goblins-hunt'),
    t('homework-step-save'),
    t('homework-step-run'),
    codeBlock(CHECK_COMMANDS.join('\n'), ''),
    t('homework-step-read'),
  );
  const title = t.show(exerciseName(exercise));
  return {
    embeds: [{ color: COLORS.classroom, title, description }],
    files: [{ name: CHECK_FILE, content }],
  };
}
