import type { Topic } from '../../../classroom/course-parts.js';
import type { Asker, Course } from '../../../classroom/course.js';
import { phrase, type Value } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import type { TaskStore } from '../store/task-store.js';
import { readTask } from './read.js';
import { shippedTasks } from './shipped.js';
import { classesIn, solutionOf, type Task } from './task.js';

/** What a list needs of a task. */
export interface Listed {
  readonly id: string;
  readonly title: Value;
  readonly topic: Topic | null;
  /** The first class of its solution, by which a file is recognised. */
  readonly className: string;
}

/** A task with its words. */
export interface Offered extends Pick<Listed, 'id' | 'title'> {
  readonly about: Value;
  readonly hint: Value | null;
  readonly task: Task;
}

export function classNameOf(task: Task): string {
  return classesIn(solutionOf(task))[0]?.name ?? '';
}

function shipped(task: Task): Offered {
  const id = task.name;
  return {
    id,
    title: phrase(`task-title-${id}`),
    about: phrase(`task-about-${id}`),
    hint: phrase(`task-hint-${id}`),
    task,
  };
}

/** A server's tasks: its teachers', and then the bot's. */
export class Tasks {
  readonly #shipped: Listed[] = shippedTasks().map((task) => ({
    ...shipped(task),
    topic: task.topic,
    className: classNameOf(task),
  }));

  constructor(
    private readonly store: TaskStore,
    private readonly course: Course,
  ) {}

  all(guildId: string): Listed[] {
    return [...this.store.list(guildId), ...this.#shipped];
  }

  openTo(asker: Asker): Listed[] {
    return this.all(asker.guildId).filter(
      ({ topic }) => !topic || this.course.isOpen(asker, topic),
    );
  }

  find(guildId: string, id: string): Offered | undefined {
    const ours = shippedTasks().find(({ name }) => name === id);
    if (ours) return shipped(ours);
    const stored = this.store.find(guildId, id);
    if (!stored) return undefined;
    const task = readTask(stored.source);
    return { id, title: task.name, about: task.about, hint: task.hint || null, task };
  }

  /** @throws Refusal if it is gone, or closed to the asker. */
  require(asker: Asker, id: string): Offered {
    this.course.require(asker, 'workshop');
    const offered = this.find(asker.guildId, id);
    if (!offered) throw new Refusal('workshop-task-gone');
    if (offered.task.topic) this.course.require(asker, offered.task.topic);
    return offered;
  }
}
