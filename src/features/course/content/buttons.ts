import type { Classroom } from '../../../classroom/classroom.js';
import { codeInModal } from '../../../classroom/java/typed-code.js';
import type { Buttons } from '../../../platform/discord/handler.js';
import { fitsModal, overClicked, toModal, toUser } from '../../../platform/discord/reply.js';
import { phrase } from '../../../platform/text/phrase.js';
import type { COURSE_ACTIONS } from '../actions.js';
import { listPage, prepareSave, showItem, type Draft, type Replacement } from './replies.js';
import { Shelf, type ItemKey } from './shelf.js';
import { editor, removeView, tooLongView } from './views.js';

type ContentActions = Omit<typeof COURSE_ACTIONS, `course.${string}`>;

export const CONTENT_BUTTONS: Buttons<ContentActions, Classroom> = {
  'content.list': {
    access: 'staff',
    run: (click, classroom) => overClicked(listPage(click, classroom, click.args.page)),
  },
  'content.open': {
    access: 'staff',
    run: (click, classroom) => {
      const shelf = new Shelf(classroom);
      const [kind, id] = (click.values[0] ?? '').split(':');
      return showItem(click, shelf, shelf.get(click.guildId, { kind, id } as ItemKey));
    },
  },
  'content.write': {
    access: 'read',
    run: ({ args: { kind, id }, guildId, userId }, classroom) => {
      const shelf = new Shelf(classroom);
      const code = id === undefined ? shelf.example(kind) : shelf.text(guildId, { kind, id });
      if (!fitsModal(code)) return toUser((t) => tooLongView(t, kind, code));
      return toModal((t) => editor(t, { kind, id, code }, userId));
    },
  },
  'content.fix': {
    access: 'read',
    run: (click, { confirmations }) => {
      const draft = confirmations.peek(click, click.args.draft) as Draft;
      return toModal((t) => editor(t, draft, click.userId));
    },
  },
  'content.save': {
    access: 'staff',
    prepare: (submit, classroom) =>
      prepareSave(submit, classroom, { ...submit.args, code: codeInModal(submit.fields.code) }),
  },
  'content.replace': {
    access: 'staff',
    run: (click, classroom) => {
      const shelf = new Shelf(classroom);
      const { judged, ...key } = classroom.confirmations.answer(
        click,
        click.args.draft,
      ) as Replacement;
      const item = shelf.save(click, key.kind, judged, shelf.find(click.guildId, key));
      return showItem(click, shelf, item, true);
    },
  },
  'content.remove': {
    access: 'staff',
    run: (click, classroom) => {
      const item = new Shelf(classroom).get(click.guildId, click.args);
      const question = classroom.confirmations.ask(click, click.args);
      return overClicked((t) => removeView(t, item, question, click.userId));
    },
  },
  'content.delete': {
    access: 'staff',
    run: (click, classroom) => {
      const shelf = new Shelf(classroom);
      const key = classroom.confirmations.answer(click, click.args.confirmation) as ItemKey;
      const item = shelf.get(click.guildId, key);
      shelf.remove(click, item);
      const news = phrase('content-removed', { title: item.title });
      return overClicked(listPage(click, classroom, 1, news));
    },
  },
};
