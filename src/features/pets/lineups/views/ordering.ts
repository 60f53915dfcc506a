import { ELEMENTS, MATCH_UPS, type Element } from '../../../../exercises/pets/element.js';
import { button, buttonRow, notice, selectRow } from '../../../../platform/discord/components.js';
import type { Message, Row } from '../../../../platform/discord/reply.js';
import { itemAt } from '../../../../platform/lists.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { nameKey } from '../../../../platform/text/names.js';
import { list, phrase, type Phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { tagOf } from '../../pet.js';
import { limitLines } from '../../views/challenge.js';
import { briefLine, elementIcon, markedIfLent, shortName, withIcon } from '../../views/parts.js';
import { lineupId } from '../actions.js';
import type { Ordering } from '../orderings.js';
import { creatureOf, LINEUP_SIZE, TOP_LEVEL } from '../rules.js';
import type { Candidate } from '../squads.js';
import { declineButton, duelListButton } from './challenges.js';

function candidateText(candidate: Candidate): Phrase {
  const { pet } = candidate;
  const { element } = creatureOf(candidate);
  return markedIfLent(
    briefLine({
      ...candidate,
      name: shortName(candidate.name),
      element,
      isSpecial: pet?.isSpecial ?? false,
    }),
    !pet,
  );
}

/** A number tells two pets of one name apart. */
function petLabel(t: Translator, candidate: Candidate, squad: readonly Candidate[]): string {
  const { name, pet, level } = candidate;
  const hasNamesake = squad.some(
    (other) => other !== candidate && nameKey(other.name) === nameKey(name),
  );
  const line = phrase('lineup-button-pet', { name: pet && hasNamesake ? tagOf(pet) : name, level });
  return t.plain.show(markedIfLent(withIcon(line, creatureOf(candidate).element), !pet));
}

/** The strong attacks that could happen in this duel, for either side. */
function matchUpHints({ squad, opposing }: Ordering): Phrase[] {
  const has = (pets: readonly Candidate[], element: Element): boolean =>
    pets.some((pet) => creatureOf(pet).element === element);
  return ELEMENTS.flatMap((strong) => {
    const weak = MATCH_UPS[strong].beats;
    const canMeet =
      (has(squad, strong) && has(opposing, weak)) || (has(opposing, strong) && has(squad, weak));
    return canMeet
      ? phrase('lineup-match-up', { strong: elementIcon(strong), weak: elementIcon(weak) })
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
    picks.includes(index) ? [] : { label: petLabel(t, candidate, squad), index },
  );
  // On a phone each pet's button takes a row, so a large squad gets a menu.
  const choices =
    squad.length > LINEUP_SIZE
      ? selectRow(
          idFor(picks),
          t.plain('lineup-menu', { number: picks.length + 1 }),
          pets.map(({ label, index }) => ({ label, value: String(index) })),
        )
      : buttonRow(
          ...pets.map(({ label, index }) => button(label, idFor([...picks, index]), 'primary')),
        );
  const rules = button(t.plain('lineup-button-rules'), lineupId('lineup.rules', { rival }, userId));
  const wayOut = duel === null ? duelListButton(t) : declineButton(t, duel);
  return [...choices, ...(picks.length > 0 ? buttonRow(again) : buttonRow(rules, wayOut))];
}

/** The private message on which a member taps their pets, in the order in which they will fight. */
export function orderingView(t: Translator, ordering: Ordering): Message {
  const { otherName: name, squad, picks, opposing, limits } = ordering;
  const isReady = picks.length === LINEUP_SIZE;
  const matchUps = matchUpHints(ordering);
  const places = picks.map((index, at) =>
    t('lineup-place', { number: at + 1, pet: candidateText(itemAt(squad, index)) }),
  );
  const description = lines(
    t('lineup-their-pets'),
    ...opposing.map((candidate) => t.show(candidateText(candidate))),
    !isReady && matchUps.length > 0 && t('lineup-match-ups', { pairs: list(matchUps) }),
    ...(picks.length > 0 ? ['', t('lineup-your-order'), ...places] : []),
    limits.length === 0 && '',
    ...(picks.length === 0 || isReady ? limitLines(t, limits) : []),
    isReady ? t('lineup-ready') : t('lineup-tap', { number: picks.length + 1 }),
  );
  return {
    embeds: [{ color: COLORS.pets, title: t('lineup-title', { name }), description }],
    rows: controls(t, ordering),
  };
}

export function rulesView(t: Translator, rival: string, readerId: string): Message {
  const back = lineupId('lineup.begin', { rival }, readerId);
  return notice(
    lines(t('lineup-rules', { level: TOP_LEVEL }), '', t('lineup-rules-lent')),
    buttonRow(button(t.plain('lineup-button-answer'), back, 'primary')),
  );
}
