// What staff see of the types.
import { excerptOf } from '../../../../classroom/java/code-views.js';
import { confirmRow } from '../../../../classroom/views/confirmation.js';
import { speaksJava } from '../../../../classroom/views/no-java.js';
import {
  button,
  buttonRow,
  MAX_OPTIONS,
  pagerRow,
  selectRow,
  type Button,
} from '../../../../platform/discord/components.js';
import { commandId } from '../../../../platform/discord/next-steps.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { pageOf } from '../../../../platform/lists.js';
import { COLORS, firstFew, lines } from '../../../../platform/text/format.js';
import type { Phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../../actions.js';
import type { ClassSummary, Standing } from '../../store/class-store.js';
import { iconOf } from '../../views/narration.js';
import { portraitCard } from '../../views/portrait.js';
import { isShipped, SHIPPED_TYPES, TYPE_LIMITS, typeName } from '../creature-class.js';
import type { TypeCard } from '../creature-types.js';
import type { Fault, Verdict } from '../engine/jobs.js';
import { verdictText } from './parts.js';

const ROOM_FOR_CLASS = { lines: 60, characters: 2600 };
const NAMES_SHOWN = 5;

export function typesButton(t: Translator, owner: string): Button {
  return button(t.plain('war-button-types'), encodeId('types.list', { page: 1 }, owner));
}

export function typeListView(
  t: Translator,
  all: readonly ClassSummary[],
  owner: string,
  pageNumber: number,
  note?: Phrase,
): Message {
  const namesOf = (wanted: Standing): string[] =>
    all.filter(({ standing }) => standing === wanted).map(({ name }) => name);
  const [offered, own] = [namesOf('offered'), namesOf('listed')];
  const [waiting] = offered;
  const description = lines(
    note && t.show(note),
    '',
    t('war-types-shipped'),
    SHIPPED_TYPES.map((type) => `${iconOf(type)}\u00a0${t.show(typeName(type))}`).join(' · '),
    '',
    own.length > 0
      ? t('war-types-own', {
          count: own.length,
          limit: TYPE_LIMITS.types,
          names: firstFew(own, NAMES_SHOWN),
        })
      : speaksJava(t) && t('war-types-none'),
    '',
    offered.length > 0 && t('war-types-offered', { names: firstFew(offered, NAMES_SHOWN) }),
  );
  const page = pageOf(all, { number: pageNumber, size: MAX_OPTIONS });
  const options = page.items.map(({ id, name, standing }) => ({
    label: t.plain.show(typeName(name)),
    value: id,
    description: t.plain(`war-standing-${standing}`),
  }));
  return {
    embeds: [{ color: COLORS.war, title: t('war-types-title'), description }],
    rows: [
      ...selectRow(encodeId('types.show', {}, owner), t.plain('war-types-menu'), options),
      ...pagerRow(t, page, (number) => encodeId('types.list', { page: number }, owner)),
      ...buttonRow(
        waiting !== undefined &&
          button(
            t.plain('war-button-read-offer', { type: waiting }),
            commandId('roster type', { name: waiting }, owner),
            'primary',
          ),
        button(
          t.plain('war-button-add-samples'),
          encodeId('types.samples', {}, owner),
          waiting === undefined ? 'primary' : 'plain',
        ),
        speaksJava(t) &&
          button(t.plain('war-button-new-type'), encodeId('types.edit', { id: undefined }, owner)),
      ),
    ],
  };
}

function buttonsFor(t: Translator, { record }: TypeCard, owner: string): (Button | false)[] {
  const id = record.isShipped ? record.name : record.id;
  if (record.standing === 'offered') {
    return [
      button(t.plain('war-button-accept'), encodeId('types.accept', { id }, owner), 'success'),
      button(t.plain('war-button-decline'), encodeId('types.decline', { id }, owner), 'danger'),
    ];
  }
  const edit = t.plain(record.isShipped ? 'war-button-copy' : 'war-button-edit');
  return [
    button(t.plain('war-button-join'), encodeId('types.join', { id }, owner), 'primary'),
    (speaksJava(t) || !record.isShipped) && button(edit, encodeId('types.edit', { id }, owner)),
    !record.isShipped &&
      button(t.plain('war-button-remove'), encodeId('types.remove', { id }, owner)),
  ];
}

/** The class, and last what it did in its trials. A class that does not fit comes as a file too. */
export function typeView(
  t: Translator,
  card: TypeCard,
  verdict: Verdict,
  owner: string,
  note?: Phrase,
): Message {
  const { record, author, creatures, isForNextWar } = card;
  const { name: type, code, standing, creatureName } = record;
  const { block, isWhole } = excerptOf(code, ROOM_FOR_CLASS);
  const description = lines(
    !isWhole && t('war-own-in-file'),
    isShipped(type) && t(`war-lore-${type}`),
    verdictText(t, verdict, code),
    '',
    note && t.show(note),
    author !== null &&
      (standing === 'offered'
        ? t('war-own-offer', { author, name: creatureName ?? type })
        : t('war-own-author', { type, author })),
    creatures.length > 0 && t('war-own-in-use', { names: firstFew(creatures, 3) }),
    isForNextWar && t('war-own-next-war'),
  );
  const isCodeShown = speaksJava(t) || !record.isShipped;
  const title = `${iconOf(type)} ${t.show(typeName(type))}`;
  const { embeds, files } = portraitCard(t, type, isCodeShown ? block : null, {
    title,
    description,
  });
  return {
    embeds,
    files: [...files, ...(isWhole ? [] : [{ name: `${type}.java`, content: code }])],
    rows: buttonRow(...buttonsFor(t, card, owner), typesButton(t, owner)),
  };
}

/** @param confirmation Holds the code, if it was typed. */
export function refusedView(
  t: Translator,
  fault: Fault,
  code: string,
  owner: string,
  confirmation?: string,
): Message {
  return {
    embeds: [
      {
        color: COLORS.warning,
        title: t('war-own-refused'),
        description: verdictText(t, fault, code),
      },
    ],
    rows: buttonRow(
      confirmation !== undefined &&
        button(
          t.plain('war-button-fix'),
          encodeId('types.fix', { confirmation }, owner),
          'primary',
        ),
      typesButton(t, owner),
    ),
  };
}

export function removalQuestionView(
  t: Translator,
  { record, creatures }: TypeCard,
  confirmation: string,
  owner: string,
): Message {
  const description = lines(
    t('war-own-remove-effect'),
    creatures.length > 0 &&
      t('war-renew-leaving', { count: creatures.length, names: firstFew(creatures, NAMES_SHOWN) }),
    creatures.length > 0 && t('war-own-remove-may-end'),
  );
  return {
    embeds: [
      {
        color: COLORS.warning,
        title: t('war-own-remove-title', { type: record.name }),
        description,
      },
    ],
    rows: confirmRow(
      t,
      t.plain('war-button-remove'),
      encodeId('types.drop', { confirmation }, owner),
    ),
  };
}
