import type { Buttons } from '../../platform/discord/handler.js';
import { overClicked, toChannel, toReader, toUser } from '../../platform/discord/reply.js';
import type { WAR_ACTIONS } from './actions.js';
import { pickView } from './arena/views/pick.js';
import {
  arenaSurvivorsView,
  BEST_SURVIVORS,
  roundResultView,
  storyWhyView,
  SURVIVORS_PAGE,
} from './arena/views/result.js';
import type { WarParts } from './parts.js';
import { playWar, tellChange, tellChangeOrAsk } from './replies.js';
import { INVENTION_BUTTONS } from './types/invention-buttons.js';
import { TYPE_BUTTONS } from './types/type-buttons.js';
import { creaturesView, resultsView } from './views/creatures.js';
import { predictionView } from './views/predictions.js';
import {
  RECORD_PAGE,
  recordFileView,
  recordView,
  WHY_PAGE,
  WHY_PAGE_WITH_CODE,
  whyView,
} from './views/record.js';
import { newWarView, warView } from './views/report.js';

export const WAR_BUTTONS: Buttons<typeof WAR_ACTIONS, WarParts> = {
  ...TYPE_BUTTONS,
  ...INVENTION_BUTTONS,
  'war.start': {
    access: 'play',
    run: (click, war) => playWar(click, war, { moves: 5, gear: 'fate' }),
  },
  'war.more': { access: 'play', run: (click, war) => playWar(click, war, click.args) },
  'war.until': { access: 'play', run: (click, war) => playWar(click, war, click.args) },
  'war.answer': {
    access: 'play',
    run: (click, { game }) => {
      const report = game.answer(click, click.args.question, click.args.answer);
      return overClicked((t) => warView(t, report));
    },
  },
  'war.new': {
    access: 'play',
    run: (click, { game }) => {
      const state = game.startNext(click, click.args.after);
      return toChannel((t) => newWarView(t, state));
    },
  },
  'war.why': {
    access: 'read',
    run: (click, { history }) => {
      const { war: number, page, ...range } = click.args;
      const key = { guildId: click.guildId, number };
      const size = history.hasNewTypes(key) ? WHY_PAGE_WITH_CODE : WHY_PAGE;
      const moves = history.moves(key, { number: page, size }, range);
      const classes = history.classesIn(click.guildId, moves.items);
      return toReader(click, (t) => whyView(t, number, range, moves, classes));
    },
  },
  'war.record': {
    access: 'read',
    run: (click, { history }) => {
      const key = { guildId: click.guildId, number: click.args.war };
      const moves = history.moves(key, { number: click.args.page, size: RECORD_PAGE });
      return toReader(click, (t) => recordView(t, key.number, moves));
    },
  },
  'war.download': {
    access: 'read',
    run: ({ guildId, args }, { history }) => {
      const moves = history.wholeRecord({ guildId, number: args.war });
      return toUser((t) => recordFileView(t, args.war, moves));
    },
  },
  'war.creatures': {
    access: 'read',
    run: (click, { history }) => {
      const state = history.war({ guildId: click.guildId, number: click.args.war });
      return toReader(click, (t) => creaturesView(t, state, click.args.page));
    },
  },
  'war.results': {
    access: 'read',
    run: (click, { history }) => {
      const results = history.results(click.guildId);
      return toReader(click, (t) => resultsView(t, results));
    },
  },
  'war.predict': {
    access: 'play',
    run: (click, { predictions }) => {
      const placed = predictions.predictById(click, click.args.war, Number(click.values[0]));
      return toUser((t) => predictionView(t, placed));
    },
  },
  'arena.open': {
    access: 'read',
    part: 'arena',
    run: (click, { arena }) => {
      const card = arena.picks.card(click);
      return toReader(click, (t) => pickView(t, card));
    },
  },
  'arena.pick': {
    access: 'play',
    part: 'arena',
    run: (click, { arena }) => {
      arena.picks.enter(click, click.args.type);
      const card = arena.picks.card(click);
      return toReader(click, (t) => pickView(t, card));
    },
  },
  'arena.result': {
    access: 'read',
    part: 'arena',
    run: (click, { arena }) => {
      const result = arena.results.forMember(click, click.args.day, BEST_SURVIVORS);
      return toReader(click, (t) => roundResultView(t, result));
    },
  },
  'arena.survivors': {
    access: 'read',
    part: 'arena',
    run: (click, { arena }) => {
      const { day, page } = click.args;
      const result = arena.results.forMember(click, day, { number: page, size: SURVIVORS_PAGE });
      return toReader(click, (t) => arenaSurvivorsView(t, result));
    },
  },
  'arena.why': {
    access: 'read',
    part: 'arena',
    run: (click, { arena }) => {
      const result = arena.results.forMember(click, click.args.day, BEST_SURVIVORS);
      return toReader(click, (t) => storyWhyView(t, result, click.args.page));
    },
  },
  'roster.replace': {
    access: 'staff',
    run: (click, { roster }) =>
      tellChange(roster.replace(click, click.args.confirmation), {}, overClicked),
  },
  'roster.renew': {
    access: 'staff',
    run: (click, { roster }) =>
      tellChange(roster.confirmEnding(click, click.args.confirmation), {}, overClicked),
  },
  'roster.samples': {
    access: 'staff',
    run: (click, { roster }) =>
      tellChangeOrAsk(click, roster.removeSamples(click), {}, overClicked),
  },
};
