import { describe, expect, it } from 'vitest';
import { expectRefusal } from '../../support/people.js';
import { withAshkit } from '../../support/pets.js';

describe('wild battles', () => {
  it('are played in place, a turn for each press, by their owner, across a restart', async () => {
    const { ada, ben, restart } = await withAshkit();
    const first = await ada.run('/attack');
    expect(first.text.match(/[█░]{10}/g)).toHaveLength(2);
    expect(first.buttons).toEqual(['Attack', 'Auto-finish', 'Flee']);
    expectRefusal(await ben.press(first, 'Attack'), 'someone else’s battle');
    await restart();
    const [second, again] = await Promise.all([
      ada.press(first, 'Attack'),
      ada.press(first, 'Attack'),
    ]);
    expect(second.message.id).toBe(first.message.id);
    expectRefusal(again, 'That turn has been played');
    const end = await ada.press(await ada.run('/attack'), 'Auto-finish');
    expect(end.text).toMatch(/faints[^]*9 of 10 energy/);
    expectRefusal(await ada.press(second, 'Attack'), 'That battle is over');
  });

  it('refuse an elemental attack before evolving, at no cost', async () => {
    const { ada, dump } = await withAshkit();
    for (let attempt = 0; attempt < 2; attempt++) {
      const before = dump();
      expectRefusal(await ada.run('/attack move:elemental'), 'until it evolves at level 20');
      expect(dump()).toEqual(before);
      await ada.run('/attack');
    }
  });

  it('hold the pet until they end', async () => {
    const { ada } = await withAshkit();
    await ada.run('/pet adopt species:Woolly');
    const question = await ada.run('/pet release pet:Sparky');
    const battle = await ada.run('/attack');
    expectRefusal(await ada.press(question, 'Release'), 'is in a battle');
    expectRefusal(await ada.run('/pet choose pet:Woolly'), 'cannot change pets');
    expect((await ada.press(battle, 'Flee')).text).toContain('Sparky flees');
    expect((await ada.run('/pet choose pet:Woolly')).text).toContain('now your active pet');
  });

  it('cost one of ten energy, which a restart does not refill and midnight does', async () => {
    const { ada, restart, clock } = await withAshkit();
    for (let battle = 0; battle < 10; battle++) await ada.press(await ada.run('/attack'), 'Flee');
    await restart();
    clock.now = Date.parse('2027-01-11T23:59:00Z');
    const midnight = Date.parse('2027-01-12T00:00:00Z');
    expectRefusal(
      await ada.run('/attack'),
      new RegExp(`no energy left[^]*<t:${midnight / 1000}:R>`),
    );
    expect((await ada.run('/pet list')).buttons).not.toContain('Wild battle');
    clock.now = midnight;
    expect((await ada.run('/pet list')).buttons).toContain('Wild battle');
    expect((await ada.run('/attack')).text).toContain('9 of 10 energy');
  });
});
