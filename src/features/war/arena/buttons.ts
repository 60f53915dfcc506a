import { inPart } from '../../../classroom/part-guard.js';
import type { Buttons } from '../../../platform/discord/handler.js';
import { toModal, toReader } from '../../../platform/discord/reply.js';
import type { ARENA_ACTIONS } from '../actions.js';
import type { WarParts } from '../parts.js';
import { pickView } from './views/pick.js';
import {
  arenaSurvivorsView,
  BEST_SURVIVORS,
  roundResultView,
  storyWhyView,
  SURVIVORS_PAGE,
  wholeRoundView,
} from './views/result.js';
import { arenaRulesView, nameForm } from './views/rules.js';

export const ARENA_BUTTONS = inPart<Buttons<typeof ARENA_ACTIONS, WarParts>>('arena', {
  'arena.open': {
    access: 'read',
    run: (click, { arena }) => {
      const card = arena.picks.card(click);
      return toReader(click, (t) => pickView(t, card));
    },
  },
  'arena.pick': {
    access: 'play',
    run: (click, { arena }) => {
      arena.picks.enter(click, click.args.type);
      const card = arena.picks.card(click);
      return toReader(click, (t) => pickView(t, card));
    },
  },
  'arena.rules': { access: 'read', run: (click) => toReader(click, arenaRulesView) },
  'arena.name': {
    access: 'read',
    run: (click, { arena }) => {
      const name = arena.results.creatureName(click);
      return toModal((t) => nameForm(t, name));
    },
  },
  'arena.rename': {
    access: 'play',
    run: (submit, { arena }) => {
      arena.picks.rename(submit, submit.fields.name ?? '');
      const card = arena.picks.card(submit);
      return toReader(submit, (t) => pickView(t, card));
    },
  },
  'arena.round': {
    access: 'read',
    run: (click, { arena }) => {
      const result = arena.results.forMember(click, click.args.day, BEST_SURVIVORS);
      return toReader(click, (t) => wholeRoundView(t, result));
    },
  },
  'arena.result': {
    access: 'read',
    run: (click, { arena }) => {
      const result = arena.results.forMember(click, click.args.day, BEST_SURVIVORS);
      return toReader(click, (t) => roundResultView(t, result));
    },
  },
  'arena.survivors': {
    access: 'read',
    run: (click, { arena }) => {
      const { day, page } = click.args;
      const result = arena.results.forMember(click, day, { number: page, size: SURVIVORS_PAGE });
      return toReader(click, (t) => arenaSurvivorsView(t, result));
    },
  },
  'arena.why': {
    access: 'read',
    run: (click, { arena }) => {
      const result = arena.results.forMember(click, click.args.day, BEST_SURVIVORS);
      return toReader(click, (t) => storyWhyView(t, result, click.args.page));
    },
  },
});
