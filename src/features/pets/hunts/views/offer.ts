import type { AgendaItem } from '../../../../classroom/hooks.js';
import { cardButton, nextButton } from '../../../../classroom/views/agenda.js';
import { effectOf } from '../../../../exercises/pets/element.js';
import { button, buttonRow, selectRow } from '../../../../platform/discord/components.js';
import type { Message, Row } from '../../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { list, moment, phrase, type Phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { statsOf, tagOf, type Pet } from '../../pet.js';
import type { Prospect } from '../../rules/hunt.js';
import { energyText, shortName, withElement, withIcon } from '../../views/parts.js';
import { huntId } from '../actions.js';
import { MOST_HUNTS_AT_ONCE, type Offer } from '../hunts.js';
import { attachGallery, bookButton, percentOf, speciesPortrait } from './parts.js';

const PORTRAIT_SIZE = 200;
const POOR_CHANCE = 0.3;

function prospectText(t: Translator, pet: Pet, prospect: Prospect, number: number): string {
  const { opponent, chance, prize, isNew, isWildOnly } = prospect;
  const { level, element } = statsOf(opponent.species, opponent.xp);
  const heading = phrase('pets-hunt-opponent', { number, name: opponent.species.name, level });
  const odds = phrase('pets-hunt-odds', { chance: percentOf(chance), xp: prize });
  const effect = pet.element && element && effectOf(pet.element, element);
  const line = withIcon(heading, element);
  return lines(
    isNew ? t(isWildOnly ? 'pets-hunt-rare' : 'pets-hunt-new', { line }) : t.show(line),
    effect === 'strong' || effect === 'resisted'
      ? t(`pets-hunt-match-${effect}`, { odds })
      : t.show(odds),
  );
}

/** The one remark that there is room for. */
function noteText(t: Translator, prospects: readonly Prospect[], news?: Phrase): string | false {
  if (news) return t.show(news);
  if (prospects.every(({ chance }) => chance < POOR_CHANCE)) return t('pets-hunt-too-strong');
  return prospects.some(({ isNew, isWildOnly }) => isNew && isWildOnly) && t('pets-hunt-unlocks');
}

function petMenu(t: Translator, { active, resting }: Offer): Row[] {
  const options = resting.map(({ pet, prospects }) => ({
    label: t.plain.show(
      withElement(
        phrase('pets-hunt-pet-choice', { tag: tagOf(pet), level: pet.level }),
        pet.element,
      ),
    ),
    description: t.plain('pets-hunt-pet-chances', {
      chances: list(prospects.map(({ chance }) => percentOf(chance))),
    }),
    value: pet.id,
  }));
  return selectRow(
    huntId('hunt.switch', {}, active.pet.memberId),
    t.plain('pets-hunt-menu'),
    options,
  );
}

function controls(t: Translator, offer: Offer): Row[] {
  const { pet, prospects } = offer.active;
  const key = { offer: offer.id, pet: pet.id, level: pet.level };
  const fights = prospects.map(({ opponent: { kind } }, index) =>
    button(
      t.plain('pets-button-fight', { number: index + 1 }),
      huntId('hunt.fight', { ...key, kind }, pet.memberId),
      'primary',
    ),
  );
  const count = Math.min(offer.energy.left, MOST_HUNTS_AT_ONCE);
  const rest = button(
    t.plain(count < offer.energy.left ? 'pets-button-hunt-some' : 'pets-button-hunt-rest', {
      count,
    }),
    huntId('hunt.rest', key, pet.memberId),
  );
  return [
    ...buttonRow(...fights),
    ...petMenu(t, offer),
    ...buttonRow(count > 1 && rest, cardButton(t)),
  ];
}

/** @param news What just happened. */
export function offerView(t: Translator, offer: Offer, news?: Phrase): Message {
  const { pet, prospects } = offer.active;
  const opponents = prospects.map(({ opponent }) => opponent);
  const { file, link } = attachGallery(
    'hunt',
    t.plain('pets-hunt-picture', { names: list(opponents.map(({ species }) => species.name)) }),
    {
      frames: opponents.map(({ species, xp }, index) => ({
        portraits: [speciesPortrait(species, statsOf(species, xp).element !== null)],
        number: index + 1,
      })),
      columns: opponents.length,
      frameWidth: PORTRAIT_SIZE,
      frameHeight: PORTRAIT_SIZE,
    },
  );
  const description = lines(
    ...prospects.map((prospect, index) => prospectText(t, pet, prospect, index + 1)),
    noteText(t, prospects, news),
  );
  const title = t('pets-hunt-title');
  const hunter = phrase('pets-hunt-pet-choice', {
    tag: shortName(pet.name),
    level: pet.level,
  });
  const footer = {
    text: t.plain('pets-hunt-footer', {
      pet: withIcon(hunter, pet.element),
      energy: energyText(offer.energy),
    }),
  };
  return {
    embeds: [{ color: COLORS.pets, title, description, image: link, footer }],
    files: [file],
    rows: controls(t, offer),
  };
}

/** The day's energy is spent. */
export function restingView(
  t: Translator,
  refillsAt: number,
  next: AgendaItem | undefined,
): Message {
  return {
    embeds: [{ color: COLORS.pets, description: t('pets-hunt-done', { when: moment(refillsAt) }) }],
    rows: buttonRow(nextButton(t, next), bookButton(t)),
  };
}
