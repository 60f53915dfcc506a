import { TASK_CONTENT } from '../../src/features/workshop/content.js';
import { DAY } from './class.js';
import { orderPets } from './lineups.js';
import { askDaily } from './quiz.js';
import { followHints, pairsOn, playSolo, playUnaided, takeFirstPair } from './solitaire.js';

async function withPets(...people) {
  for (const person of people) await person.run('/pet adopt species:Inklet');
}

async function enrol(teacher, file) {
  await teacher.run('/class settings time-zone:UTC');
  return teacher.run('/class enrol', file);
}

/** Repeats a step until its reply offers this action. */
async function untilOffered(action, step) {
  for (let attempt = 1; attempt <= 100; attempt++) {
    const seen = await step(attempt);
    if (seen.partFor(action)) return seen;
  }
  throw new Error(`Nothing offered ${action}.`);
}

/** Takes the first pair on offer, deal after deal, until a hint says to go back. */
function lostBoard({ teacher, use }) {
  return untilOffered('mahjong.rewind', async (number) => {
    let board = await teacher.run(`/mahjong start number:${number}`);
    if (board.partFor('mahjong.replace'))
      board = await (await use(teacher, board, 'mahjong.replace')).announcement();
    while (pairsOn(board).length > 0) board = await takeFirstPair(teacher, board);
    return teacher.run('/mahjong hint');
  });
}

/** A line-up duel needs two members to press the right buttons in turn. */
async function lineupDuels({ ada, ben, use }) {
  await withPets(ada, ada, ben);
  const order = async (person, card, step, last) =>
    use(person, await orderPets(person, await use(person, card, step)), last);
  const sent = await order(
    ada,
    await ada.run('/pet duel target:Ben'),
    'lineup.order',
    'lineup.send',
  );
  const card = await use(ben, await sent.announcement(), 'lineup.answer');
  await order(ben, card, 'lineup.order-answer', 'lineup.fight');
  const duels = await use(ben, await ben.run('/pet list'), 'lineup.list');
  const shown = await use(ben, duels, 'lineup.show');
  const rematch = await order(
    ben,
    await use(ben, shown, 'lineup.begin'),
    'lineup.order',
    'lineup.send',
  );
  const answering = await use(ada, await rematch.announcement(), 'lineup.answer');
  return use(ada, answering, 'lineup.decline');
}

/** What staff see of a question that a member has reported. */
async function reportedQuestion({ teacher, ada, use }) {
  const revealed = await use(teacher, await teacher.run('/class quiz'), 'room.reveal');
  const report = revealed.partFor('question.report');
  await ada.submit(await ada.use(revealed, report), { reason: '' });
  return teacher.use(revealed, report);
}

async function insightWithFigures({ teacher, students, use }) {
  const asked = await teacher.run('/class quiz');
  for (const person of [teacher, ...students]) await use(person, asked, 'room.answer');
  await use(teacher, asked, 'room.reveal');
  return teacher.run('/class insight');
}

/** Ada's desk, with a class that works. */
async function invention({ ada, use, submit }) {
  const starters = await use(ada, await ada.run('/workshop'), 'invent.open');
  const starter = await use(ada, starters, 'invent.read');
  return submit(ada, await use(ada, starter, 'invent.edit'), {});
}

async function offer(room) {
  const { ada, use, submit } = room;
  return submit(ada, await use(ada, await invention(room), 'invent.offer'), {});
}

/**
 * Ways to the messages that chance alone would take the monkey too long to reach. Each starts in a
 * server of its own, and returns one message, whose buttons are pressed by whoever got it.
 */
export const RARE_OFFERS = [
  ({ teacher }) => teacher.run('/roster add name:First type:Genie color:red age:1'),
  ({ teacher }) => teacher.run('/roster import mode:replace', 'A,Genie,red,1\nB,Elf,red,1'),
  ({ teacher }) => teacher.run('/war moves:1').then(() => teacher.run('/roster reset')),
  async ({ teacher, use }) => {
    const asked = await teacher.run('/roster import mode:replace', 'A,Genie,red,1\nB,Elf,red,1');
    await use(teacher, asked, 'roster.replace');
    return teacher.run('/war gear:ask');
  },
  async ({ teacher, use, submit }) =>
    submit(teacher, await use(teacher, await teacher.run('/roster type'), 'types.edit'), {
      code: '{',
    }),
  invention,
  offer,
  (room) => offer(room).then(() => room.teacher.run('/roster type name:MyTroll')),
  ({ teacher }) => untilOffered('war.new', () => teacher.run('/war moves:1000')),
  async ({ teacher, students, ada, wait }) => {
    for (const person of [teacher, ...students]) await person.run('/arena type:Dragon');
    wait(DAY);
    return ada.run('/arena');
  },
  async ({ ada, use, wait }) => {
    await ada.run('/arena type:Dragon');
    wait(DAY);
    return use(ada, await ada.run('/arena'), 'arena.result');
  },
  async ({ ada, use }) => use(ada, await ada.run('/arena'), 'arena.rules'),
  ({ ada }) => ada.run('/creatures name:Nobody'),

  ({ teacher }) => teacher.run('/species import mode:replace', 'A,1,1,1'),
  ({ ada }) => ada.run('/attack'),
  ({ ada }) => ada.run('/pet hunt'),
  ({ ada }) => withPets(ada, ada).then(() => ada.run('/pet hunt')),
  ({ ada }) => withPets(ada, ada).then(() => ada.run('/pet list')),
  ({ ada }) => withPets(ada, ada).then(() => ada.run('/pet show pet:2')),
  ({ ada }) => withPets(ada, ada).then(() => ada.run('/pet release pet:2')),
  ({ ada }) => ada.run('/pet species'),
  ({ ada }) => withPets(ada).then(() => ada.run('/evolve')),
  lineupDuels,
  ({ ada, ben }) => withPets(ada, ben).then(() => ada.run('/pet duel target:Ben')),
  ({ ada }) => withPets(ada).then(() => ada.run('/pet duel target:Ada')),
  async ({ ada, wait }) => {
    await withPets(ada, ada, ada);
    wait(DAY);
    await withPets(ada, ada, ada);
    return ada.run('/pet list');
  },
  async ({ teacher, ada }) => {
    await teacher.run('/species add name:Titan hp:9000 attack:900 xp-value:100');
    await ada.run('/pet adopt species:Titan');
    const offer = await ada.run('/pet hunt');
    return ada.use(offer, offer.parts[2]);
  },
  ({ ada, ben }) => withPets(ada, ben).then(() => ada.run('/attack target:Ben')),
  async ({ ada, ben, use }) => {
    await withPets(ada, ben);
    return use(ben, await ada.run('/attack target:Ben'), 'duel.accept');
  },

  async ({ ada, use }) => use(ada, await ada.run('/mahjong solo'), 'solo.tap'),
  (room) => playSolo(room, room.ada),
  ({ ada }) => ada.run('/mahjong solo').then(() => ada.run('/mahjong describe')),
  async ({ ada, use }) => use(ada, await ada.run('/mahjong solo'), 'solo.rules'),
  async ({ ada, use }) => use(ada, await ada.run('/tile show tile:Plum'), 'tile.compare'),
  ({ teacher, students }) =>
    teacher
      .run('/mahjong start')
      .then(() =>
        followHints(teacher, ...students.map((each) => each.with({ nick: '_'.repeat(30) }))),
      ),
  ({ ada }) => ada.run('/mahjong start').then(() => ada.run('/mahjong hint')),
  ({ ada, app }) => ada.run('/mahjong start').then(() => playUnaided(app, [ada])),
  lostBoard,
  async ({ ada }) => {
    await takeFirstPair(ada, await ada.run('/mahjong start'));
    return ada.run('/mahjong restart');
  },
  async ({ ada }) => {
    await takeFirstPair(ada, await ada.run('/mahjong start'));
    return ada.run('/mahjong undo');
  },

  ({ teacher }) => teacher.run('/lab war attacker:dragon victim:elf'),
  ({ teacher }) => teacher.run('/lab java', 'System.out.println(1);'),
  ({ ada }) => ada.run('/lab java', 'class A { void f() { f(); } }\nnew A().f();'),
  ({ ada }) =>
    ada.run(
      '/workshop',
      'class Wisp { Wisp(String n, int g) { } String show() { return show(); } }',
    ),
  ({ ada }) =>
    ada.run('/workshop', 'class Otter implements Swimmer { public int speed() { return 6; } }'),
  async ({ ada, use }) => use(ada, await ada.run('/workshop task:golem'), 'workshop.menus'),
  ({ teacher }) => teacher.run('/workshop'),
  ({ teacher }) =>
    untilOffered('content.replace', () => teacher.run('/class content', TASK_CONTENT.example)),
  ({ ada }) => untilOffered('workshop.hint', () => ada.run('/workshop', 'class Golem { }')),
  async ({ ada, use }) => use(ada, await ada.run('/workshop task:purse'), 'workshop.menus'),
  ({ teacher }) => teacher.run('/class quiz'),
  async ({ teacher, use }) =>
    use(teacher, await teacher.run('/class quiz topic:war'), 'room.reveal'),
  async ({ ada, use }) => use(ada, await ada.run('/quiz topic:war'), 'practice.answer'),
  ({ ada, use, wait }) =>
    untilOffered('quiz.turn', async () => {
      wait(DAY);
      return use(ada, await askDaily(ada), 'quiz.answer');
    }),
  ({ ada, use }) =>
    untilOffered('practice.like', async () =>
      use(ada, await ada.run('/quiz topic:overriding'), 'practice.answer'),
    ),
  async ({ ada, use }) => use(ada, await ada.run('/today'), 'quiz.topics'),
  ({ teacher }) => teacher.run('/class settings'),
  ({ ada }) => ada.run('/help about:learn'),
  ({ ada }) => ada.run('/help about:war'),
  ({ ada }) => ada.run('/privacy settings'),
  (room) => playSolo(room, room.ada, 1),
  async ({ teacher }) => {
    await teacher.run('/class content', TASK_CONTENT.example);
    return teacher.run('/class content');
  },
  ({ teacher }) => teacher.run('/class content', TASK_CONTENT.example.replace(';', '')),
  ({ ada, use }) =>
    untilOffered('practice.more', async () =>
      use(ada, await ada.run('/quiz topic:objects'), 'practice.answer'),
    ),
  ({ ada, use, wait }) =>
    untilOffered('quiz.example-calls', async (turn) => {
      if (turn % 3 === 1) wait(DAY);
      const seen = await ada.run('/quiz');
      return seen.partFor('quiz.example-calls')
        ? seen
        : use(ada, await askDaily(ada), 'quiz.answer');
    }),
  reportedQuestion,
  async (room) => room.use(room.teacher, await reportedQuestion(room), 'review.hide'),
  async (room) => room.use(room.teacher, await reportedQuestion(room), 'review.turn'),
  async ({ teacher, use }) => {
    const topics = await use(teacher, await teacher.run('/class content'), 'review.browse');
    return use(teacher, topics, 'review.browse');
  },
  insightWithFigures,
  async (room) => room.use(room.teacher, await insightWithFigures(room), 'insight.topics'),

  async ({ teacher, ada }) => {
    await ada.run('/credit id:old1');
    return enrol(teacher, 'new1\nnew2');
  },
  ({ ada }) => ada.run('/credit id:s1001'),
  ({ ada }) => ada.run('/credit id:old1').then(() => ada.run('/credit id:new1')),
  async ({ teacher, ada, ben, use }) => {
    for (const person of [ada, ben]) await person.run('/credit id:s1001');
    return use(teacher, await teacher.run('/class report'), 'credit.contested');
  },
  async ({ teacher, use }) => {
    await teacher.run('/class course part:casts opens:now');
    return use(teacher, await teacher.run('/class season'), 'class.season');
  },
  ({ teacher }) => teacher.run('/class pause minutes:10080'),
  async ({ teacher }) => {
    const settings = await teacher.run('/class settings');
    return teacher.use(settings, settings.selects[0], ['hasPrivateBattles']);
  },
  async ({ teacher, ada }) => {
    await withPets(ada);
    await teacher.run('/class excuse from:2027-01-11');
    return teacher.run('/class settings credit-weeks:20');
  },
  ({ teacher }) => teacher.run('/class excuse from:2027-01-11 member:Ada'),
  ({ teacher }) => enrol(teacher, 'Quokka,Xylem\nLovelace,0070001\nOkri,0070002'),
  async ({ teacher, use }) => {
    await use(teacher, await teacher.run('/class season'), 'class.season');
    return teacher.run('/class report');
  },
  async ({ teacher }) => {
    await teacher.run('/class team role:Red');
    await teacher.run('/class award member:Ada points:1');
    return teacher.run('/class team role:Red remove:true');
  },
  ({ teacher }) =>
    teacher.run('/class team role:Red').then(() => teacher.run('/leaderboard by:teams')),
  async ({ teacher }) => {
    for (let entry = 0; entry < 7; entry++) await teacher.run('/class award member:Ada points:1');
    return teacher.run('/class log');
  },
  ({ teacher, ada }) => withPets(ada).then(() => teacher.run('/class erase member:Ada')),
  ({ ada }) => withPets(ada).then(() => ada.run('/privacy delete')),
];
