// The workshop's verdicts: one at a time, and for a whole class at once.
import { shippedTasks } from '../../src/features/workshop/tasks/shipped.js';
import { solutionOf, wrongSolutionsOf } from '../../src/features/workshop/tasks/task.js';
import { itemAt } from '../../src/platform/lists.js';
import { ms, quantile, timed, verdict } from '../report.js';
import { Bystander } from './bystander.js';
import { replyTo, spread, type Rig } from './rig.js';
import { BIG, seatIn } from './school.js';

const ENDLESS =
  'class Wisp { Wisp(String n, int g) { while (true) g++; } String show() { return ""; } }';

/** For each task, a right answer and a wrong one. */
const ANSWERS = shippedTasks().flatMap((task) => [
  solutionOf(task),
  itemAt(wrongSolutionsOf(task), -1).code,
]);

export async function workshopVerdicts(rig: Rig): Promise<void> {
  const { standIn } = rig;
  const submit = (member: number, code: string): Promise<number> =>
    timed(async () => {
      const upload = standIn.upload('Answer.java', Buffer.from(code));
      const { embeds } = await replyTo(standIn.command(seatIn(BIG, member), '/workshop', upload));
      const text = JSON.stringify(embeds);
      if (!/All tests pass|fails|cannot run yet/.test(text)) throw new Error(`No verdict: ${text}`);
    });
  await rig.with('bot', async () => {
    const bystander = await Bystander.arrive(rig);
    let times: number[] = [];
    for (const [index, code] of ANSWERS.entries()) times.push(await submit(200 + index, code));
    const median = quantile(times, 0.5);
    verdict('a verdict in the workshop', `median ${ms(median)}`, median <= 100);

    await bystander.watch('120 answers in 10 s', async () => {
      const answer = (member: number): Promise<number> =>
        submit(member, member % 12 === 0 ? ENDLESS : itemAt(ANSWERS, member % ANSWERS.length));
      times = await spread(120, answer, 10_000);
    });
    verdict(
      '120 members answer in 10 s, and ten loop for ever',
      `median ${ms(quantile(times, 0.5))}, slowest ${ms(Math.max(...times))}`,
      Math.max(...times) < 3000,
    );
  });
}
