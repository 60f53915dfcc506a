import type { Holding } from '../../../classroom/store/personal-data-store.js';

/** A prediction is always about the latest war. */
const PREDICTED = `(
  SELECT name FROM creatures WHERE guild_id = predictions.guild_id AND id = creature_id
    AND war = (SELECT max(number) FROM wars WHERE guild_id = predictions.guild_id)
) AS creature`;

export const WAR_HOLDINGS: readonly Holding[] = [
  { table: 'war_questions', column: 'asker_id', exported: 'id, first_move', isShared: true },
  { table: 'predictions', column: 'member_id', exported: `creature_id, ${PREDICTED}, points` },
  {
    table: 'creature_classes',
    column: 'author_id',
    exported: "name, standing = 'offered' AS is_waiting, creature_name, code",
  },
  { table: 'invention_drafts', column: 'member_id', exported: 'is_declined, code' },
  {
    table: 'arena_creatures',
    column: 'member_id',
    exported: 'given_name, nickname, rounds, survivals',
  },
  { table: 'arena_entries', column: 'member_id', exported: 'day, type, team_id, is_alive, points' },
];
