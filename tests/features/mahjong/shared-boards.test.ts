import { beforeEach, describe, expect, it } from 'vitest';
import { parseFace } from '../../../src/features/mahjong/faces/face-names.js';
import { Board, labelOf } from '../../../src/features/mahjong/rules/board.js';
import { Layout } from '../../../src/features/mahjong/rules/layout.js';
import { descriptionView } from '../../../src/features/mahjong/views/description.js';
import { Words } from '../../../src/platform/text/words.js';
import { MINUTE, openClass } from '../../support/class.js';
import { expectRefusal } from '../../support/people.js';
import {
  followHints,
  playUnaided,
  startAfresh,
  takeFirstPair,
  tapPair,
  tilesOn,
} from '../../support/solitaire.js';
import { skipDrawing } from './blank-pictures.js';

beforeEach(() => void skipDrawing());

const hintedLabels = (hint) =>
  [...hint.raw.matchAll(/\*\*([A-Z]+)\*\*/g)].map(([, label]) => label);

describe('a hinted pair', () => {
  it('pays nobody who takes it by hand, after an undo or a restart', async () => {
    const { ada, ben, app, restart } = await openClass();
    await ada.run('/mahjong start number:1');
    const [first, second] = hintedLabels(await ada.run('/mahjong hint'));
    const take = () => ben.run(`/mahjong take first:${second} second:${first}`);
    await take();
    await ben.run('/mahjong undo');
    await take();
    await startAfresh(ada, '/mahjong restart');
    await restart();
    await take();
    expect((await playUnaided(app, [ben])).text).toContain(
      'This earns 17 points. 1 pair came from a hint',
    );
  });

  it('does not pay its asker on another board of that deal, but pays others there', async () => {
    const { ada, ben, app } = await openClass();
    await ada.in('thread').run('/mahjong start number:1');
    await followHints(ada.in('thread'));
    for (const [person, earned] of [
      [ada, 'no points'],
      [ben, '18 points'],
    ] as const) {
      await person.run('/mahjong start number:1');
      const hints = app().mahjong.boards.find({
        guildId: ada.seat.guild.id,
        channelId: ada.in('thread').seat.channel.id,
      });
      let board;
      for (const { pair } of hints.played) {
        const [first, second] = pair.map(labelOf);
        board = await person.run(`/mahjong take first:${first} second:${second}`);
      }
      expect(board.text).toContain(`This earns ${earned}`);
    }
  });
});

describe('messages', () => {
  it('sort each menu by face, keep the suits in place, and give the rules once', async () => {
    const { ada } = await openClass();
    let board = await ada.run('/mahjong start layout:turtle number:1');
    expect(board.text).toContain('Anyone here can pick');
    const rules = await ada.press(board, 'Rules');
    expect([rules.isPrivate, rules.text]).toEqual([
      true,
      expect.stringContaining('A tile is free'),
    ]);
    for (let move = 0; move < 30; move++) {
      board = await takeFirstPair(ada, board);
      expect(board.selects.map(({ placeholder }) => placeholder.split(': ')[1])).toEqual([
        'circles, bamboos',
        'all other tiles',
      ]);
      for (const { options } of board.selects.filter(({ disabled }) => !disabled)) {
        const faces = options.map(({ label }) => parseFace(label.split(' · ')[1]).id);
        expect(faces).toEqual(faces.toSorted((a, b) => a - b));
      }
      expect(board.text).not.toMatch(/A tile is free|Anyone here/);
    }
  });

  it('that are old catch up at the first pick that fails', async () => {
    const { ada, ben, wait } = await openClass();
    const old = await ada.run('/mahjong start number:1');
    wait(MINUTE);
    await takeFirstPair(ben, await ben.run('/mahjong board'));
    const refreshed = await takeFirstPair(ada, old);
    expect(refreshed.message.id).toBe(old.message.id);
    expect(refreshed.text).toContain('34 tiles left');
    expectRefusal(await refreshed.announcement(), 'is already taken');
  });
});

describe('/mahjong describe', () => {
  const places = [0, 2, 4, 6, 8].map((x) => ({ x, y: 0, layer: 0 }));
  const layout = new Layout('row', [...places, { x: 8, y: 0, layer: 1 }]);
  const described = (...names) => {
    const pieces = names.map((name, id) => ({ id, place: id, face: parseFace(name).id }));
    const board = new Board(layout, pieces);
    return descriptionView(
      new Words().in('en'),
      {
        kind: 'shared',
        board,
        removed: [],
        hasOther: false,
      },
      2,
    ).embeds[0].description.replaceAll('*', '');
  };

  it('says what each free tile releases or uncovers, and nothing of a covered face', () => {
    const text = described('Circle 1', 'Plum', 'Circle 2', 'Circle 3', 'Winter', 'Circle 1');
    expect(text).toContain('A (Circle 1), layer 1, row 1, column 1. It releases Plum.');
    expect(text).toContain(
      'G (Circle 1), layer 2, row 1, column 5. It uncovers 1 tile, which will be free.',
    );
    expect(text).toContain('A (Circle 1), Plum, Circle 2, Circle 3, 1 covered tile.');
    expect(described('Circle 1', 'Plum', 'Circle 2', 'Circle 3', 'Circle 9', 'Circle 1')).toBe(
      text,
    );
  });

  it('reads the board last played, offers the other, and pages a Turtle whole', async () => {
    const { ada, dump } = await openClass();
    expectRefusal(await ada.run('/mahjong describe'), 'no board in play');
    await ada.run('/mahjong start layout:turtle number:1');
    await ada.run('/mahjong solo');
    const before = dump();
    const own = await ada.run('/mahjong describe');
    expect([own.title, own.isPrivate]).toEqual(['Your daily board in words', true]);
    const pages = [await ada.press(own, 'This channel’s board')];
    while (pages.at(-1).buttons.includes('Next')) pages.push(await ada.press(pages.at(-1), 'Next'));
    expect(pages.flatMap(({ text }) => text.match(/^[A-Z]+ \(.*\), layer/gm) ?? [])).toHaveLength(
      35,
    );
    expect(dump()).toEqual(before);
  });

  it('can stay on a daily board, move after move', async () => {
    const { ada } = await openClass();
    const board = await tapPair(ada, await ada.press(await ada.run('/mahjong solo'), 'In words'));
    expect(board.text.match(/^[A-Z]+ \(.*\), layer/gm)).toHaveLength(tilesOn(board).length);
  });
});
