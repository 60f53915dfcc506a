import type { Feature } from '../../classroom/feature.js';
import { button } from '../../platform/discord/components.js';
import { phrase } from '../../platform/text/phrase.js';
import { openLearn, type LearnParts } from './parts.js';
import { encodeId, QUIZ_ACTIONS } from './quiz/actions.js';
import { quizItem } from './quiz/agenda.js';
import { QUIZ_BUTTONS } from './quiz/buttons.js';
import { QUESTIONS_A_DAY } from './quiz/schedule.js';
import { QUIZ_HOLDINGS } from './quiz/store/personal-data.js';
import { insightFiles } from './quiz/views/insight.js';

/** Teaches the three exercises: questions, and a check for a student's own Java. */
export const learn = {
  games: ['quiz'],
  actions: QUIZ_ACTIONS,
  buttons: QUIZ_BUTTONS,
  personalData: QUIZ_HOLDINGS,
  starter: (t) => button(t.plain('game-quiz'), encodeId('quiz.start', {}), 'primary'),
  open: openLearn,
  keepHouse: ({ rooms, insight }, guild, now) => {
    rooms.forgetExpired(guild.id, now);
    insight.forgetPastSeasons(guild);
  },
  seasonFiles: ({ insight }, guildId, season, t) =>
    insightFiles(t, season, insight.ofSeason(guildId, season)),
  today: (parts, caller) => [quizItem(parts, caller)],
  dailyAnswers: ({ daily }, member, day) => {
    const { answered, correct } = daily.scoreOn(member, day);
    return { answered, right: correct, total: QUESTIONS_A_DAY };
  },
  daysAnswered: ({ daily }, member, season) => daily.daysFinished(member, season),
  profile: ({ daily }, member) => {
    const { answered, correct } = daily.total(member);
    return { record: answered > 0 ? [phrase('quiz-record', { correct })] : [] };
  },
} satisfies Feature<LearnParts, typeof QUIZ_ACTIONS>;
