// /roster type, and the buttons on its replies.
import { isDeepStrictEqual } from 'node:util';
import { codeInFile, codeInModal } from '../../../classroom/java/typed-code.js';
import { joined, notice } from '../../../platform/discord/components.js';
import type { Buttons } from '../../../platform/discord/handler.js';
import { overClicked, toModal, toUser, type Reply } from '../../../platform/discord/reply.js';
import type { Request, Upload } from '../../../platform/discord/request.js';
import type { Phrase } from '../../../platform/text/phrase.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { encodeId, type TYPE_ACTIONS } from '../actions.js';
import type { WarParts } from '../parts.js';
import { tellChange } from '../replies.js';
import { rosterAnnouncement, rosterChangeView } from '../views/roster.js';
import { isShipped } from './creature-class.js';
import { judgeCode, starterFrom } from './judging.js';
import { classEditor } from './views/parts.js';
import { refusedView, removalQuestionView, typeListView, typeView } from './views/types.js';

type Send = typeof toUser;

/** What was typed into a modal and refused, kept so that it can be mended. */
interface Refused {
  readonly code: string;
  readonly id?: string;
}

function listReply(
  { guildId, userId }: Request,
  { types }: WarParts,
  send: Send,
  page = 1,
  note?: Phrase,
): Reply {
  const all = types.all(guildId);
  return send((t) => typeListView(t, all, userId, page, note));
}

async function prepareShow(
  request: Request,
  { classroom, types }: WarParts,
  id: string,
  send: Send,
): Promise<() => Reply> {
  const { guildId, userId } = request;
  const { record } = classroom.transactions.read(request, () => types.card(guildId, id));
  const verdict = await judgeCode(record.code, record.isShipped);
  return () => {
    const card = types.card(guildId, id);
    return send((t) => typeView(t, card, verdict, userId));
  };
}

/** @param modal Present if it was typed. A file's sender still has their code, so nothing is kept of one. */
async function prepareSave(
  request: Request,
  { classroom, types }: WarParts,
  code: string,
  modal?: Pick<Refused, 'id'>,
): Promise<() => Reply> {
  const { guildId, userId } = request;
  const verdict = await judgeCode(code);
  const send = modal ? overClicked : toUser;
  return () => {
    if (!('javaClass' in verdict)) {
      const kept =
        modal && classroom.confirmations.ask(request, { ...modal, code } satisfies Refused);
      return send((t) => refusedView(t, verdict, code, userId, kept));
    }
    const note = types.save(request, verdict.javaClass, modal?.id);
    const card = types.card(guildId, verdict.javaClass.id);
    return send((t) => typeView(t, card, verdict, userId, note));
  };
}

export async function prepareTypeCommand(
  request: Request,
  war: WarParts,
  { name, file }: { readonly name?: string | undefined; readonly file?: Upload | undefined },
): Promise<() => Reply> {
  if (file && name !== undefined) throw new Refusal('war-own-name-or-file');
  if (file) return prepareSave(request, war, await codeInFile(file));
  if (name === undefined) return () => listReply(request, war, toUser);
  const id = war.classroom.transactions.read(request, () =>
    war.types.idOfName(request.guildId, name),
  );
  return prepareShow(request, war, id, toUser);
}

function editorFor({ userId }: Request, { code, id }: Refused): Reply {
  return toModal((t) => classEditor(t, encodeId('types.save', { id }, userId), code));
}

export const TYPE_BUTTONS: Buttons<typeof TYPE_ACTIONS, WarParts> = {
  'types.list': {
    access: 'read',
    run: (click, war) => listReply(click, war, overClicked, click.args.page),
  },
  'types.show': {
    access: 'read',
    prepare: (click, war) => prepareShow(click, war, click.values[0] ?? '', overClicked),
  },
  'types.samples': {
    access: 'staff',
    run: (click, { types }) => tellChange(types.addSamples(click), {}, overClicked),
  },
  'types.join': {
    access: 'staff',
    run: (click, { types }) => tellChange(types.addCreature(click, click.args.id), {}, overClicked),
  },
  'types.edit': {
    access: 'read',
    run: (click, { types }) => {
      const { id } = click.args;
      if (id === undefined) return editorFor(click, { code: starterFrom('Troll') });
      const { code } = types.card(click.guildId, id).record;
      return editorFor(click, isShipped(id) ? { code: starterFrom(id) } : { code, id });
    },
  },
  'types.fix': {
    access: 'read',
    run: (click, { classroom }) =>
      editorFor(click, classroom.confirmations.peek(click, click.args.confirmation) as Refused),
  },
  'types.save': {
    access: 'staff',
    prepare: (submit, war) =>
      prepareSave(submit, war, codeInModal(submit.fields.code), submit.args),
  },
  'types.remove': {
    access: 'staff',
    run: (click, { classroom, types }) => {
      const card = types.card(click.guildId, click.args.id);
      const question = classroom.confirmations.ask(click, {
        id: card.record.id,
        shown: card.creatures,
      });
      return overClicked((t) => removalQuestionView(t, card, question, click.userId));
    },
  },
  'types.drop': {
    access: 'staff',
    run: (click, war) => {
      const asked = war.classroom.confirmations.answer(click, click.args.confirmation);
      const { id, shown } = asked as { id: string; shown: string[] };
      if (!isDeepStrictEqual(war.types.card(click.guildId, id).creatures, shown))
        throw new Refusal('war-roster-question-outdated');
      const done = war.types.remove(click, id);
      return 'state' in done
        ? tellChange(done, {}, overClicked)
        : listReply(click, war, overClicked, 1, done);
    },
  },
  'types.accept': {
    access: 'staff',
    run: (click, { types }) => {
      const { card, change } = types.accept(click, click.args.id);
      const values = { type: card.record.name, author: card.author ?? '' };
      return overClicked(
        (t) => rosterChangeView(t, change),
        (t) => joined(notice(t('war-own-joins', values)), rosterAnnouncement(change)?.(t)),
      );
    },
  },
  'types.decline': {
    access: 'staff',
    run: (click, war) =>
      listReply(click, war, overClicked, 1, war.types.decline(click, click.args.id)),
  },
};
