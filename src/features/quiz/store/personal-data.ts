import type { Holding } from '../../../classroom/store/personal-data-store.js';

export const QUIZ_HOLDINGS: readonly Holding[] = [
  {
    table: 'quiz_days',
    column: 'member_id',
    exported: 'day, season, question_ids_json, results_json, answered, correct',
  },
  { table: 'quiz_misses', column: 'member_id', exported: 'day, season, template AS question_id' },
  { table: 'practised_questions', column: 'member_id', exported: 'question_ids_json' },
  {
    table: 'waiting_answers',
    column: 'member_id',
    exported: 'season, subject, answered, matching',
  },
  { table: 'question_reports', column: 'member_id', exported: 'question_id, reason, reported_at' },
  { table: 'room_questions', column: 'asker_id', exported: 'id, subject', isShared: true },
  { table: 'room_answers', column: 'member_id', exported: 'room_id, choice' },
];
