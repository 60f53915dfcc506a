import type { BattleReport } from '../src/app/pets/referee.js';
import { requireOneOf } from '../src/domain/checks.js';
import { MOVES, type Move } from '../src/domain/pets/battle.js';
import { encodeId } from '../src/interaction/actions.js';
import { overClicked, toChannel, toUser, type Reply } from '../src/interaction/reply.js';
import type { ClickRequest } from '../src/interaction/request.js';
import { battleView } from '../src/views/pets/battle.js';
import { challengeView, declinedView } from '../src/views/pets/challenge.js';
import type { Command } from './command.js';
import { member, oneOf, slash } from './options.js';
import { withEvolution, withPet } from './pet-replies.js';

function toMove(move = 'regular'): Move {
  return requireOneOf('A move', move, MOVES);
}

function post(report: BattleReport): Reply {
  const { isPrivate, ending } = report;
  const send = isPrivate ? toUser : toChannel;
  return withEvolution(send, battleView(report), ending?.reward?.growth, isPrivate);
}

function update({ isOnPrivateMessage }: ClickRequest, report: BattleReport): Reply {
  const growth = report.ending?.reward?.growth;
  return withEvolution(overClicked, battleView(report), growth, isOnPrivateMessage);
}

export const attack = {
  definition: slash('attack', 'Battle or duel with your pet')
    .addUserOption(member('target', 'A classmate to challenge (left out: a wild creature)'))
    .addStringOption(oneOf('move', 'Elemental needs an evolved pet', MOVES)),
  starter: { label: 'Pets', customId: encodeId('battle.start', {}) },
  access: 'play',
  run: withPet((request, app) => {
    const target = request.options.optional('person', 'target');
    if (target && !app.battles.isDuelling(request, target.id)) {
      return toChannel(challengeView(app.challenges.challenge(request, target)));
    }
    return post(app.battles.attack(request, toMove(request.options.optional('text', 'move'))));
  }),
  clicks: {
    'battle.start': {
      access: 'play',
      run: withPet((click, app) => post(app.battles.open(click))),
    },
    'battle.strike': {
      access: 'play',
      run: (click, app) =>
        update(click, app.battles.strike(click, click.args, toMove(click.args.move))),
    },
    'battle.auto': {
      access: 'play',
      run: (click, app) => update(click, app.battles.autoFinish(click, click.args)),
    },
    'battle.flee': {
      access: 'play',
      run: (click, app) => update(click, app.battles.flee(click, click.args)),
    },
    'battle.absent': {
      access: 'play',
      run: (click, app) => update(click, app.battles.playForAbsent(click, click.args)),
    },
    'duel.accept': {
      access: 'play',
      run: (click, app) => {
        const result = app.challenges.accept(click, click.args.challenge, click.args.levels);
        if ('fighters' in result) return update(click, result);
        const note = '⚠️ A pet has grown since this challenge was made. Look again, then accept.';
        return overClicked(challengeView(result, note));
      },
    },
    'duel.decline': {
      access: 'play',
      run: (click, app) =>
        overClicked(
          declinedView(click.userName, app.challenges.decline(click, click.args.challenge)),
        ),
    },
  },
} satisfies Command;
