import type { Buttons } from '../../platform/discord/handler.js';
import { overClicked, toChannel, toReader, toUser } from '../../platform/discord/reply.js';
import type { WAR_ACTIONS } from './actions.js';
import { ARENA_BUTTONS } from './arena/buttons.js';
import type { WarParts } from './parts.js';
import { playWar, tellChange, tellChangeOrAsk } from './replies.js';
import { INVENTION_BUTTONS } from './types/invention-buttons.js';
import { TYPE_BUTTONS } from './types/type-buttons.js';
import { cardView, creaturesView, resultsView } from './views/creatures.js';
import { predictionMenuView, predictionView } from './views/predictions.js';
import {
  RECORD_PAGE,
  recordFileView,
  recordView,
  WHY_PAGE,
  WHY_PAGE_WITH_CODE,
  whyView,
} from './views/record.js';
import { newWarView, warView } from './views/report.js';
import { warRulesView } from './views/rules.js';

export const WAR_BUTTONS: Buttons<typeof WAR_ACTIONS, WarParts> = {
  ...TYPE_BUTTONS,
  ...INVENTION_BUTTONS,
  ...ARENA_BUTTONS,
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
      return toReader(click, (t) => resultsView(t, results, click.args.page));
    },
  },
  'war.current': {
    access: 'read',
    run: (click, { history }) => {
      const state = history.current(click.guildId);
      return toReader(click, (t) => creaturesView(t, state));
    },
  },
  'war.card': {
    access: 'read',
    run: (click, { history }) => {
      const card = history.cardById(click, click.args.war, Number(click.values[0]));
      return toReader(click, (t) => cardView(t, card));
    },
  },
  'war.rules': {
    access: 'read',
    run: (click) => toReader(click, (t) => warRulesView(t, click.args.war)),
  },
  'war.choose': {
    access: 'read',
    run: (click, { predictions }) => {
      const odds = predictions.openOdds(click.guildId);
      return toReader(click, (t) => predictionMenuView(t, odds, click.args.page));
    },
  },
  'war.predict': {
    access: 'play',
    run: (click, { predictions }) => {
      const placed = predictions.predictById(click, click.args.war, Number(click.values[0]));
      return toUser((t) => predictionView(t, placed));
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
