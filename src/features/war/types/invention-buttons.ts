// A member's way from a shipped type to an offer. Every reply is private.
import { codeInModal } from '../../../classroom/java/typed-code.js';
import { inPart } from '../../../classroom/part-guard.js';
import { MAX_SEED } from '../../../platform/dice.js';
import type { Buttons } from '../../../platform/discord/handler.js';
import { toModal, toReader, type Reply } from '../../../platform/discord/reply.js';
import type { ClickRequest } from '../../../platform/discord/request.js';
import { Refusal } from '../../../platform/text/refusal.js';
import { encodeId, type INVENTION_ACTIONS } from '../actions.js';
import type { WarParts } from '../parts.js';
import { sampleRoster } from '../roster-table.js';
import { isShipped, SHIPPED_SAMPLES } from './creature-class.js';
import type { Tried } from './engine/jobs.js';
import { judgeCode, starterFrom } from './judging.js';
import { inEngine } from './step-referee.js';
import {
  deskView,
  offerForm,
  privateWarView,
  startersView,
  starterView,
} from './views/inventions.js';
import { classEditor } from './views/parts.js';

type Click = ClickRequest<object>;

/** Returns the step that makes a change, and then shows the draft with its trials. */
async function prepareDesk(
  click: Click,
  { inventions }: WarParts,
  code: string,
  change?: () => void,
): Promise<() => Reply> {
  const verdict = await judgeCode(code);
  return () => {
    change?.();
    const desk = inventions.deskOf(click);
    return toReader(click, (t) => deskView(t, desk, code, verdict));
  };
}

function storedCode(click: Click, { classroom, inventions }: WarParts): string {
  return classroom.transactions.read(click, () => inventions.codeOf(click));
}

/** @throws Refusal if the draft does not work. */
async function workingDraft(click: Click, war: WarParts): Promise<Tried> {
  const verdict = await judgeCode(storedCode(click, war));
  if ('javaClass' in verdict) return verdict;
  throw new Refusal('invent-not-working');
}

export const INVENTION_BUTTONS = inPart<Buttons<typeof INVENTION_ACTIONS, WarParts>>('workshop', {
  'invent.open': {
    access: 'read',
    prepare: async (click, war) => {
      const { draft } = war.classroom.transactions.read(click, () => war.inventions.deskOf(click));
      return draft ? prepareDesk(click, war, draft.code) : () => toReader(click, startersView);
    },
  },
  'invent.choose': { access: 'read', run: (click) => toReader(click, startersView) },
  'invent.read': {
    access: 'read',
    run: (click, { inventions }) => {
      const [type = ''] = click.values;
      if (!isShipped(type)) throw new Refusal('outdated-button');
      const hasDraft = inventions.deskOf(click).draft !== undefined;
      return toReader(click, (t) => starterView(t, type, hasDraft));
    },
  },
  'invent.edit': {
    access: 'read',
    run: (click, { inventions }) => {
      const { from } = click.args;
      const code = from ? starterFrom(from) : inventions.codeOf(click);
      return toModal((t) => classEditor(t, encodeId('invent.save', {}), code));
    },
  },
  'invent.save': {
    access: 'personal',
    prepare: (submit, war) => {
      const code = codeInModal(submit.fields.code);
      return prepareDesk(submit, war, code, () => war.inventions.saveDraft(submit, code));
    },
  },
  'invent.war': {
    access: 'read',
    prepare: async (click, war) => {
      const { javaClass } = await workingDraft(click, war);
      const seed = Math.floor(war.classroom.newDice().random() * MAX_SEED);
      const fought = await inEngine(
        'playPrivately',
        javaClass,
        [...sampleRoster(), ...SHIPPED_SAMPLES],
        seed,
      );
      return () => toReader(click, (t) => privateWarView(t, javaClass.name, fought));
    },
  },
  'invent.offer': { access: 'read', run: () => toModal(offerForm) },
  'invent.send': {
    access: 'play',
    prepare: async (submit, war) => {
      const tried = await workingDraft(submit, war);
      return () => {
        war.inventions.offer(submit, tried.javaClass, submit.fields.name ?? '');
        const desk = war.inventions.deskOf(submit);
        return toReader(submit, (t) => deskView(t, desk, tried.javaClass.code, tried));
      };
    },
  },
  'invent.withdraw': {
    access: 'personal',
    prepare: (click, war) =>
      prepareDesk(click, war, storedCode(click, war), () => war.inventions.withdraw(click)),
  },
});
