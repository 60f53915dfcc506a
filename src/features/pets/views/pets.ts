import type { APISelectMenuOption } from 'discord-api-types/v10';
import { cardButton } from '../../../classroom/views/agenda.js';
import { confirmRow } from '../../../classroom/views/confirmation.js';
import { ELEMENTS } from '../../../exercises/pets/element.js';
import { EVOLUTION_LEVEL } from '../../../exercises/pets/evolvable-cute-creature.js';
import {
  button,
  buttonRow,
  notice,
  selectRow,
  type Button,
} from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { list, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Value } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { bookButton } from '../hunts/views/parts.js';
import { MAX_PETS, SPECIAL_ONE_IN } from '../owned-pets.js';
import { tagOf, type Growth, type Pet } from '../pet.js';
import type { Energy } from '../referee.js';
import type { Species } from '../rules/species.js';
import {
  adoptButton,
  bar,
  battleButton,
  briefLine,
  duelButton,
  elementIcon,
  petElementText,
  petLine,
  portraitFile,
  progressButton,
  releaseButton,
  shortName,
  withElement,
} from './parts.js';

/** @param news What just happened to it. */
export function petCardView(t: Translator, pet: Pet, owner: string, news?: Phrase): Message {
  const { file, link } = portraitFile(t, pet);
  const description = lines(
    news && t.show(news),
    t('pets-card-level', { level: pet.level, species: pet.species.name }),
    pet.isSpecial && t('pets-card-special', { count: SPECIAL_ONE_IN }),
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
      ? buttonRow(battleButton(t, pet.id), progressButton(t, pet.id), duelButton(t))
      : buttonRow(button(t.plain('pets-button-choose'), choose), cardButton(t)),
  };
}

function listLine(t: Translator, pet: Pet): string {
  const { element, species, slot, isActive } = pet;
  const line = briefLine({ ...pet, name: shortName(pet.name) });
  return t(isActive ? 'pets-list-line-active' : 'pets-list-line', {
    slot: String(slot),
    pet:
      species.element && !element
        ? phrase('pets-list-young', { line, icon: elementIcon(species.element) })
        : line,
  });
}

/** The active pet, and then the others in one run, since every game shares a profile's screen. */
export function profileLines(t: Translator, pets: readonly Pet[]): string[] {
  const active = pets.find(({ isActive }) => isActive);
  if (!active) return [t('pets-none-yet')];
  const others = pets
    .filter((pet) => pet !== active)
    .map(({ name, level }) => phrase('pets-profile-other', { name, level }));
  return [t.show(briefLine(active)), ...(others.length > 0 ? [t.show(list(others))] : [])];
}

function optionOf(t: Translator, pet: Pet): APISelectMenuOption {
  const description = t.plain('pets-card-level', { level: pet.level, species: pet.species.name });
  return { label: tagOf(pet), description, value: pet.id };
}

/** @param duels The button that leads to the member's duels. */
export function petListView(
  t: Translator,
  pets: readonly Pet[],
  owner: string,
  energy: Energy,
  duels: Button,
): Message {
  const evolved = new Set(pets.map(({ element }) => element));
  const reached = ELEMENTS.filter((element) => evolved.has(element)).length;
  const goal = ELEMENTS.map(
    (each) => `${evolved.has(each) ? '✅' : '⬜'} ${t.show(elementIcon(each))}`,
  );
  const resting = pets.filter(({ isActive }) => !isActive).map((pet) => optionOf(t, pet));
  return {
    embeds: [
      {
        color: reached === ELEMENTS.length ? COLORS.victory : COLORS.pets,
        title: t('pets-list-title', { count: pets.length, limit: MAX_PETS }),
        description: lines(...pets.map((pet) => listLine(t, pet))),
        footer: { text: t.plain('pets-list-footer', { level: EVOLUTION_LEVEL }) },
        fields: [
          {
            name: t('pets-goal', { reached, total: ELEMENTS.length }),
            value: reached === ELEMENTS.length ? t('pets-goal-reached') : goal.join(' · '),
          },
        ],
      },
    ],
    rows: [
      ...selectRow(encodeId('pet.switch', {}, owner), t.plain('pets-list-menu'), resting),
      ...buttonRow(energy.left > 0 && battleButton(t), progressButton(t)),
      ...buttonRow(pets.length < MAX_PETS ? adoptButton(t) : releaseButton(t), duels),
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
  );
  const buttons = starters.map(({ name }) => button(name, idOf(name), 'success'));
  return {
    embeds: [{ color: COLORS.pets, title: t('pets-starters-title'), description }],
    rows: buttonRow(...buttons, bookButton(t)),
  };
}

export function releaseMenuView(t: Translator, pets: readonly Pet[], owner: string): Message {
  const id = encodeId('pet.ask-release', {}, owner);
  const options = pets.map((pet) => optionOf(t, pet));
  return notice(
    t('pets-release-which'),
    selectRow(id, t.plain('pets-button-release-menu'), options),
  );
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
    buttonRow(adoptButton(t), energy.left > 0 && battleButton(t)),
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
