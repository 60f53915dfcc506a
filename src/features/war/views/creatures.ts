import { excerptOf } from '../../../classroom/java/code-views.js';
import { speaksJava } from '../../../classroom/views/no-java.js';
import {
  button,
  buttonRow,
  listFields,
  pageLabel,
  pagerRow,
} from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { pageOf } from '../../../platform/lists.js';
import { escape } from '../../../platform/text/escape.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { markup } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { CreatureCard, CreatureRecord, WarDetails, WarState } from '../history.js';
import { isShipped } from '../types/creature-class.js';
import { championLine } from './champion.js';
import { iconOf } from './narration.js';
import { portraitCard } from './portrait.js';
import {
  creatureLine,
  detailsButton,
  playButton,
  recordButton,
  whyNoWar,
  winnerFields,
} from './state.js';

const PAGE_SIZE = 25;
const ROOM_FOR_CLASS = { lines: 60, characters: 2800 };

/** The living, then the fallen. */
export function creaturesView(t: Translator, state: WarDetails, pageNumber = 1): Message {
  const living = state.roster.filter(({ isAlive }) => isAlive);
  const fallen = state.roster.filter(({ isAlive }) => !isAlive);
  const page = pageOf([...living, ...fallen], { number: pageNumber, size: PAGE_SIZE });
  const listOf = (isAlive: boolean): string[] =>
    page.items.filter((each) => each.isAlive === isAlive).map((each) => markedLine(t, each));
  const progress = t(state.winners ? 'war-creatures-over' : 'war-creatures-so-far', {
    count: state.moveCount,
  });
  return {
    embeds: [
      {
        color: COLORS.war,
        title: t('war-creatures-title', { war: String(state.number) }),
        description: whyNoWar(t, state) ?? lines(championLine(t, state), progress),
        fields: [
          ...listFields(t('war-creatures-survivors', { count: living.length }), listOf(true)),
          ...listFields(t('war-creatures-fallen', { count: fallen.length }), listOf(false)),
        ],
        footer: { text: t.plain('war-creatures-footer', { page: pageLabel(page) }) },
      },
    ],
    rows: [
      ...pagerRow(t, page, (number) =>
        encodeId('war.creatures', { war: state.number, page: number }),
      ),
      ...buttonRow(
        playButton(t, state),
        recordButton(t, state),
        button(t.plain('war-button-past-wars'), encodeId('war.results', {})),
      ),
    ],
  };
}

function markedLine(t: Translator, creature: CreatureRecord): string {
  const line = creatureLine(t, creature);
  return creature.isSample ? t('war-creature-sample', { line: markup(line) }) : line;
}

export function cardView(
  t: Translator,
  { creature, description, fall, war, javaClass, author }: CreatureCard,
): Message {
  const fallen = fall
    ? t('war-card-defeated', { attacker: fall.attackerName, move: String(fall.number) })
    : t('war-card-fallen');
  const code = javaClass && speaksJava(t) ? excerptOf(javaClass.code, ROOM_FOR_CLASS).block : null;
  return {
    ...portraitCard(t, creature.type, code, {
      title: `${iconOf(creature.type)} ${escape(creature.name)}`,
      description:
        lines(
          description !== null && escape(description),
          '',
          isShipped(creature.type) && t(`war-lore-${creature.type}`),
          author !== null && t('war-own-author', { type: creature.type, author }),
        ) || escape(creature.type),
      fields: [
        {
          name: t('war-card-state'),
          value: creature.isAlive ? t('war-card-alive') : fallen,
          inline: true,
        },
        { name: t('war-card-kills'), value: t.show(creature.kills), inline: true },
      ],
      footer: {
        text: t.plain(creature.isSample ? 'war-card-footer-sample' : 'war-name', {
          war: String(war),
        }),
      },
    }),
    rows: buttonRow(
      button(t.plain('war-button-play'), encodeId('war.start', {}), 'primary'),
      detailsButton(t, war, t.plain('war-button-all-creatures')),
    ),
  };
}

export function resultsView(t: Translator, results: readonly WarState[]): Message {
  const fields = results.map((state) => ({
    name: t('war-results-heading', {
      war: String(state.number),
      moves: state.moveCount,
      survivors: state.survivorCount,
    }),
    value:
      lines(
        championLine(t, state, 1),
        ...winnerFields(t, state, 1).map(({ name, value }) =>
          t('war-results-line', { heading: markup(name), names: markup(value) }),
        ),
      ) || '—',
  }));
  const description = t(results.length > 0 ? 'war-results-hint' : 'war-results-none');
  const buttons = results.map(({ number }) =>
    detailsButton(t, number, t.plain('war-name', { war: String(number) })),
  );
  return {
    embeds: [{ color: COLORS.victory, title: t('war-results-title'), description, fields }],
    rows: [...buttonRow(...buttons.slice(0, 5)), ...buttonRow(...buttons.slice(5))],
  };
}
