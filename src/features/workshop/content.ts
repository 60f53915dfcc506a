// A teacher's own tasks, for /class content.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { ContentKind } from '../../classroom/content.js';
import { packagePath } from '../../platform/package-root.js';
import { indexByName } from '../../platform/text/names.js';
import { Refusal } from '../../platform/text/refusal.js';
import { inEngine } from './engine.js';
import type { WorkshopParts } from './parts.js';
import type { Vetted } from './store/task-store.js';
import { readTask } from './tasks/read.js';
import { classNameOf } from './tasks/tasks.js';
import { previewView } from './views/preview.js';

const MOST_TASKS = 100;

export const TASK_CONTENT: ContentKind<WorkshopParts, Vetted> = {
  name: 'task',
  get example() {
    return readFileSync(packagePath('data', 'java', 'first-task.java'), 'utf8').trim();
  },
  async judge(source) {
    const task = readTask(source);
    if (task.about === '') throw new Refusal('workshop-file-no-about');
    const vetting = await inEngine('vet', task);
    if ('problem' in vetting) throw new Refusal(vetting.problem.key, vetting.problem.values);
    const { name, topic } = task;
    return { name, topic, className: classNameOf(task), source, outputs: vetting.outputs };
  },
  clash({ ownTasks }, guildId, { name }) {
    const stored = ownTasks.list(guildId).map(({ id, title }) => ({ id, name: title }));
    return indexByName(stored)(name)?.id;
  },
  save({ ownTasks, tasks, work }, { guildId, interactionId }, vetted, replacing) {
    const id = replacing ?? interactionId;
    const former = tasks.find(guildId, id);
    if (!former && ownTasks.list(guildId).length >= MOST_TASKS) {
      throw new Refusal('workshop-most-tasks', { most: MOST_TASKS });
    }
    if (former && !isDeepStrictEqual(former.task.tests, readTask(vetted.source).tests)) {
      work.forgetFailedCases(guildId, id);
    }
    ownTasks.save(guildId, id, vetted);
    return id;
  },
  list: ({ ownTasks }, guildId) => ownTasks.list(guildId).map(({ id, title }) => ({ id, title })),
  preview({ tasks, ownTasks }, caller, id) {
    const offered = tasks.require({ ...caller, isStaff: true }, id);
    const outputs = ownTasks.find(caller.guildId, id)?.outputs ?? [];
    return (t) => previewView(t, offered, outputs);
  },
  text: ({ ownTasks }, guildId, id) => ownTasks.find(guildId, id)?.source ?? '',
  remove: ({ ownTasks }, { guildId }, id) => ownTasks.remove(guildId, id),
};
