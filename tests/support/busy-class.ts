import { setRoster } from './class.js';
import { takeFirstPair } from './solitaire.js';

/** Leaves something in every table, with Ada's or Ben's id in every column that can hold one. */
export async function fillEveryTable({ teacher, ada, ben, cy, dee }) {
  await teacher.run('/class settings time-zone:Europe/Paris energy:4 add-channel:games');
  await teacher.run('/species add name:Titan hp:90 attack:9 xp-value:100');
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
  await teacher.run('/class award member:Ada xp:500 points:7 reason:Helped');
  await ada.run('/attack target:Cy').then((challenge) => cy.press(challenge, 'Decline'));
  await dee.run('/attack target:Ada');
  const duel = await ben.press(await ada.run('/attack target:Ben'), 'Accept');
  await cy.run('/attack');

  await ada.run('/mahjong start number:1');
  const board = await takeFirstPair(
    ben,
    await takeFirstPair(ada, await ada.run('/mahjong shuffle')),
  );
  await ada.run('/privacy delete');
  await teacher.run('/class mute member:Dee minutes:30');
  return { question, duel, board };
}
