import { sortBy } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import type { PostStory } from '../../../../classroom/hooks.js';
import { Dragon } from '../../../../exercises/war/dragon.js';
import {
  button,
  buttonRow,
  listFields,
  pageLabel,
  pagerRow,
  type Button,
} from '../../../../platform/discord/components.js';
import { firstThatFits } from '../../../../platform/discord/phone-fit.js';
import type { Message, Row } from '../../../../platform/discord/reply.js';
import { pageOf } from '../../../../platform/lists.js';
import { attach, paintersIn, type AttachedPicture } from '../../../../platform/pictures/picture.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import { calendarDate, list, markup, phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../../actions.js';
import type { MoveRecord } from '../../store/move-store.js';
import { fighter, ICONS, moveLine } from '../../views/narration.js';
import { explainedMove, WHY_PAGE } from '../../views/record.js';
import type { Contender, RoundResult, Story, StoryMove } from '../results.js';
import { PRIZES, tallyByType, YOUNG_AGE, type Scorecard } from '../round.js';

/** How many survivors a result shows, and how many a page of their whole list does. */
export const BEST_SURVIVORS = { number: 1, size: 3 };
export const SURVIVORS_PAGE = 7;
/** A story shows as many of its moves as fit. Why? has all of them. */
const MOVES_TOLD = [4, 3, 2, 1];

/** The arena's part of the daily post. */
export function arenaStory({ day, ranking, survivors }: RoundResult): PostStory {
  return (t) => ({
    lines: survivors.items
      .slice(0, 1)
      .map((best) => t('arena-post', { best: markup(survivorLine(t, best)) })),
    picture: arenaPicture(t, ranking),
    button: button(t.plain('arena-button-my-story'), encodeId('arena.result', { day })),
  });
}

/** The story of the member's own creature, or the whole round if they had none. */
export function roundResultView(t: Translator, result: RoundResult): Message {
  const { day, story } = result;
  if (!story) return wholeRoundView(t, result);
  const rows = buttonRow(
    todayButton(t),
    story.moves.length > 0 &&
      button(t.plain('war-button-why'), encodeId('arena.why', { day, page: 1 })),
    button(t.plain('arena-button-round'), encodeId('arena.round', { day })),
  );
  const title = t('arena-result-title', { day: calendarDate(day) });
  return firstThatFits(MOVES_TOLD, (count) => ({
    embeds: [{ color: COLORS.war, title, description: storyText(t, story, count) }],
    rows,
  }));
}

/** The picture, with as many of the best survivors as there is room for. */
export function wholeRoundView(t: Translator, result: RoundResult): Message {
  const { day, story, survivors } = result;
  const rows = buttonRow(
    todayButton(t),
    button(t.plain('arena-button-survivors'), encodeId('arena.survivors', { day, page: 1 })),
  );
  const note = story ? undefined : t('arena-story-absent');
  return firstThatFits(range(BEST_SURVIVORS.size, 0, -1), (count) => {
    const best = { ...survivors, items: survivors.items.slice(0, count) };
    return { ...illustrated(t, { ...result, survivors: best }, note), rows };
  });
}

function todayButton(t: Translator): Button {
  return button(t.plain('arena-button-today'), encodeId('arena.open', {}), 'primary');
}

export function arenaSurvivorsView(
  t: Translator,
  { day, survivors, ranking }: RoundResult,
): Message {
  return {
    embeds: [
      {
        color: COLORS.victory,
        title: t('arena-result-title', { day: calendarDate(day) }),
        fields: listFields(
          t('war-survivors', { count: survivors.total, total: ranking.length }),
          survivors.items.map((each) => survivorLine(t, each)),
        ),
        footer: { text: t.plain.show(pageLabel(survivors)) },
      },
    ],
    rows: [
      ...pagerRow(t, survivors, (page) => encodeId('arena.survivors', { day, page })),
      ...backRow(t, day),
    ],
  };
}

/** Each move of the member's creature, with the method that decided it. */
export function storyWhyView(t: Translator, { day, story }: RoundResult, number: number): Message {
  const page = pageOf(story?.moves ?? [], { number, size: WHY_PAGE });
  const explained = page.items.map((move) => explainedMove(t, toRecord(t, move)));
  return {
    embeds: [
      {
        color: COLORS.war,
        title: t('war-why-title'),
        description: explained.join('\n\n') || t('arena-story-absent'),
        footer: { text: t.plain.show(pageLabel(page)) },
      },
    ],
    rows: [
      ...pagerRow(t, page, (each) => encodeId('arena.why', { day, page: each })),
      ...backRow(t, day),
    ],
  };
}

function backRow(t: Translator, day: string): Row[] {
  return buttonRow(
    todayButton(t),
    button(t.plain('arena-button-story'), encodeId('arena.result', { day })),
  );
}

const order = paintersIn<typeof import('../picture.js')>('features/war/arena/picture');

function illustrated(t: Translator, result: RoundResult, note?: string): Message {
  const { day, ranking, survivors } = result;
  const heading = t('war-survivors', { count: survivors.total, total: ranking.length });
  const rest = survivors.total - survivors.items.length;
  const listed = survivors.items.map((each) => survivorLine(t, each));
  if (rest > 0) listed.push(t('arena-survivors-more', { count: rest }));
  const picture = arenaPicture(t, ranking);
  return {
    embeds: [
      {
        color: COLORS.victory,
        title: t('arena-result-title', { day: calendarDate(day) }),
        description: lines(summary(t, result), note),
        fields: listFields(heading, listed),
        image: picture.link,
      },
    ],
    files: [picture.file],
  };
}

function arenaPicture(t: Translator, scorecards: readonly Scorecard[]): AttachedPicture {
  const tallies = tallyByType(scorecards).map(({ type, survivors, entered }) =>
    phrase('arena-picture-tally', { type: phrase(`war-type-${type}`), survivors, entered }),
  );
  const description = t.plain('arena-picture', { tallies: list(tallies) });
  return attach('arena', description, order('arenaPainting', scorecards));
}

function summary(t: Translator, { shares: { total }, ranking }: RoundResult): string {
  const added = ranking.length - total;
  return added > 0
    ? t('arena-summary-filled', { count: total, added })
    : t('arena-summary', { count: total });
}

function nameOf(t: Translator, { name, type, isBots }: Contender): string {
  return name ?? t.plain(isBots ? 'arena-bots-creature' : 'arena-unnamed-creature', { type });
}

function survivorLine(t: Translator, survivor: Contender): string {
  const { type, points, memberName: member, isBots } = survivor;
  const [icon, name] = [ICONS[type], nameOf(t, survivor)];
  if (isBots) return t('arena-survivor-bots', { icon, name });
  if (member === undefined) return t('arena-survivor', { icon, name, points });
  return t('arena-survivor-of-member', { icon, name, member, points });
}

/** In their order: the latest moves in which somebody fell, and then the latest of the rest. */
function highlights(moves: readonly StoryMove[], count: number): StoryMove[] {
  const chosen = sortBy(moves, [({ rule }) => rule === 'fell', 'number']).slice(-count);
  return sortBy(chosen, ['number']);
}

function storyText(t: Translator, { creature: own, moves }: Story, told: number): string {
  const { type, isAlive, kills, points } = own;
  const creature = fighter(type, nameOf(t, own));
  const untold = moves.length - told;
  return lines(
    moves.length === 0 && t('arena-story-quiet'),
    ...highlights(moves, told).flatMap((move) => ['', moveLine(t, toRecord(t, move))]),
    untold > 0 && t('arena-story-untold', { count: untold }),
    '',
    t(isAlive ? 'arena-story-survived' : 'arena-story-defeated', { creature, points }),
    kills > 0 && t('arena-story-kills', { kills, each: PRIZES[type].kill }),
    type !== 'Goblin' && gearStory(t, own),
  );
}

function gearStory(t: Translator, { type, isEquipped, isByCoin }: Contender): string {
  if (isByCoin) return t(isEquipped ? 'arena-story-coin-won' : 'arena-story-coin-lost');
  const age = isEquipped ? Dragon.ADULT_AGE : YOUNG_AGE;
  return t(isEquipped ? 'arena-story-equipped' : 'arena-story-unequipped', { type, age });
}

/** A move as the war tells it. It names creatures, and never their members. */
function toRecord(t: Translator, { number, attacker, victim, rule }: StoryMove): MoveRecord {
  const isShieldSecret = victim.isClassmates && rule !== 'fell' && rule !== 'shield';
  return {
    number,
    attackerId: attacker.place,
    attackerName: nameOf(t, attacker),
    attackerType: attacker.type,
    victimId: victim.place,
    victimName: nameOf(t, victim),
    victimType: victim.type,
    hasWand: attacker.type === 'Genie' ? attacker.isEquipped : null,
    hasShield: victim.type === 'Elf' && !isShieldSecret ? victim.isEquipped : null,
    rule,
  };
}
