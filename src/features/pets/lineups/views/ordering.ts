import { chunk } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import { ELEMENTS, MATCH_UPS, type Element } from '../../../../exercises/pets/element.js';
import { button, buttonRow } from '../../../../platform/discord/components.js';
import type { Message, Row } from '../../../../platform/discord/reply.js';
import { itemAt } from '../../../../platform/lists.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { phrase, type Phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { tagOf } from '../../pet.js';
import { limitLines } from '../../views/challenge.js';
import { elementText, petLine, withElement } from '../../views/parts.js';
import { lineupId } from '../actions.js';
import type { Ordering } from '../orderings.js';
import { creatureOf, LINEUP_SIZE, TOP_LEVEL } from '../rules.js';
import type { Candidate } from '../squads.js';
import { declineButton, duelListButton } from './challenges.js';

const PETS_A_ROW = 3;

function candidateText(candidate: Candidate): Phrase {
  const line = petLine({ ...candidate, isSpecial: candidate.pet?.isSpecial ?? false });
  const described = withElement(line, creatureOf(candidate).element);
  return candidate.pet ? described : phrase('lineup-lent', { pet: described });
}

/** A number tells two pets of one name apart. */
function petLabel(t: Translator, candidate: Candidate, squad: readonly Candidate[]): string {
  const { name, pet, level } = candidate;
  const hasNamesake = squad.some((other) => other !== candidate && other.name === name);
  const line = phrase('lineup-button-pet', { name: pet && hasNamesake ? tagOf(pet) : name, level });
  return t.plain.show(withElement(line, creatureOf(candidate).element));
}

/** The strong attacks that could happen in this duel, for either side. */
function matchUpHints(t: Translator, { squad, opposing }: Ordering): string[] {
  const has = (pets: readonly Candidate[], element: Element): boolean =>
    pets.some((pet) => creatureOf(pet).element === element);
  return ELEMENTS.flatMap((strong) => {
    const weak = MATCH_UPS[strong].beats;
    const canMeet =
      (has(squad, strong) && has(opposing, weak)) || (has(opposing, strong) && has(squad, weak));
    return canMeet
      ? t('lineup-match-up', { strong: elementText(strong), weak: elementText(weak) })
      : [];
  });
}

function controls(t: Translator, ordering: Ordering): Row[] {
  const { userId, otherId: rival, duelId: duel, stamp, squad, picks } = ordering;
  const idFor = (chosen: readonly number[], isFinal = false): string => {
    const draft = { stamp, picks: chosen.join('') };
    return duel === null
      ? lineupId(isFinal ? 'lineup.send' : 'lineup.order', { rival, ...draft }, userId)
      : lineupId(isFinal ? 'lineup.fight' : 'lineup.order-answer', { duel, ...draft }, userId);
  };
  const again = button(t.plain('lineup-button-again'), idFor([]));
  if (picks.length === LINEUP_SIZE) {
    const label = t.plain(duel === null ? 'lineup-button-send' : 'lineup-button-fight');
    return buttonRow(button(label, idFor(picks, true), 'success'), again);
  }
  const pets = squad.flatMap((candidate, index) =>
    picks.includes(index)
      ? []
      : button(petLabel(t, candidate, squad), idFor([...picks, index]), 'primary'),
  );
  const wayOut = duel === null ? duelListButton(t) : declineButton(t, duel);
  return [
    ...chunk(pets, PETS_A_ROW).flatMap((row) => buttonRow(...row)),
    ...buttonRow(picks.length > 0 ? again : wayOut),
  ];
}

/** The private message on which a member taps their pets, in the order in which they will fight. */
export function orderingView(t: Translator, ordering: Ordering): Message {
  const { otherName: name, squad, picks, opposing, limits } = ordering;
  const places = range(1, LINEUP_SIZE + 1).map((number) => {
    const index = picks[number - 1];
    return index === undefined
      ? t('lineup-place-empty', { number })
      : t('lineup-place', { number, pet: candidateText(itemAt(squad, index)) });
  });
  const description = lines(
    t('lineup-rules', { level: TOP_LEVEL }),
    [...squad, ...opposing].some(({ pet }) => !pet) && t('lineup-rules-lent'),
    '',
    t('lineup-their-pets', { name }),
    ...opposing.map((candidate) => t.show(candidateText(candidate))),
    '',
    ...matchUpHints(t, ordering),
    '',
    t('lineup-your-order'),
    ...places,
    '',
    ...limitLines(t, limits),
    picks.length < LINEUP_SIZE ? t('lineup-tap', { number: picks.length + 1 }) : t('lineup-ready'),
  );
  return {
    embeds: [{ color: COLORS.pets, title: t('lineup-title', { name }), description }],
    rows: controls(t, ordering),
  };
}
