import { list, markup, type Value } from '../../platform/text/phrase.js';
import type { Translator } from '../../platform/text/words.js';
import type { TeamStanding } from '../team-standings.js';
import { MAX_TEAMS } from '../teams.js';

const MEDALS = ['🥇', '🥈', '🥉'];

/** A medal for one of the first three that has points, or else the number. */
export function placeMark(place: number, points: number): Value {
  return (points > 0 ? MEDALS[place - 1] : undefined) ?? markup(`\`${place}\``);
}

export function briefStandingLine(
  t: Translator,
  { place, name, points }: { place: number; name: string; points: number },
): string {
  return t('teacher-standing-brief', { place: placeMark(place, points), name, points });
}

/** Teams whose role was deleted can pile up, so those are shown only near the top. */
export function teamStandingLines(
  t: Translator,
  standings: readonly TeamStanding[],
  isBrief = false,
): string[] {
  return standings
    .filter(({ team }, index) => team.state === 'active' || index < MAX_TEAMS)
    .map(({ team: { name }, place, score, players }) => {
      if (place === null) return t('teams-standing-empty', { name });
      if (isBrief) return briefStandingLine(t, { place, name, points: score });
      return t('teams-standing', { place: placeMark(place, score), name, score, players });
    });
}

/** Undefined where nobody won. */
export function lastWinnersLine(
  t: Translator,
  winners: readonly TeamStanding[],
): string | undefined {
  const [first] = winners;
  if (!first) return undefined;
  const names = list(winners.map(({ team }) => team.name));
  return t('teams-last-winners', { count: winners.length, names, score: first.score });
}
