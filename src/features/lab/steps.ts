// The buttons that stand for the lab's commands.
import { button, type Button } from '../../platform/discord/components.js';
import { commandId } from '../../platform/discord/next-steps.js';
import type { Translator } from '../../platform/text/words.js';

/** Where a member starts who has typed nothing. */
const FIRST_CASES = {
  war: { attacker: 'dragon', victim: 'elf-shield' },
  pets: { attacker: 'Ashkit', target: 'Kelpup' },
};

export function editorButton(t: Translator): Button {
  return button(t.plain('lab-open-java'), commandId('lab java'));
}

export function sampleButton(t: Translator, exercise: keyof typeof FIRST_CASES): Button {
  return button(
    t.plain(`lab-open-${exercise}`),
    commandId(`lab ${exercise}`, FIRST_CASES[exercise]),
  );
}
