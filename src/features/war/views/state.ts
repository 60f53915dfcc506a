import type { APIEmbedField } from 'discord-api-types/v10';
import { Dragon } from '../../../exercises/war/dragon.js';
import { button, type Button } from '../../../platform/discord/components.js';
import { countThatFits } from '../../../platform/discord/phone-fit.js';
import { escape } from '../../../platform/text/escape.js';
import { firstFew, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { WarState } from '../history.js';
import type { CreatureName } from '../store/creature-store.js';
import { iconOf } from './narration.js';

const EN_SPACE = '\u2002';

function nameTags(creatures: readonly CreatureName[]): string[] {
  return creatures.map(({ type, name }) => `${iconOf(type)}\u00a0${escape(name)}`);
}

/** Side by side, to save a phone's lines. */
export function nameList(creatures: readonly CreatureName[]): string {
  return nameTags(creatures).join(EN_SPACE);
}

function spacedTags({ firstSurvivors }: WarState): string[] {
  return nameTags(firstSurvivors).map((tag) => tag + EN_SPACE);
}

export function allSurvivorsFit(state: WarState, room: number): boolean {
  const { survivorCount, firstSurvivors } = state;
  return (
    survivorCount === firstSurvivors.length &&
    countThatFits(spacedTags(state), room) === survivorCount
  );
}

/** The survivors that fit in so many lines. The Details button pages through all. */
export function survivorFields(t: Translator, state: WarState, room: number): APIEmbedField[] {
  const { firstSurvivors, survivorCount, size } = state;
  if (survivorCount === 0) return [];
  // Unless all fit, the last line counts the rest.
  const count = allSurvivorsFit(state, room)
    ? survivorCount
    : Math.max(1, countThatFits(spacedTags(state), room - 1));
  const rest = survivorCount - count;
  const value = lines(
    nameList(firstSurvivors.slice(0, count)),
    rest > 0 && t('war-survivors-more', { count: rest }),
  );
  return [{ name: t('war-survivors', { count: survivorCount, total: size }), value }];
}

/** Who has the most kills once the war is over, and who lasted longest if it named no champion. */
export function winnerFields(
  t: Translator,
  { winners }: WarState,
  namesShown = 3,
): APIEmbedField[] {
  if (!winners) return [];
  const { lastMortals, didMortalsSurvive, topKillers } = winners;
  const fields: APIEmbedField[] = [];
  if (lastMortals.length > 0) {
    fields.push({
      name: didMortalsSurvive ? t('war-winners-survived') : t('war-winners-last-to-fall'),
      value: t.show(firstFew(lastMortals, namesShown)),
    });
  }
  if (topKillers[0]) {
    const names = topKillers.map(({ name }) => name);
    const value = t('war-winners-killers', {
      names: firstFew(names, namesShown),
      kills: topKillers[0].kills,
    });
    fields.push({ name: t('war-winners-most-kills'), value });
  }
  return fields;
}

/** Why a war that has had no moves cannot be played, or null if it can. */
export function whyNoWar(t: Translator, { winners, moveCount, size }: WarState): string | null {
  if (!winners || moveCount > 0) return null;
  if (size < 2) return t('war-too-few', { count: size });
  return t('war-no-kill-possible', { age: Dragon.ADULT_AGE });
}

/** Plays whichever war is running. */
export function startButton(t: Translator): Button {
  return button(t.plain('war-button-play'), encodeId('war.start', {}), 'primary');
}

/** The way onward from any message about the latest war. */
export function playButton(t: Translator, state: WarState): Button | null {
  if (!state.isLatest || whyNoWar(t, state)) return null;
  if (state.winners) {
    return button(
      t.plain('war-button-new'),
      encodeId('war.new', { after: state.number }),
      'success',
    );
  }
  const id = encodeId('war.more', { war: state.number, moves: 5, gear: 'fate' });
  return button(t.plain('war-button-play'), id, 'primary');
}

/** The one way from a war's reply to all that can be read: its creatures, its moves and past wars. */
export function detailsButton(
  t: Translator,
  war: number,
  label = t.plain('war-button-details'),
): Button {
  return button(label, encodeId('war.creatures', { war, page: 1 }));
}

export function recordButton(t: Translator, { number, moveCount }: WarState): Button | false {
  return (
    moveCount > 0 &&
    button(t.plain('war-button-record'), encodeId('war.record', { war: number, page: 1 }))
  );
}
