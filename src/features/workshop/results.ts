// How the class is doing, for staff.
import { maxBy, sortBy } from 'es-toolkit/array';
import { range, sumBy } from 'es-toolkit/math';
import { FEWEST_MEMBERS } from '../../classroom/crowd.js';
import { groupBy } from '../../platform/lists.js';
import type { WorkshopParts } from './parts.js';
import type { Offered } from './tasks/tasks.js';

export interface TaskResults {
  readonly offered: Offered;
  readonly tried: number;
  readonly passed: number;
  /** The test that most members have failed. Number 0 stands for code that no test could run. */
  readonly commonest: { readonly number: number; readonly members: number } | undefined;
}

/** The tasks that enough members have tried. The one that most are stuck on comes first. */
export function resultsOf({ work, tasks }: WorkshopParts, guildId: string): TaskResults[] {
  const results = [...groupBy(work.tallies(guildId), ({ task }) => task)].flatMap(([id, rows]) => {
    const tried = sumBy(rows, ({ members }) => members);
    const offered = tried >= FEWEST_MEMBERS && tasks.find(guildId, id);
    if (!offered) return [];
    const cases = range(offered.task.tests.length + 1)
      .map((number) => ({
        number,
        members: sumBy(rows, (row) => ((row.failedCases >> number) & 1) * row.members),
      }))
      .filter(({ members }) => members > 0);
    const commonest = maxBy(cases, ({ members }) => members);
    return [{ offered, tried, passed: sumBy(rows, ({ passed }) => passed), commonest }];
  });
  return sortBy(results, [({ tried, passed }) => passed - tried, ({ tried }) => -tried]);
}
