import type { Holding } from '../../../../classroom/store/personal-data-store.js';

export const CREDIT_HOLDINGS: readonly Holding[] = [
  { table: 'campus_links', column: 'member_id', exported: 'campus_id, linked_at' },
  { table: 'final_links', column: 'member_id', exported: 'season, campus_id' },
  { table: 'link_claims', column: 'member_id', exported: 'campus_id, claimed_at' },
  { table: 'excuses', column: 'member_id', exported: 'season, week' },
];
