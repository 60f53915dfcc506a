import type { Feature } from '../../classroom/feature.js';
import { commandButton } from '../../platform/discord/next-steps.js';
import { phrase } from '../../platform/text/phrase.js';
import { QUIZ_ACTIONS } from './actions.js';
import { quizItem } from './agenda.js';
import { QUIZ_BUTTONS } from './buttons.js';
import { QUESTION_FILES } from './content.js';
import { openQuiz, type QuizParts } from './parts.js';
import { QUESTIONS_A_DAY } from './schedule.js';
import { QUIZ_HOLDINGS } from './store/personal-data.js';
import { insightFiles } from './views/insight.js';

/** Questions on Java: three a day for each member, practice, and one for a whole room. */
export const quiz = {
  games: ['quiz'],
  actions: QUIZ_ACTIONS,
  buttons: QUIZ_BUTTONS,
  personalData: QUIZ_HOLDINGS,
  content: QUESTION_FILES,
  open: openQuiz,
  keepHouse: ({ rooms, insight, own, reviews }, guild, now) => {
    rooms.forgetExpired(guild.id, now);
    own.forgetRetired(guild.id, now);
    insight.forgetPastSeasons(guild);
    reviews.forgetPastSeasons(guild.id, guild.season);
  },
  // A hidden question can owe thousands of members, so they are paid in steps, as a day's end is.
  dayEnd: {
    isDue: ({ reviews }, guildId) => reviews.owesRefunds(guildId),
    settleSome: ({ reviews }, guildId, _today, now) => reviews.refundSome(guildId, now),
  },
  seasonFiles: ({ insight }, guildId, season, t) =>
    insightFiles(t, season, insight.ofSeason(guildId, season)),
  today: (parts, caller) => [quizItem(parts, caller)],
  reminder: ({ reviews }, { guildId, userId, isStaff }) => {
    const count = isStaff ? reviews.countReported(guildId) : 0;
    if (count === 0) return undefined;
    return {
      line: phrase('quiz-reports-waiting', { count }),
      button: (t) => commandButton(t, 'class content', userId),
    };
  },
  dailyAnswers: ({ daily }, member, day) => {
    const { answered, correct, total } = daily.scoreOn(member, day);
    const lacking = QUESTIONS_A_DAY - total;
    return { answered: answered + lacking, right: correct + lacking, total: QUESTIONS_A_DAY };
  },
  daysAnswered: ({ daily }, member, season) => daily.daysFinished(member, season),
  profile: ({ daily }, member) => {
    const { answered, correct } = daily.total(member);
    return { record: answered > 0 ? [phrase('quiz-record', { correct })] : [] };
  },
} satisfies Feature<QuizParts, typeof QUIZ_ACTIONS>;
