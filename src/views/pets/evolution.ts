import type { Road } from '../../app/pets/battles.js';
import type { Growth, Pet } from '../../app/pets/pet.js';
import { xpForLevel } from '../../domain/pets/cute-creature.js';
import { MATCH_UPS, type Element } from '../../domain/pets/element.js';
import { EVOLUTION_LEVEL } from '../../domain/pets/evolvable-cute-creature.js';
import { battlesToEvolve } from '../../domain/pets/wild.js';
import { count, formatNumber } from '../../domain/text.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message } from '../../interaction/reply.js';
import { button, buttonRow } from '../components.js';
import { bold, COLORS, escape, lines } from '../format.js';
import { attach } from '../pictures/picture.js';
import { bar, elementText, energyText, petLine, portraitFile, portraitOf } from './parts.js';

function matchUpLines(element: Element): string {
  const { beats, losesTo } = MATCH_UPS[element];
  return lines(
    `**4×** to ${elementText(beats)}`,
    `**¼×** to ${elementText(losesTo)}, which deals 4× back`,
    `**0** to ${elementText(element)}`,
    '**1×** to anyone else',
  );
}

/** The XP gained, and any levels with it. */
export function growthText({ before, after }: Growth): string {
  const levels = after.level > before.level ? ` and reaches **level ${after.level}**!` : '.';
  return `${bold(after.name)} gains **${formatNumber(after.xp - before.xp)} XP**${levels}`;
}

/** Announces an evolution with before and after, or is undefined if there was none. */
export function evolutionView(growth: Growth | null | undefined): Message | undefined {
  if (!growth?.didEvolve || !growth.after.element) return undefined;
  const { before, after } = growth;
  const { file, link } = attach('evolution', `${after.species.name} before and after evolving`, {
    kind: 'portraits',
    portraits: [before, after].map(portraitOf),
  });
  const description = lines(
    `Level ${before.level} → **${after.level}**`,
    `HP ${before.maxHp} → **${after.maxHp}**`,
    `Attack ${before.attack} → **${after.attack}**`,
    `Element none → **${elementText(growth.after.element)}**`,
  );
  const fields = [
    { name: 'Its new elemental attack deals', value: matchUpLines(growth.after.element) },
  ];
  const title = `🌟 ${escape(after.name)} evolves!`;
  return {
    embeds: [{ color: COLORS.victory, title, description, fields, image: link }],
    files: [file],
  };
}

function progressText(pet: Pet, element: Element): string {
  const goal = xpForLevel(EVOLUTION_LEVEL);
  return lines(
    `It evolves by itself at **level ${EVOLUTION_LEVEL}**, into ${elementText(element)}.`,
    '',
    bar(pet.xp, goal),
    `**${formatNumber(goal - pet.xp)} XP** to go: about **${count(battlesToEvolve(pet.xp), 'wild battle')}**.`,
  );
}

function roadText(pet: Pet): string {
  if (pet.element) {
    return `It has evolved into ${elementText(pet.element)}. Its elemental attack never misses, and deals:\n${matchUpLines(pet.element)}`;
  }
  return pet.species.element
    ? progressText(pet, pet.species.element)
    : 'Its species never evolves, though it still levels up. For one that does, use **/pet adopt**.';
}

/** What /evolve shows: the way to evolution, the evolved form, or that there is none. */
export function roadView({ pet, energy }: Road): Message {
  const { file, link } = portraitFile(pet);
  const train = encodeId('pet.train', { pet: pet.id, trainings: pet.trainings }, pet.memberId);
  return {
    embeds: [
      {
        color: pet.element ? COLORS.victory : COLORS.pets,
        title: pet.element
          ? 'Evolved'
          : pet.species.element
            ? 'The road to evolution'
            : 'No evolution',
        description: lines(petLine(pet), roadText(pet)),
        thumbnail: link,
        footer: { text: `${energyText(energy)} · Train plays a whole wild battle` },
      },
    ],
    files: [file],
    rows: buttonRow(button('Train (1 energy)', train, 'primary')),
  };
}
