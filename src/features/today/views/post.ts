import { CARD_ID } from '../../../classroom/views/agenda.js';
import { openingText } from '../../../classroom/views/course.js';
import { placeMark } from '../../../classroom/views/teams.js';
import { button, buttonRow } from '../../../platform/discord/components.js';
import { firstThatFits } from '../../../platform/discord/phone-fit.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, firstFew, lines } from '../../../platform/text/format.js';
import { list, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { News, WeekNews } from '../news.js';

const WINNERS_NAMED = 3;

function winnerLines(
  t: Translator,
  { winningTeams, winningMembers }: WeekNews,
): (string | undefined)[] {
  const [team] = winningTeams;
  const [member] = winningMembers;
  const teamNames = winningTeams.map(({ team: { name } }) => name);
  const memberNames = winningMembers.map(({ name }) => name);
  return [
    team &&
      t('today-post-winning-teams', {
        count: teamNames.length,
        names: firstFew(teamNames, WINNERS_NAMED),
        score: team.score,
      }),
    member &&
      t('today-post-winning-members', {
        count: memberNames.length,
        names: firstFew(memberNames, WINNERS_NAMED),
        points: member.points,
      }),
  ];
}

function podiumLines(t: Translator, { teams, members }: WeekNews): (string | false)[] {
  const entry = (name: string, place: number, points: number): Phrase =>
    phrase('today-post-placed', { place: placeMark(place, points), name });
  const placedTeams = teams.map(({ team, place, score }) => entry(team.name, place ?? 0, score));
  const placed = members.map(({ name, place, points }) => entry(name, place, points));
  return [
    teams.length > 0 && t('today-post-teams', { names: list(placedTeams, 'comma') }),
    members.length > 0 && t('today-post-members', { names: list(placed, 'comma') }),
  ];
}

/** A line for each piece of news, then the invitation just above its button. */
export function dailyPostView(t: Translator, { stories, opening, week }: News): Message {
  const told = stories.map((story) => story(t));
  const description = lines(
    ...(week?.isOver ? winnerLines(t, week) : []),
    ...told.flatMap((story) => story.lines),
    ...(week && !week.isOver ? podiumLines(t, week) : []),
    opening.length > 0 && openingText(t, opening),
  );
  const embed = {
    color: COLORS.classroom,
    title: t(week?.isOver ? 'today-post-title-week' : 'today-post-title'),
    ...(description && { description }),
    footer: { text: t.plain('today-post-invitation') },
  };
  const play = button(t.plain('today-post-play'), CARD_ID, 'primary');
  const rows = buttonRow(play, ...told.map((story) => story.button));
  return firstThatFits(
    [told.find(({ picture }) => picture)?.picture, undefined],
    (picture) => ({
      embeds: [{ ...embed, ...(picture && { image: picture.link }) }],
      files: picture ? [picture.file] : [],
      rows,
    }),
    { isPrivate: false },
  );
}
