import type { APIEmbedField } from 'discord-api-types/v10';
import { CARD_ID } from '../../../classroom/views/agenda.js';
import { openingText } from '../../../classroom/views/course.js';
import { placeMark, teamStandingLines } from '../../../classroom/views/teams.js';
import { button, buttonRow, joined, listFields } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, firstFew, lines, linesThatFit } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import type { News, WeekNews } from '../news.js';

const WINNERS_NAMED = 3;
/** A message has 6,000 characters in all, and the features' stories need most of them. */
const ROOM_FOR_LIST = 900;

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

function standingFields(t: Translator, { isOver, teams, members }: WeekNews): APIEmbedField[] {
  const memberLines = members.map(({ place, name, points }) =>
    t('today-post-member', { place: placeMark(place, points), name, points }),
  );
  return [
    ...listFields(
      t(isOver ? 'today-post-teams-last-week' : 'today-post-teams'),
      linesThatFit(teamStandingLines(t, teams), ROOM_FOR_LIST),
    ),
    ...listFields(t(isOver ? 'today-post-members-last-week' : 'today-post-members'), memberLines),
  ];
}

/** Yesterday's stories come first, so that the invitation sits just above its button. */
export function dailyPostView(t: Translator, { stories, opening, week }: News): Message {
  const description = lines(
    ...(week ? winnerLines(t, week) : []),
    '',
    opening.length > 0 && openingText(t, opening),
    '',
    t('today-post-invitation'),
  );
  const title = t(week?.isOver ? 'today-post-title-week' : 'today-post-title');
  const fields = week ? standingFields(t, week) : [];
  return joined(
    { rows: buttonRow(button(t.plain('today-post-play'), CARD_ID, 'primary')) },
    ...stories.map((story) => story(t)),
    { embeds: [{ color: COLORS.classroom, title, description, fields }] },
  );
}
