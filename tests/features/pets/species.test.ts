import { describe, expect, it } from 'vitest';
import { openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import { withTitan } from '../../support/pets.js';

describe('/species', () => {
  const FILE =
    'Species;Max HP;Attack Dmg;XP Value;Evolves?;Element\r\n龍;40,0;5;150;Yes;AIR\r\n=Rock;50;4;140;no;\r\nÉclair;40;5;150;;';

  it('imports as people save, and exports what imports again', async () => {
    const { teacher } = await openClass();
    await teacher.run('/species import', FILE);
    const exported = `${(await teacher.run('/species export')).file}`;
    expect(exported).toBe(
      "\ufeffname,hp,attack,xp-value,evolves,element\n'=Rock,50,4,140,no,\nÉclair,40,5,150,yes,fire\n龍,40,5,150,yes,air\n",
    );
    expect((await teacher.run('/species import', exported)).text).toContain('0 of them new');
  });

  it('names each bad line, and holds at most 500', async () => {
    const { teacher, dump } = await openClass();
    const bad = await teacher.run(
      '/species import',
      'Ok,1,1,1\n龍,1,1,1\nB,0,1,1\nC,1,1,1,perhaps\nD,1,1,1,yes,fier',
    );
    expect(bad.text).toMatch(
      /line 2: .*Latin letter.*\nline 3: The HP.*\nline 4: .*yes or no.*\nline 5: .*Did you mean fire/,
    );
    expectRefusal(await teacher.run('/species import', 'A,1,1,1\nTotal,1,1,1'), 'row of totals');
    expect(dump().species).toEqual([]);
    await teacher.run(
      '/species import',
      Array.from({ length: 500 }, (_, n) => `S${n},1,1,1`).join('\n'),
    );
    expectRefusal(
      await teacher.run('/species add name:More hp:1 attack:1 xp-value:1'),
      'the limit is 500',
    );
    expect(dump().species).toHaveLength(500);
  });

  it('takes Éclair and eclair for one name, and keeps both where both are stored', async () => {
    const { teacher, ada, app, dump } = await openClass();
    const stored = () => dump().species.map(({ name, hp }) => `${name} ${hp}`);
    await teacher.run('/species import', 'eclair,40,5,150');
    const again = await teacher.run('/species add name:Éclair hp:40 attack:5 xp-value:150');
    expectRefusal(again, 'already has a species called "eclair"');
    expectRefusal(await teacher.run('/species import', 'Zoë,1,1,1\nzoe,1,1,1'), 'line 2');
    await teacher.run('/species import', 'Éclair,41,5,150');
    expect(stored()).toEqual(['Éclair 41']);

    const twin = { name: 'eclair', hp: 42, attack: 5, xpValue: 150, element: 'fire' };
    app().pets.species.store.species.save(ada.seat.guild.id, twin);
    await teacher.run('/species import', 'ECLAIR,43,5,150');
    expect(stored().sort()).toEqual(['ECLAIR 43', 'Éclair 41']);
    const question = await teacher.run('/species import mode:replace', 'Éclair,41,5,150');
    expect(question.text).toContain('would be removed: ECLAIR');
    expect((await ada.run('/pet adopt species:éclair')).title).toBe('Éclair');
    await teacher.run('/species remove name:eclair');
    expect(stored()).toEqual(['Éclair 41']);
  });

  it('harms no pet by removing or replacing', async () => {
    const { teacher, ada } = await withTitan(500);
    const before = (await ada.run('/pet show')).text;
    const question = await teacher.run('/species import mode:replace', FILE);
    expect(question.text).toContain('1 name would be removed: Titan');
    await teacher.press(question, 'Replace');
    await teacher.run('/species remove name:éclair');
    expect((await ada.run('/pet show')).text).toBe(before);
    expectRefusal(await ada.run('/pet adopt species:Éclair'), 'no species called');
  });
});
