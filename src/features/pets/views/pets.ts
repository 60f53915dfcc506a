import { confirmRow } from '../../../classroom/views/confirmation.js';
import { ELEMENTS } from '../../../exercises/pets/element.js';
import { EVOLUTION_LEVEL } from '../../../exercises/pets/evolvable-cute-creature.js';
import { button, buttonRow, notice, selectRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Value } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { MAX_PETS, SPECIAL_ONE_IN } from '../owned-pets.js';
import { tagOf, type Growth, type Pet } from '../pet.js';
import type { Energy } from '../referee.js';
import type { Species } from '../rules/species.js';
import {
  bar,
  battleButton,
  elementText,
  petElementText,
  petLine,
  portraitFile,
  progressButton,
  withElement,
} from './parts.js';

/** @param news What just happened to it. */
export function petCardView(t: Translator, pet: Pet, owner: string, news?: Phrase): Message {
  const { file, link } = portraitFile(t, pet);
  const description = lines(
    news && t.show(news),
    t('pets-card-level', { level: pet.level, species: pet.species.name }),
    pet.isSpecial && t('pets-card-special', { count: SPECIAL_ONE_IN }),
    '',
    t('pets-card-how-to-duel'),
  );
  const fields = [
    { name: t('pets-card-hp'), value: t.show(bar(pet.maxHp, pet.maxHp)) },
    {
      name: t('pets-card-xp', { level: pet.level + 1 }),
      value: t.show(bar(pet.levelXp, pet.levelCost)),
    },
    { name: t('pets-card-attack'), value: t.show(pet.attack) },
    { name: t('pets-card-element'), value: t.show(petElementText(pet)) },
  ];
  const footer = {
    text: t.plain(pet.isActive ? 'pets-card-active' : 'pets-card-resting', {
      owner,
      slot: String(pet.slot),
    }),
  };
  const choose = encodeId('pet.choose', { pet: pet.id }, pet.memberId);
  return {
    embeds: [
      { color: COLORS.pets, title: t.show(pet.name), description, thumbnail: link, fields, footer },
    ],
    files: [file],
    rows: pet.isActive
      ? buttonRow(battleButton(t, pet.id), progressButton(t, pet.id))
      : buttonRow(button(t.plain('pets-button-choose'), choose, 'primary')),
  };
}

export function petListLines(t: Translator, pets: readonly Pet[]): string[] {
  return pets.map((pet) =>
    t(pet.isActive ? 'pets-list-line-active' : 'pets-list-line', {
      slot: String(pet.slot),
      pet: petLine(pet),
      element: petElementText(pet),
    }),
  );
}

export function petListView(
  t: Translator,
  pets: readonly Pet[],
  owner: string,
  energy: Energy,
): Message {
  const evolved = new Set(pets.map(({ element }) => element));
  const reached = ELEMENTS.filter((element) => evolved.has(element)).length;
  const goal = ELEMENTS.map(
    (each) => `${evolved.has(each) ? '✅' : '⬜'} ${t.show(elementText(each))}`,
  );
  const resting = pets
    .filter(({ isActive }) => !isActive)
    .map((pet) => ({ label: tagOf(pet), value: pet.id }));
  return {
    embeds: [
      {
        color: reached === ELEMENTS.length ? COLORS.victory : COLORS.pets,
        title: t('pets-list-title', { count: pets.length, limit: MAX_PETS }),
        description: lines(
          ...petListLines(t, pets),
          '',
          pets.length < MAX_PETS && t('pets-list-adopt'),
        ),
        fields: [
          {
            name: t('pets-goal', { reached, total: ELEMENTS.length }),
            value: lines(...goal, reached === ELEMENTS.length && t('pets-goal-reached')),
          },
        ],
      },
    ],
    rows: [
      ...buttonRow(energy.left > 0 && battleButton(t), progressButton(t)),
      ...selectRow(encodeId('pet.switch', {}, owner), t.plain('pets-list-menu'), resting),
    ],
  };
}

export function startersView(
  t: Translator,
  starters: readonly Species[],
  idOf = (species: string): string => encodeId('pet.starter', { species }),
): Message {
  const description = lines(
    t('pets-starters', { level: EVOLUTION_LEVEL }),
    '',
    ...starters.map(({ name, hp, attack, element }) =>
      t.show(withElement(phrase('pets-starter', { name, hp, attack }), element)),
    ),
    '',
    t('pets-starters-more'),
  );
  const buttons = starters.map(({ name }) => button(name, idOf(name), 'success'));
  return {
    embeds: [{ color: COLORS.pets, title: t('pets-starters-title'), description }],
    rows: buttonRow(...buttons),
  };
}

/** Any number of classmates can challenge one pet. */
const RIVALS_SHOWN = 5;

/** @param rivals The other players of the challenges that a release would cancel. */
export function releaseQuestionView(
  t: Translator,
  pet: Pet,
  confirmation: string,
  rivals: readonly Value[],
): Message {
  const description = lines(
    t.show(petLine(pet)),
    t('pets-release-effect', { xp: pet.xp }),
    ...rivals.slice(0, RIVALS_SHOWN).map((name) => t('pets-release-cancels', { name })),
  );
  const confirmId = encodeId('pet.release', { confirmation }, pet.memberId);
  return {
    embeds: [{ color: COLORS.warning, title: t('pets-release-title'), description }],
    rows: confirmRow(t, t.plain('pets-button-release'), confirmId),
  };
}

export function releasedView(
  t: Translator,
  { name }: Pet,
  active: Pet | undefined,
  energy: Energy,
): Message {
  if (!active) return notice(t('pets-released-last', { name }));
  return notice(
    t('pets-released', { name, active: active.name }),
    buttonRow(energy.left > 0 && battleButton(t)),
  );
}

export function renamedView(t: Translator, { name }: Pet): Message {
  return notice(t('pets-renamed-by-staff', { name }));
}

export function awardedXpText(t: Translator, owner: string, { before, after }: Growth): string {
  const { name, level } = after;
  const xp = after.xp - before.xp;
  return level > before.level
    ? t('pets-awarded-level', { owner, name, xp, level })
    : t('pets-awarded-xp', { owner, name, xp });
}
