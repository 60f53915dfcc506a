import type { APIEmbedField } from 'discord-api-types/v10';
import { partition } from 'es-toolkit/array';
import { excerptOf } from '../../../classroom/java/code-views.js';
import { speaksJava } from '../../../classroom/views/no-java.js';
import {
  button,
  buttonRow,
  pageFooter,
  pagerRow,
  selectRow,
  type Button,
} from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { pageOf } from '../../../platform/lists.js';
import { escape } from '../../../platform/text/escape.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { markup, phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { CreatureCard, CreatureRecord, WarDetails, WarState } from '../history.js';
import { BUILT_IN_TYPES, isShipped, typeName } from '../types/creature-class.js';
import { championLine, championNames } from './champion.js';
import { iconOf } from './narration.js';
import { portraitCard } from './portrait.js';
import { ownDescription, selfDescription } from './speech.js';
import {
  detailsButton,
  nameList,
  playButton,
  recordButton,
  startButton,
  whyNoWar,
  winnerFields,
} from './state.js';

const PAGE_SIZE = 10;
const RESULTS_PAGE = 3;
const ROOM_FOR_CLASS = { lines: 60, characters: 2800 };

export function creaturesButton(t: Translator): Button {
  return button(t.plain('war-button-all-creatures'), encodeId('war.current', {}));
}

/** The living, then the fallen. The menu tells each one's type and kills, and opens its card. */
export function creaturesView(t: Translator, state: WarDetails, pageNumber = 1): Message {
  const war = state.number;
  const [living, fallen] = partition(state.roster, ({ isAlive }) => isAlive);
  const page = pageOf([...living, ...fallen], { number: pageNumber, size: PAGE_SIZE });
  const fieldOf = (name: string, isAlive: boolean): APIEmbedField[] => {
    const value = nameList(page.items.filter((each) => each.isAlive === isAlive));
    return value ? [{ name, value }] : [];
  };
  const progress = t(state.winners ? 'war-creatures-over' : 'war-creatures-so-far', {
    count: state.moveCount,
  });
  const options = page.items.map((creature) => ({
    label: creature.name,
    description: summaryOf(t, creature),
    value: String(creature.id),
  }));
  return {
    embeds: [
      {
        color: COLORS.war,
        title: t('war-creatures-title', { war: String(war) }),
        description: whyNoWar(t, state) ?? lines(championLine(t, state, 1), progress),
        fields: [
          ...fieldOf(t('war-creatures-survivors', { count: living.length }), true),
          ...fieldOf(t('war-creatures-fallen', { count: fallen.length }), false),
        ],
        footer: pageFooter(t, page),
      },
    ],
    rows: [
      ...selectRow(encodeId('war.card', { war }), t.plain('war-creatures-menu'), options),
      ...pagerRow(t, page, (number) => encodeId('war.creatures', { war, page: number })),
      ...buttonRow(
        playButton(t, state),
        recordButton(t, state),
        button(t.plain('war-button-past-wars'), encodeId('war.results', { page: undefined })),
        button(t.plain('war-button-rules'), encodeId('war.rules', { war })),
      ),
    ],
  };
}

function summaryOf(t: Translator, { type, kills, isSample }: CreatureRecord): string {
  const line = phrase('war-creature-line', { type: typeName(type), kills });
  return isSample ? t.plain('war-creature-sample', { line }) : t.plain.show(line);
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
          BUILT_IN_TYPES.includes(creature.type) && selfDescription(t, creature),
          description !== null &&
            javaClass &&
            escape(ownDescription(t, creature, javaClass.parent, description)),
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
    rows: buttonRow(startButton(t), detailsButton(t, war, t.plain('war-button-all-creatures'))),
  };
}

export function resultsView(t: Translator, results: readonly WarState[], number = 1): Message {
  const page = pageOf(results, { number, size: RESULTS_PAGE });
  const fields = page.items.map((state) => ({
    name: t('war-results-heading', {
      war: String(state.number),
      moves: state.moveCount,
      survivors: state.survivorCount,
    }),
    value:
      lines(
        championNames(t, state),
        ...winnerFields(t, state, 1).map(({ name, value }) =>
          t('war-results-line', { heading: markup(name), names: markup(value) }),
        ),
      ) || '—',
  }));
  const description = results.length > 0 ? undefined : t('war-results-none');
  const buttons = page.items.map(({ number: war }) =>
    detailsButton(t, war, t.plain('war-name', { war: String(war) })),
  );
  return {
    embeds: [{ color: COLORS.victory, title: t('war-results-title'), description, fields }],
    rows: [
      ...buttonRow(...buttons),
      ...pagerRow(t, page, (each) => encodeId('war.results', { page: each })),
    ],
  };
}
