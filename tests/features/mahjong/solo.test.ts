import { beforeEach, describe, expect, it } from 'vitest';
import { FEATURES } from '../../../src/features/index.js';
import { parseFace } from '../../../src/features/mahjong/faces/face-names.js';
import { signOf } from '../../../src/features/mahjong/faces/signs.js';
import { openMahjong } from '../../../src/features/mahjong/parts.js';
import { inEnglish } from '../../../src/platform/text/words.js';
import { DAY, HOUR, MINUTE, openClass } from '../../support/class.js';
import { expectRefusal, makeGuild } from '../../support/people.js';
import { lettersOf, playSolo, tapPair, tilePairsOn, tilesOn } from '../../support/solitaire.js';
import { skipDrawing } from './blank-pictures.js';

beforeEach(() => void skipDrawing());

const left = (board) =>
  Number(/(\d+) tiles left/.exec(board.message.attachments[0].description)[1]);
const pictureOf = ({ message }) => message.attachments.map(({ id }) => id);
const green = (board) => board.parts.filter(({ style }) => style === 3).map(({ label }) => label);
const pairsOf = async (person) => left(await person.run('/mahjong solo')) / 2;

describe('the board', () => {
  it('is private, is one deal for a server alone, and carries on after a restart', async () => {
    const other = makeGuild(1);
    const { ada, ben, people, restart } = await openClass({ guilds: [makeGuild(), other] });
    const board = await ada.run('/mahjong solo');
    const next = await tapPair(ada, board);
    expect([board.isPrivate, next.message.id, left(next)]).toEqual([
      true,
      board.message.id,
      left(board) - 2,
    ]);
    expect(tilesOn(await ben.run('/mahjong solo'))).toEqual(tilesOn(board));
    expect(tilesOn(await people(other).ada.run('/mahjong solo'))).not.toEqual(tilesOn(board));
    await restart();
    expect(tilesOn(await ada.run('/mahjong solo'))).toEqual(tilesOn(next));
  });

  it('introduces the game once, and keeps the rules behind a button', async () => {
    const { ada, wait } = await openClass();
    const first = await ada.run('/mahjong solo');
    expect(first.text).toContain('The order matters');
    const rules = await ada.press(first, 'Rules');
    expect(rules.text).toContain('A tile is free');
    expect(tilesOn(await ada.press(rules, 'Back to the board'))).toEqual(tilesOn(first));
    wait(DAY);
    expect((await ada.run('/mahjong solo')).text).toMatch(
      /^Daily board · \w+ · 40 tiles left.\nTap two tiles that match.$/,
    );
  });

  it('tells a screen reader what was picked and taken', async () => {
    const { ada } = await openClass();
    const board = await ada.press(await ada.run('/mahjong solo'), 'In words');
    const [first, second] = tilePairsOn(board)[0];
    const picked = await ada.press(board, first);
    expect(picked.message.content).toContain(`You picked **${lettersOf(first)}**`);
    expect((await ada.press(picked, second)).message.content).toContain('You took');
  });

  it('has short faces on its buttons, and full names in words', async () => {
    const { ada } = await openClass();
    const board = await ada.run('/mahjong solo');
    const shortened = tilesOn(await ada.press(board, 'In words')).map((tile) => {
      const [letters, name] = tile.split(' · ');
      return signOf(inEnglish(), parseFace(name)) + letters;
    });
    expect(tilesOn(board)).toEqual(shortened);
    expect(tilesOn(await ada.run('/mahjong solo'))).not.toEqual(shortened);
  });

  it('keeps its picture for a pick, and tells of a wrong one right above the buttons', async () => {
    const { ada } = await openClass();
    const board = await ada.run('/mahjong solo');
    const [pair] = tilePairsOn(board);
    const stranger = tilesOn(board).find(
      (tile) => !tilePairsOn(board).some((each) => each.includes(tile) && each.includes(pair[0])),
    );
    const picked = await ada.press(board, stranger);
    const letGo = await ada.press(picked, stranger);
    const wrong = await tapPair(ada, letGo, [stranger, pair[0]]);
    const [first, second] = [stranger, pair[0]].map(lettersOf);
    expect(wrong.message.embeds[0].footer.text).toContain(`${first} does not match ${second}.`);
    expect((await ada.press(wrong, pair[0])).text).toBe(board.text);
    await ada.press(wrong, pair[0]);
    const red = wrong.parts.filter(({ style }) => style === 4).map(({ label }) => label);
    expect(red).toEqual([stranger]);
    for (const each of [picked, letGo]) expect(pictureOf(each)).toEqual(pictureOf(board));
    const taken = await ada.press(wrong, pair[1]);
    expect(left(taken)).toBe(left(board) - 2);
    expect(pictureOf(taken)).not.toEqual(pictureOf(board));
  });

  it('never keeps a stale picture, on an older message or behind a quicker tap', async () => {
    skipDrawing().mockRestore(); // Taps overtake each other while a picture is drawn.
    const { ada, standIn } = await openClass();
    const [older, newer] = [await ada.run('/mahjong solo'), await ada.run('/mahjong solo')];
    const [pair] = tilePairsOn(newer);
    const third = tilesOn(newer).find((tile) => !pair.includes(tile));
    // An update that is overtaken is never shown, so these taps are not waited for.
    for (const tile of [...pair, third]) {
      standIn.click(
        ada.seat,
        newer.message,
        newer.parts.find(({ label }) => label === tile).custom_id,
        [],
      );
    }
    const alt = `${left(newer) - 2} tiles left`;
    const shown = () => standIn.messages.get(newer.message.id);
    const blue = () =>
      shown()
        .components.flatMap((row) => row.components)
        .filter(({ style }) => style === 1);
    await expect.poll(() => blue().map(({ label }) => label), { timeout: 20_000 }).toEqual([third]);
    expect(shown().attachments[0].description).toContain(alt);
    expect((await ada.press(older, third)).message.attachments[0].description).toContain(alt);
    expect((await ada.press(older, pair[0])).text).toContain('from an earlier position');
  });

  it('offers the way back when it is stuck', async () => {
    const { ada, wait } = await openClass();
    let board;
    do {
      wait(DAY);
      board = await ada.run('/mahjong solo');
      while (tilePairsOn(board).length > 0) board = await tapPair(ada, board);
    } while (!board.text.includes('No move is left'));
    expect(board.buttons).toEqual(['Undo', 'Restart', 'Hint', 'Rules', 'In words', 'My day']);
    const hint = await ada.press(board, 'Hint');
    const steps = Number(/^Go back (\d+)/.exec(hint.buttons[0])[1]);
    const back = await ada.press(hint, hint.buttons[0]);
    expect((await ada.press(back, 'Rules')).text).toContain(
      `${left(board) + 2 * steps} tiles left · 1 hint · ${steps} step`,
    );
    expect(left(await ada.press(hint, hint.buttons[0]))).toBe(left(back));
  });

  it('keeps a slow hint private, and does not count one that failed', async () => {
    const advise = () => new Promise((resolve) => setTimeout(resolve, 50, { kind: 'unknown' }));
    const open = (context) => openMahjong(context, { advise, close: async () => {} });
    const { ada } = await openClass({
      parts: { features: { ...FEATURES, mahjong: { ...FEATURES.mahjong, open } } },
    });
    const board = await ada.run('/mahjong solo');
    const reply = await ada.press(board, 'Hint', { lateByMs: 1600 });
    expect([reply.message.id, reply.isPrivate]).toEqual([board.message.id, true]);
    expect(reply.text).toContain('does not count');
    expect((await ada.press(reply, 'Rules')).text).toContain('0 hints');
  });
});

describe('points', () => {
  it('come once a day, outside the cap, with a bonus for no hints', async () => {
    const room = await openClass();
    const { teacher, ada } = room;
    await teacher.run('/class settings points-cap:1');
    const points = (await pairsOf(ada)) + 5;
    expect((await playSolo(room, ada)).text).toContain(`You earned ${points} points`);
    expect(tilesOn(await ada.run('/mahjong solo'))).toEqual([]);
    expect((await ada.run('/profile')).text).toMatch(
      new RegExp(`1 board cleared[^]*${points} in all`),
    );
    expect((await ada.run('/today')).text).toContain('Daily board · You cleared it in');
  });

  it('leave out a hinted pair, even after it is taken back', async () => {
    const room = await openClass();
    const { ada } = room;
    const board = await ada.run('/mahjong solo');
    const hint = await ada.press(board, 'Hint');
    expect((await ada.press(await ada.press(board, 'Hint'), 'Rules')).text).toContain('1 hint ·');
    const undone = await ada.press(await tapPair(ada, hint, green(hint)), 'Undo');
    await tapPair(ada, undone, green(hint));
    const { text } = await playSolo(room, ada);
    expect(text).toContain(`You earned ${left(board) / 2 - 1} points.\n1 pair came from a hint`);
  });

  it('leave out the pairs of a season that has ended', async () => {
    const room = await openClass();
    const { teacher, ada } = room;
    const pairs = await pairsOf(ada);
    await playSolo(room, ada, 2);
    await teacher.press(await teacher.run('/class season'), 'End the season');
    expect((await playSolo(room, ada)).text).toContain(`You earned ${pairs - 2 + 5} points`);
  });

  it('and a place are not given for a deal that was seen before an erasure', async () => {
    const room = await openClass();
    const { ada } = room;
    const board = await ada.run('/mahjong solo');
    await ada.press(await ada.run('/privacy delete'), 'Erase my data');
    expectRefusal(await ada.press(board, tilesOn(board)[0]), 'deleted with your data');
    const win = await playSolo(room, ada);
    expect(win.text).toContain('This game is practice');
    expect([win.buttons.includes('Share in the channel'), room.dump().points]).toEqual([false, []]);
    expect((await ada.run('/mahjong results')).text).toContain('Nobody has cleared');
  });
});

describe('time', () => {
  it('stands still in a pause, and a pause or a mute leaves the board waiting', async () => {
    const room = await openClass({ step: 0 });
    const { teacher, ada, wait } = room;
    const board = await ada.run('/mahjong solo');
    wait(MINUTE);
    await teacher.run('/class pause minutes:60');
    expectRefusal(await ada.press(board, tilesOn(board)[0]), 'paused');
    wait(HOUR);
    await teacher.run('/class mute member:Ada minutes:1');
    expectRefusal(await ada.run('/mahjong solo'), 'muted');
    wait(MINUTE);
    for (let reply; !reply?.text.includes('You cleared');) {
      wait(5000); // The clock stands still here, and taps in one instant would count as a flood.
      reply = await playSolo(room, ada, 9);
    }
    expect((await ada.run('/mahjong results')).text).toMatch(/Ada · 💡0 ↩️0 · 2 min/);
  });

  it('lets a board be finished after midnight, and closes it a day later', async () => {
    const room = await openClass({ startsAt: '2027-01-11T23:55:00Z' });
    const { ada, ben, wait } = room;
    await playSolo(room, ada, 1);
    const bens = await ben.run('/mahjong solo');
    wait(10 * MINUTE);
    const win = await playSolo(room, ada);
    expect(win.text).toMatch(/January 11, 2027[^]*place is 1 of 1[^]*Today has a new one/);
    expect((await ada.press(await ada.press(win, 'Daily board'), 'Rules')).title).toContain(
      'January 12, 2027',
    );
    wait(HOUR);
    expect((await ben.press(await ben.run('/mahjong solo'), 'Rules')).title).toContain(
      'January 12, 2027',
    );
    expect((await tapPair(ben, bens)).text).toContain('Yesterday’s board');
    wait(DAY);
    expectRefusal(await ben.press(bens, tilesOn(bens)[0]), 'it is closed');
  });
});

it('ranks by hints, steps back and time, respects privacy, and shares one line once', async () => {
  const room = await openClass();
  const { teacher, ada, ben, cy, dee, wait } = room;
  await ada.press(await ada.run('/mahjong solo'), 'Hint');
  await playSolo(room, ada);
  await ben.press(await tapPair(ben, await ben.run('/mahjong solo')), 'Undo');
  await playSolo(room, ben);
  await cy.run('/mahjong solo');
  wait(HOUR);
  await playSolo(room, cy);
  const win = await playSolo(room, dee);
  await ben.run('/privacy settings ranked:false');
  expect((await teacher.run('/mahjong results')).text.match(/#\d [^·]+/g)).toEqual([
    '#1 Dee ',
    '#2 Cy ',
    '#3 A classmate ',
    '#4 Ada ',
  ]);
  const shared = await dee.press(win, 'Share in the channel');
  expect(shared.isPrivate).toBe(false);
  expect(shared.text).toMatch(
    /^🀄 Dee cleared the daily board of January 11, 2027: 0 hints · 0 steps back · \d+ s$/,
  );
  expectRefusal(await dee.press(win, 'Share in the channel'), 'already shared');
  expect((await teacher.press(shared, 'Daily board')).isPrivate).toBe(true);
  await teacher.run('/class settings leaderboards:false');
  expect((await ada.run('/mahjong results')).text).not.toMatch(/Dee|Your place/);
});

it("names yesterday's top three in the daily post, and nobody once leaderboards are off", async () => {
  const room = await openClass();
  const { teacher, ada, ben, cy, dee, wait } = room;
  const nextPost = async () => {
    wait(DAY);
    await room.sendPosts();
    return room.postsIn(teacher.seat.channel.id).at(-1).text;
  };
  await teacher.run('/class settings time-zone:UTC');
  await teacher.run('/class settings time-zone:UTC');
  await teacher.run('/class schedule time:8.59');
  await ada.run('/mahjong solo');
  await cy.run('/mahjong solo');
  wait(MINUTE);
  await ben.run('/mahjong solo');
  wait(MINUTE);
  for (const person of [dee, ben, cy, ada]) await playSolo(room, person);
  await ben.run('/privacy settings ranked:false');
  const post = await nextPost();
  expect(post).toContain('board was cleared by 4: #1 Dee, #2 A classmate, #3 Cy');

  await playSolo(room, dee);
  await teacher.run('/class settings leaderboards:false');
  const withoutPlaces = await nextPost();
  expect(withoutPlaces).toContain('board was cleared by 1.');
  expect(withoutPlaces).not.toContain('Dee');
  expect(await nextPost()).not.toContain('Daily board results');
});
