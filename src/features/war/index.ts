import { daysAfter } from '../../classroom/calendar.js';
import type { Feature } from '../../classroom/feature.js';
import { button, notice } from '../../platform/discord/components.js';
import { lines } from '../../platform/text/format.js';
import { phrase } from '../../platform/text/phrase.js';
import { encodeId, WAR_ACTIONS } from './actions.js';
import { arenaAgendaItem } from './arena/views/pick.js';
import { arenaStory, BEST_SURVIVORS } from './arena/views/result.js';
import { WAR_BUTTONS } from './buttons.js';
import { openWar, type WarParts } from './parts.js';
import { WAR_HOLDINGS } from './store/personal-data.js';
import { championLine } from './views/champion.js';
import { cancelledText } from './views/predictions.js';
import { typesButton } from './types/views/types.js';

const CHAMPIONS_POSTED = 2;

/** The Magical Creatures War: a roster that staff seed, with predictions, and the daily arena. */
export const war = {
  games: ['war', 'arena'],
  actions: WAR_ACTIONS,
  buttons: WAR_BUTTONS,
  personalData: WAR_HOLDINGS,
  open: openWar,
  welcome: ({ lifecycle }, guildId) => lifecycle.beginFirst(guildId),
  settingsLosses: ({ lifecycle }, { id, hasGoblinHunt }) => {
    const number = hasGoblinHunt ? null : lifecycle.warThatNeedsHouseRule(id);
    return number === null ? [] : [phrase('war-ending-effect', { war: String(number) })];
  },
  followSettings: ({ lifecycle }, { id: guildId }, changed, now) => {
    if (!changed.includes('hasGoblinHunt')) return undefined;
    const { endedWar, cancelled } = lifecycle.followHouseRule({ guildId, now });
    if (endedWar === null && cancelled === 0) return undefined;
    return (t) =>
      notice(
        lines(
          endedWar !== null && t('war-ended-by-house-rule', { war: endedWar }),
          cancelled > 0 && cancelledText(t, cancelled, 'house-rule'),
        ),
      );
  },
  dayEnd: {
    isDue: ({ arena }, guildId, today) => arena.settlement.isDue(guildId, today),
    settleSome: ({ arena }, guildId, today, now) =>
      arena.settlement.settleSome(guildId, today, now),
  },
  seasonLosses: ({ predictions, arena }, guildId) => {
    const [picks, guesses] = [arena.settlement.countOpen(guildId), predictions.countOpen(guildId)];
    return [
      ...(picks > 0 ? [phrase('arena-season-loss', { count: picks })] : []),
      ...(guesses > 0 ? [phrase('war-season-loss', { count: guesses })] : []),
    ];
  },
  endSeason: ({ predictions, arena }, guildId) => {
    predictions.cancelAll(guildId);
    arena.settlement.cancelOpen(guildId);
  },
  today: ({ arena }, caller) => [arenaAgendaItem(arena.picks.standing(caller))],
  dailyPost: ({ arena, classroom, history }, guildId, day) => {
    const isArenaOpen = classroom.course.isOpenOn(guildId, 'arena', daysAfter(day, 1));
    const result = isArenaOpen && arena.results.forClass({ guildId, day }, BEST_SURVIVORS);
    const wars = history.wonOn(guildId, day).slice(-CHAMPIONS_POSTED);
    if (!result && wars.length === 0) return undefined;
    return (t) => {
      const round = result ? arenaStory(result)(t) : { lines: [] };
      const champions = wars.flatMap((each) => championLine(t, each, 1) ?? []);
      return { ...round, lines: [...champions, ...round.lines] };
    };
  },
  workshopButton: () => (t) => button(t.plain('invent-button'), encodeId('invent.open', {})),
  reminder: ({ types }, { guildId, userId, isStaff }) => {
    const count = isStaff ? types.offers(guildId).length : 0;
    if (count === 0) return undefined;
    return { line: phrase('war-types-reminder', { count }), button: (t) => typesButton(t, userId) };
  },
  profile: ({ classroom, arena }, member) => {
    const { rounds, survivals } = arena.results.recordOf(member);
    return {
      record: [
        phrase('war-record-predictions', {
          count: classroom.ledger.timesPaid(member, 'prediction'),
        }),
        ...(rounds > 0 ? [phrase('arena-record', { survivals })] : []),
      ],
    };
  },
} satisfies Feature<WarParts, typeof WAR_ACTIONS>;
