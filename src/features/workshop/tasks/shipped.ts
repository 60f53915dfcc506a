import { readdirSync, readFileSync } from 'node:fs';
import { sortBy } from 'es-toolkit/array';
import { once } from 'es-toolkit/function';
import { TOPICS } from '../../../classroom/course-parts.js';
import { packagePath } from '../../../platform/package-root.js';
import { readTask } from './read.js';
import { isRepair, type Task } from './task.js';

/** In teaching order. A task's name is its id, and the catalogues have its words under that. */
export const shippedTasks = once((): readonly Task[] => {
  const folder = packagePath('data', 'java', 'tasks');
  const tasks = readdirSync(folder).map((name) =>
    readTask(readFileSync(`${folder}/${name}`, 'utf8')),
  );
  return sortBy(tasks, [
    ({ topic }) => TOPICS.findIndex((each) => each === topic),
    (task) => Number(isRepair(task)),
  ]);
});
