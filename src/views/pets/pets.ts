import { MAX_PETS } from '../../app/pets/kennel.js';
import { tagOf, type Pet } from '../../app/pets/pet.js';
import { ELEMENTS } from '../../domain/pets/element.js';
import { EVOLUTION_LEVEL } from '../../domain/pets/evolvable-cute-creature.js';
import type { Species } from '../../domain/pets/species.js';
import { formatNumber } from '../../domain/text.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message } from '../../interaction/reply.js';
import { button, buttonRow, confirmRow, notice, selectRow } from '../components.js';
import { bold, COLORS, escape, lines } from '../format.js';
import {
  bar,
  battleButton,
  elementText,
  natureText,
  petLine,
  portraitFile,
  roadButton,
} from './parts.js';

/** @param news What just happened to it, already escaped. */
export function petCardView(pet: Pet, ownerName: string, news?: string): Message {
  const { file, link } = portraitFile(pet);
  const description = lines(
    news,
    `Level ${pet.level} ${escape(pet.species.name)}`,
    pet.isSpecial && '✨ **Special!** About 1 in 50 is.',
  );
  const fields = [
    { name: 'HP', value: bar(pet.maxHp, pet.maxHp) },
    { name: `XP to level ${pet.level + 1}`, value: bar(pet.levelXp, pet.levelCost) },
    { name: 'Attack', value: formatNumber(pet.attack) },
    { name: 'Element', value: natureText(pet) },
  ];
  const footer = {
    text: `${ownerName}’s ${pet.isActive ? 'active' : 'resting'} pet, #${pet.slot} · to duel, give /attack a target`,
  };
  const choose = encodeId('pet.choose', { pet: pet.id }, pet.memberId);
  return {
    embeds: [
      { color: COLORS.pets, title: escape(pet.name), description, thumbnail: link, fields, footer },
    ],
    files: [file],
    rows: pet.isActive
      ? buttonRow(battleButton(), roadButton())
      : buttonRow(button('Make it my active pet', choose, 'primary')),
  };
}

export function petListLines(pets: readonly Pet[]): string[] {
  return pets.map(
    (pet) =>
      `\`#${pet.slot}\` ${petLine(pet)} · ${natureText(pet)}${pet.isActive ? ' · ⭐ active' : ''}`,
  );
}

export function petListView(pets: readonly Pet[], owner: string): Message {
  const evolved = new Set(pets.map(({ element }) => element));
  const reached = ELEMENTS.filter((element) => evolved.has(element)).length;
  const goal = ELEMENTS.map((each) => `${evolved.has(each) ? '✅' : '⬜'} ${elementText(each)}`);
  const resting = pets
    .filter(({ isActive }) => !isActive)
    .map((pet) => ({ label: tagOf(pet), value: pet.id }));
  return {
    embeds: [
      {
        color: reached === ELEMENTS.length ? COLORS.victory : COLORS.pets,
        title: `Your pets (${pets.length} of ${MAX_PETS})`,
        description: lines(...petListLines(pets)),
        fields: [
          {
            name: `The term’s goal: evolve one of each (${reached} of ${ELEMENTS.length})`,
            value: lines(...goal, reached === ELEMENTS.length && '🏆 You have done it!'),
          },
        ],
        footer: { text: 'Adopt more with /pet adopt' },
      },
    ],
    rows: [
      ...buttonRow(battleButton(), roadButton()),
      ...selectRow(encodeId('pet.switch', {}, owner), 'Change your active pet', resting),
    ],
  };
}

export function startersView(starters: readonly Species[]): Message {
  const description = lines(
    `Pets battle, level up and evolve at level ${EVOLUTION_LEVEL}. Pick your first:`,
    '',
    ...starters.map(
      ({ name, hp, attack, element }) =>
        `${bold(name)} · ${hp} HP · ${attack} attack${element ? ` · ${elementText(element)}` : ''}`,
    ),
    '',
    'Or see every species with **/pet adopt**.',
  );
  const buttons = starters.map(({ name }) =>
    button(name, encodeId('pet.starter', { species: name }), 'success'),
  );
  return {
    embeds: [{ color: COLORS.pets, title: 'You have no pet yet', description }],
    rows: buttonRow(...buttons),
  };
}

export function releaseQuestionView(pet: Pet, confirmationId: string): Message {
  const description = `${petLine(pet)}\nIt would leave for good, with its ${formatNumber(pet.xp)} XP.`;
  return {
    embeds: [{ color: COLORS.warning, title: 'Release this pet?', description }],
    rows: confirmRow('Release', 'pet.release', confirmationId, pet.memberId),
  };
}

export function releasedView({
  released,
  active,
}: {
  released: Pet;
  active: Pet | undefined;
}): Message {
  const next = active
    ? `Your active pet is ${bold(active.name)}.`
    : 'Adopt another with **/pet adopt**.';
  return notice(
    `${bold(released.name)} returns to the wild. ${next}`,
    buttonRow(active && battleButton()),
  );
}
