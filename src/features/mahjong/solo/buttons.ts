import type { Buttons } from '../../../platform/discord/handler.js';
import { toChannel, toReader, type Reply } from '../../../platform/discord/reply.js';
import type { ClickRequest } from '../../../platform/discord/request.js';
import type { SOLO_ACTIONS } from '../actions.js';
import type { MahjongParts } from '../parts.js';
import type { Advice } from '../rules/advice.js';
import type { SoloReport } from './play.js';
import { soloRulesView, soloView } from './views/board.js';
import { sharedResultView, soloResultsView } from './views/results.js';

export const SOLO_BUTTONS: Buttons<typeof SOLO_ACTIONS, MahjongParts> = {
  'solo.open': {
    access: 'play',
    run: (click, { solo }) => show(click, solo.play.open(click)),
  },
  'solo.tap': {
    access: 'play',
    run: (click, { solo }) => show(click, solo.play.tap(click, click.args.day, click.args.tile)),
  },
  'solo.back': {
    access: 'play',
    run: (click, { solo }) => show(click, solo.play.goBack(click, click.args, click.args.steps)),
  },
  'solo.hint': {
    access: 'play',
    prepare: async (click, { classroom, solo, solver }) => {
      const game = classroom.transactions.read(click, () => solo.days.load(click, click.args.day));
      const advice: Advice = game.board.isClear
        ? { kind: 'unknown' }
        : (game.record.advice ?? (await solver.advise(game.puzzle)));
      return () => show(click, solo.play.giveHint(click, game, advice));
    },
  },
  'solo.words': {
    access: 'play',
    run: (click, { solo }) =>
      show(click, solo.play.showWords(click, click.args.day, click.args.on === 1)),
  },
  'solo.rules': {
    access: 'read',
    run: (click, { solo }) => {
      const report = solo.play.look(click, click.args.day);
      return toReader(click, (t) => soloRulesView(t, report));
    },
  },
  'solo.resume': {
    access: 'play',
    run: (click, { solo }) => show(click, solo.play.look(click, click.args.day)),
  },
  'solo.results': {
    access: 'read',
    run: (click, { solo }) => {
      const results = solo.results.forReader(click, click.args.day, click.args.page);
      return toReader(click, (t) => soloResultsView(t, results));
    },
  },
  'solo.share': {
    access: 'play',
    run: (click, { solo }) => {
      const result = solo.results.share(click, click.args.day);
      return toChannel((t) => sharedResultView(t, click.userName, result));
    },
  },
};

function show(click: ClickRequest, report: SoloReport): Reply {
  return toReader(click, (t) => soloView(t, report));
}
