// The recorded wars come from the release before new types existed, so never record them again.
import { expect, it } from 'vitest';
import { finishWar, openClass } from '../../support/class.js';

it('plays a roster of the four types as it always has, move for move', async () => {
  const { teacher, dump } = await openClass({ step: 1000 });
  const wars = [];
  for (const [seed, goblinsHunt, opening] of [
    [1, false, '/war moves:5'],
    [2, false, '/war'],
    [3, true, '/war moves:7 gear:never'],
    [2 ** 31 - 1, true, '/war moves:9 gear:always'],
  ]) {
    await teacher.run(`/class settings goblins-hunt:${goblinsHunt}`);
    await teacher.run(`/roster reset seed:${seed}`);
    await teacher.run(opening);
    await finishWar(teacher);
    const moves = dump().war_moves.filter(({ war }) => war === wars.length + 2);
    const told = moves.map(
      (move) =>
        `${move.attacker_id}>${move.victim_id} ${move.has_wand ?? '-'}${move.has_shield ?? '-'} ${move.rule}`,
    );
    wars.push(told.join(', '));
  }
  await expect(`${wars.join('\n\n')}\n`).toMatchFileSnapshot('recorded-wars.txt');
});
