import { TASK_CONTENT } from '../../src/features/workshop/content.js';
import { DAY, setRoster } from './class.js';
import { sendLineup } from './lineups.js';
import { RED } from './people.js';
import { answerDaily, askRoom } from './quiz.js';
import { takeFirstPair } from './solitaire.js';

/** Leaves something in every table, with Ada's or Ben's id in every column that can hold one. */
export async function fillEveryTable({ teacher, ada, ben, cy, dee, sendPosts, app, clock }) {
  await dee.run('/privacy settings ranked:false');
  await teacher.press(await teacher.run('/class season erase:true'), 'End and erase');
  await ada.run('/credit id:s1001');
  await teacher.press(await teacher.run('/class season'), 'End the season');
  await teacher.run('/class settings time-zone:Europe/Paris energy:4 add-channel:games');
  await teacher.run('/class team role:Red');
  await teacher.run('/class course part:equality opens:2027-01-04');
  [ada, ben] = [ada, ben].map((person) => person.with({ roleIds: [RED.id] }));
  await teacher.run('/class schedule time:9am');
  await sendPosts({ isEarly: true });
  await teacher.run('/species add name:Titan hp:90 attack:9 xp-value:100');
  await teacher.run('/roster add name:Rock type:Troll color:grey age:9');
  await setRoster(
    teacher,
    'Zephyr,Genie,blue,5',
    'Mirage,Genie,pink,6',
    'Fern,Elf,green,7',
    'Zoë,Elf,red,8',
  );
  await ada.run('/war');

  await teacher.run('/roster add name:Snag type:Goblin color:grey age:9');
  await ada.run('/predict creature:Snag');
  const question = await ada.run('/war gear:ask');

  for (const person of [ada, ben, cy, dee])
    await person.run(`/pet adopt species:Ashkit nickname:Pet of ${person.name}`);
  await cy.run('/pet adopt species:Owlet nickname:Unkind');
  await teacher.run('/class rename member:Cy pet:Unkind nickname:Kind');
  await teacher.run('/class award member:Ada xp:500 points:7 reason:Helped');
  await ada.press(await ada.run('/pet hunt'), 'Play all 4 for me');
  await ben.run('/pet hunt');
  await ada.run('/attack target:Cy').then((challenge) => cy.press(challenge, 'Decline'));
  await dee.run('/attack target:Ada');
  await sendLineup(ada, ben);
  await sendLineup(cy, ada);
  const duel = await ben.press(await ada.run('/attack target:Ben'), 'Accept');
  await cy.run('/attack');

  await ada.run('/arena type:Genie name:Smoke');
  await ben.run('/arena type:Elf');

  for (const person of [ada, ben]) await person.run('/mahjong solo');
  await ada.run('/mahjong start number:1');
  for (const person of [ada, ben]) await person.run('/mahjong hint');
  const board = await takeFirstPair(
    ben,
    await takeFirstPair(ada, await ada.run('/mahjong shuffle')),
  );
  await ben.run('/credit id:s1001');
  await teacher.run('/class excuse from:2027-01-11 member:Ada');
  await app().classroom.transactions.byItself(
    ada.seat.guild.id,
    () => clock.now,
    (guild, now) => {
      for (const time of [now, now + 3 * DAY, now]) app().teacher.registers.noteOnline(guild, time);
    },
  );
  await teacher.run('/class enrol', 'Nom,Dossier\nLovelace,0070001\nOkri,0070002');
  await teacher.run('/class enrol', 's1001\ns1002');
  await teacher.run('/class enrol', 's1002');
  const starters = await ada.press(await ada.run('/workshop'), 'Invent a creature');
  const editor = await ada.press(await ada.choose(starters, '🧌 Troll'), 'Change it');
  await ada.submit(await ada.press(await ada.submit(editor), 'Offer it'));
  await ada.run('/lab java', 'int n = 1;');
  await ada.run('/workshop', 'class Golem');
  await teacher.run('/class content', TASK_CONTENT.example);
  await ada.submit(await ada.press(await answerDaily(ada, false, false, false), 'Report'), {
    reason: 'Unclear',
  });
  await ada.run('/quiz topic:casts');
  const own = '// topic: static\nSystem.out.println(7);';
  await teacher.press(await teacher.run('/class content', own), 'Hide');
  await askRoom(teacher, [teacher, ada, ben, cy, dee]);
  await ada.press(await ada.with({ isStaff: true }).run('/class quiz'), 'A');
  await ada.run('/privacy delete');
  await teacher.run('/class mute member:Dee minutes:30');
  return { question, duel, board };
}
