import type { Classroom } from '../../classroom/classroom.js';
import type { FeatureContext } from '../../classroom/feature.js';
import type { Log } from '../../platform/log.js';
import { Progress } from './progress.js';
import { TaskStore } from './store/task-store.js';
import { WorkStore } from './store/work-store.js';
import { Tasks } from './tasks/tasks.js';

export interface WorkshopParts {
  readonly classroom: Classroom;
  readonly log: Log;
  readonly ownTasks: TaskStore;
  readonly work: WorkStore;
  readonly tasks: Tasks;
  readonly progress: Progress;
}

export function openWorkshop({ db, classroom, log }: FeatureContext): WorkshopParts {
  const ownTasks = new TaskStore(db);
  const work = new WorkStore(db);
  const tasks = new Tasks(ownTasks, classroom.course);
  return { classroom, log, ownTasks, work, tasks, progress: new Progress(work, tasks, classroom) };
}
