import { xpForLevel } from '../../../exercises/pets/cute-creature.js';
import { MATCH_UPS, type Element } from '../../../exercises/pets/element.js';
import { EVOLUTION_LEVEL } from '../../../exercises/pets/evolvable-cute-creature.js';
import { buttonRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { EvolutionProgress } from '../battles.js';
import type { Growth, Pet } from '../pet.js';
import { LONGEST_FORECAST } from '../rules/forecast.js';
import {
  adoptButton,
  bar,
  duelButton,
  elementText,
  energyText,
  petLine,
  portraitFile,
  refillText,
  trainButton,
} from './parts.js';
import { evolutionPicture } from './scenes.js';

function matchUpLines(t: Translator, element: Element): string {
  const { beats, losesTo } = MATCH_UPS[element];
  return t('pets-match-ups', {
    beats: elementText(beats),
    losesTo: elementText(losesTo),
    own: elementText(element),
  });
}

/** The XP gained, and any levels with it. */
export function growthText({ before, after }: Growth): Phrase {
  const { name, level } = after;
  const xp = after.xp - before.xp;
  return level > before.level
    ? phrase('pets-gains-level', { name, xp, level })
    : phrase('pets-gains-xp', { name, xp });
}

function statsText({ before, after }: Growth): Phrase {
  return phrase('pets-evolution-stats', {
    oldHp: before.maxHp,
    hp: after.maxHp,
    oldAttack: before.attack,
    attack: after.attack,
  });
}

/** Announces an evolution, with the pet before and after. */
export function evolutionView(t: Translator, growth: Growth, element: Element): Message {
  const { before, after, ownerName } = growth;
  const { file, link } = evolutionPicture(t, growth);
  const description = lines(
    t('pets-evolution-level', { before: before.level, after: after.level }),
    t.show(statsText(growth)),
    t('pets-evolution-element', { element: elementText(element) }),
  );
  const title = t('pets-evolution-title', { owner: ownerName, name: after.name });
  return { embeds: [{ color: COLORS.victory, title, description, image: link }], files: [file] };
}

/** A message of one embed, which also tells of an evolution if there was one. A phone has room for one picture. */
export function showingEvolution(t: Translator, message: Message, growth?: Growth | null): Message {
  const element = growth?.didEvolve && growth.after.element;
  if (!element) return message;
  const [embed] = message.embeds ?? [];
  const { file, link } = evolutionPicture(t, growth);
  const description = lines(
    embed?.description,
    t('pets-evolves', { name: growth.after.name, element: elementText(element) }),
    t.show(statsText(growth)),
  );
  return { ...message, embeds: [{ ...embed, description, image: link }], files: [file] };
}

/** How far a pet is from evolving, in a few words. Nothing if it has evolved, or never will. */
export function toEvolveText(t: Translator, { species, element, xp }: Pet): string | null {
  if (element || !species.element) return null;
  return t('pets-to-evolve', { xp: xpForLevel(EVOLUTION_LEVEL) - xp });
}

/** The title and the text for a pet that has evolved, never will, or is on its way. */
function progressText(
  t: Translator,
  { pet, battlesToGo }: EvolutionProgress,
): { title: string; text: string } {
  const { element } = pet.species;
  if (!element) return { title: t('pets-no-evolution-title'), text: t('pets-no-evolution') };
  if (pet.element) {
    const text = lines(
      t('pets-evolved', { element: elementText(element) }),
      matchUpLines(t, element),
    );
    return { title: t('pets-evolved-title'), text };
  }
  const goal = xpForLevel(EVOLUTION_LEVEL);
  const text = lines(
    t('pets-will-evolve', { level: EVOLUTION_LEVEL, element: elementText(element) }),
    '',
    t.show(bar(pet.xp, goal)),
    t(battlesToGo === null ? 'pets-forecast-long' : 'pets-forecast', {
      xp: goal - pet.xp,
      battles: battlesToGo ?? LONGEST_FORECAST,
    }),
  );
  return { title: t('pets-progress-title'), text };
}

/** What /evolve shows: the way to evolution, the evolved form, or that there is none. */
export function progressView(t: Translator, progress: EvolutionProgress): Message {
  const { pet, energy, battlesToGo } = progress;
  const { file, link } = portraitFile(t, pet);
  const { title, text } = progressText(t, progress);
  const isHopeless = !pet.element && battlesToGo === null;
  return {
    embeds: [
      {
        color: pet.element ? COLORS.victory : COLORS.pets,
        title,
        description: lines(t.show(petLine(pet)), text, refillText(t, energy)),
        thumbnail: link,
        footer: {
          text:
            energy.left > 0
              ? t.plain('pets-progress-footer', { energy: energyText(energy) })
              : t.plain.show(energyText(energy)),
        },
      },
    ],
    files: [file],
    rows: buttonRow(
      energy.left > 0 ? trainButton(t, pet) : duelButton(t),
      isHopeless && adoptButton(t),
    ),
  };
}
