import { javaJobsIn } from '../../classroom/java/thread.js';
import type * as Jobs from './jobs.js';

export const inEngine = javaJobsIn<typeof Jobs>('features/workshop/jobs');
