import type { CreatureCard, CreatureRecord, WarState } from '../../app/war/chronicle.js';
import { pageOf } from '../../domain/lists.js';
import { count, formatNumber } from '../../domain/text.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message } from '../../interaction/reply.js';
import { button, buttonRow, listFields, pageLabel, pagerRow } from '../components.js';
import { bold, COLORS, escape, lines } from '../format.js';
import { ICONS } from './narration.js';
import {
  creatureLine,
  creaturesButton,
  honourFields,
  playButton,
  recordButton,
  survivorsOf,
  whyNoWar,
} from './standing.js';

const PAGE_SIZE = 25;

/** The living, then the fallen. */
export function creaturesView(state: WarState, pageNumber = 1): Message {
  const living = survivorsOf(state);
  const fallen = state.roster.filter(({ isAlive }) => !isAlive);
  const page = pageOf([...living, ...fallen], { number: pageNumber, size: PAGE_SIZE });
  const listOf = (isAlive: boolean): string[] =>
    page.items.filter((each) => each.isAlive === isAlive).map(markedLine);
  const progress = `${state.honours ? 'Over after' : 'So far:'} ${count(state.moveCount, 'move')}.`;
  return {
    embeds: [
      {
        color: COLORS.war,
        title: `The creatures of war ${state.number}`,
        description: whyNoWar(state) ?? progress,
        fields: [
          ...listFields(`Survivors (${formatNumber(living.length)})`, listOf(true)),
          ...listFields(`Fallen (${formatNumber(fallen.length)})`, listOf(false)),
        ],
        footer: { text: `${pageLabel(page)} · add a name to /creatures for its card` },
      },
    ],
    rows: [
      ...pagerRow(page, (number) => encodeId('war.creatures', { war: state.number, page: number })),
      ...buttonRow(
        playButton(state),
        recordButton(state),
        button('Past wars', encodeId('war.results', {})),
      ),
    ],
  };
}

function markedLine(creature: CreatureRecord): string {
  return creatureLine(creature) + (creature.isSample ? ' · *sample*' : '');
}

export function cardView({ creature, description, fall, war }: CreatureCard): Message {
  const fate = fall ? `Fallen to ${bold(fall.attackerName)} on move ${fall.number}` : 'Fallen';
  return {
    embeds: [
      {
        color: COLORS.war,
        title: `${ICONS[creature.type]} ${escape(creature.name)}`,
        description: escape(description),
        fields: [
          { name: 'State', value: creature.isAlive ? 'Alive' : fate, inline: true },
          { name: 'Kills', value: formatNumber(creature.kills), inline: true },
        ],
        footer: { text: `War ${war}${creature.isSample ? ' · a sample creature' : ''}` },
      },
    ],
    rows: buttonRow(
      button('Play 5 moves', encodeId('war.start', {}), 'primary'),
      creaturesButton(war, 'All creatures'),
    ),
  };
}

export function resultsView(results: readonly WarState[]): Message {
  const fields = results.map((state) => ({
    name: `War ${state.number} · ${count(state.moveCount, 'move')} · ${count(survivorsOf(state).length, 'survivor')}`,
    value: lines(...honourFields(state, 1).map(({ name, value }) => `${name}: ${value}`)) || '—',
  }));
  const description =
    results.length > 0
      ? 'Press a war to see its survivors and its record.'
      : 'No war has been played to its end yet. Play on with **/war**.';
  const buttons = results.map(({ number }) => creaturesButton(number, `War ${number}`));
  return {
    embeds: [{ color: COLORS.victory, title: 'Past wars', description, fields }],
    rows: [...buttonRow(...buttons.slice(0, 5)), ...buttonRow(...buttons.slice(5))],
  };
}
