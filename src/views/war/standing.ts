import type { APIEmbedField } from 'discord-api-types/v10';
import type { CreatureRecord, WarState } from '../../app/war/chronicle.js';
import { count, formatNumber } from '../../domain/text.js';
import { encodeId } from '../../interaction/actions.js';
import { button, listFields, type Button } from '../components.js';
import { escape, linesThatFit, someNames } from '../format.js';
import { ICONS } from './narration.js';

const SURVIVORS_SHOWN = 20;

export function survivorsOf({ roster }: WarState): CreatureRecord[] {
  return roster.filter(({ isAlive }) => isAlive);
}

export function creatureLine({ name, type, kills }: CreatureRecord): string {
  return `${ICONS[type]} ${escape(name)} · ${type}${kills > 0 ? ` · ${count(kills, 'kill')}` : ''}`;
}

/** The first survivors. The Creatures button pages through all of them. */
export function survivorFields(state: WarState): APIEmbedField[] {
  const survivors = survivorsOf(state);
  const shown = linesThatFit(survivors.slice(0, SURVIVORS_SHOWN).map(creatureLine), 1200);
  const rest = survivors.length - shown.length;
  if (rest > 0) shown.push(`…and ${formatNumber(rest)} more: press **Creatures**.`);
  const heading = `Survivors (${formatNumber(survivors.length)} of ${formatNumber(state.roster.length)})`;
  return listFields(heading, shown);
}

/** The last mortal standing and the most kills, once the war is over. */
export function honourFields({ honours }: WarState, namesShown = 3): APIEmbedField[] {
  if (!honours) return [];
  const { lastMortals, didMortalsSurvive, topKillers } = honours;
  const fields: APIEmbedField[] = [];
  if (lastMortals.length > 0) {
    fields.push({
      name: lastMortals.length > 1 ? 'Last mortals standing' : 'Last mortal standing',
      value:
        someNames(lastMortals, namesShown) +
        (didMortalsSurvive ? '' : ', who outlasted the others'),
    });
  }
  if (topKillers[0]) {
    const names = topKillers.map(({ name }) => name);
    const value = `${someNames(names, namesShown)} (${count(topKillers[0].kills, 'kill')})`;
    fields.push({ name: 'Most kills', value });
  }
  return fields;
}

/** Why a war that has had no moves cannot be played, or null if it can. */
export function whyNoWar({ honours, moveCount, roster }: WarState): string | null {
  if (!honours || moveCount > 0) return null;
  if (roster.length < 2) {
    return `A war needs two creatures, and this roster has ${roster.length === 0 ? 'none' : 'one'}. Staff can bring more with **/roster add** or **/roster import**.`;
  }
  return 'Nobody on this roster can kill anyone else on it. Staff can use **/roster add** to bring a dragon aged 40 or more or a genie, and an elf or a goblin to attack.';
}

/** The way onward from any message about a war. */
export function playButton(state: WarState): Button | null {
  if (whyNoWar(state)) return null;
  if (state.honours) {
    return button('New war', encodeId('war.new', { after: state.number }), 'success');
  }
  const id = encodeId('war.more', { war: state.number, moves: 5, gear: 'fate' });
  return button('Play 5 moves', id, 'primary');
}

export function creaturesButton(war: number, label = 'Creatures'): Button {
  return button(label, encodeId('war.creatures', { war, page: 1 }));
}

export function recordButton({ number, moveCount }: WarState): Button | false {
  return moveCount > 0 && button('Record', encodeId('war.record', { war: number, page: 1 }));
}
