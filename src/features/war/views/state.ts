import type { APIEmbedField } from 'discord-api-types/v10';
import { Dragon } from '../../../exercises/war/dragon.js';
import { button, type Button } from '../../../platform/discord/components.js';
import { escape } from '../../../platform/text/escape.js';
import { firstFew, lines, linesThatFit } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { CreatureRecord, WarState } from '../history.js';
import { typeName } from '../types/creature-class.js';
import { iconOf } from './narration.js';

const ROOM_FOR_NAMES = 850;
const EN_SPACE = '\u2002';

export function creatureLine(t: Translator, { name, type, kills }: CreatureRecord): string {
  return t('war-creature-line', {
    icon: iconOf(type),
    name,
    type: typeName(type),
    kills,
  });
}

/** The first survivors, side by side to save a phone's lines. The Details button pages through all. */
export function survivorFields(t: Translator, state: WarState): APIEmbedField[] {
  const { firstSurvivors, survivorCount, size } = state;
  const names = firstSurvivors.map(({ type, name }) => `${iconOf(type)}\u00a0${escape(name)}`);
  const shown = linesThatFit(names, ROOM_FOR_NAMES);
  if (shown.length === 0) return [];
  const rest = survivorCount - shown.length;
  const value = lines(shown.join(EN_SPACE), rest > 0 && t('war-survivors-more', { count: rest }));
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
