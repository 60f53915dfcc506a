import { difference, isSubset } from 'es-toolkit/array';
import { daysAfter } from '../../../classroom/calendar.js';
import {
  ACTIVITIES,
  EXERCISE_PARTS,
  partName,
  PARTS,
  TOPICS,
  type Part,
} from '../../../classroom/course-parts.js';
import { button, buttonRow } from '../../../platform/discord/components.js';
import type { Message, Modal, ModalField } from '../../../platform/discord/reply.js';
import { groupBy } from '../../../platform/lists.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { list, phrase, type List, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Plan, TypedPlan } from './changes.js';

/** A term's dates leave out the year, so that each fits one line of a phone. */
const DAYS_WITHOUT_YEAR = 300;

const GROUPS = { topics: TOPICS, exercises: EXERCISE_PARTS, activities: ACTIVITIES } as const;

/** Their names, with one name for all the topics, and one for all the exercises. */
function namesOf(parts: readonly Part[]): List {
  const whole = (['topics', 'exercises'] as const).filter((name) => isSubset(parts, GROUPS[name]));
  const others = difference(
    parts,
    whole.flatMap((name) => GROUPS[name]),
  );
  const groups = whole.map((name) => phrase(`course-all-${name}`, { count: GROUPS[name].length }));
  return list([...groups, ...others.map(partName)], 'comma');
}

export function planView(t: Translator, plan: Plan, owner: string, isSaved = false): Message {
  const { openings, today } = plan;
  const byState = groupBy(PARTS, (part) => {
    const opensOn = openings.get(part);
    return opensOn === undefined || (opensOn !== null && opensOn <= today) ? today : opensOn;
  });
  const [open, closed] = [byState.get(today), byState.get(null)];
  const coming = [...byState.keys()].flatMap((day) => (day && day > today ? day : [])).sort();
  const awaited = EXERCISE_PARTS.filter((part) => openings.get(part) === undefined);
  const description = lines(
    open && t('course-open', { parts: namesOf(open) }),
    ...coming.map((day) =>
      t('course-coming', {
        date: { date: day, isBrief: day < daysAfter(today, DAYS_WITHOUT_YEAR) },
        parts: namesOf(byState.get(day) ?? []),
      }),
    ),
    '',
    closed && t('course-closed', { parts: namesOf(closed) }),
    '',
    !plan.teachesJava && t('course-game-bot'),
    plan.teachesJava && awaited.length > 0 && t('course-awaited', { parts: namesOf(awaited) }),
    '',
    plan.isStale && t('course-stale'),
    '',
    plan.teachesJava &&
      TOPICS.every((topic) => openings.get(topic) === undefined) &&
      t('course-how'),
  );
  const footer =
    coming.length > 0 ? { text: t.plain('course-zone', { zone: plan.timeZone }) } : undefined;
  const edit = encodeId('course.edit', { draft: undefined }, owner);
  return {
    embeds: [
      {
        color: COLORS.classroom,
        title: t(isSaved ? 'course-saved' : 'course-title'),
        description,
        footer,
      },
    ],
    rows: buttonRow(button(t.plain('course-button-edit'), edit, 'primary')),
  };
}

export function problemsView(
  t: Translator,
  problems: readonly Phrase[],
  draft: string,
  owner: string,
): Message {
  const description = [...problems.map((each) => t.show(each)), t('course-not-saved')].join('\n\n');
  const fix = encodeId('course.edit', { draft }, owner);
  return {
    embeds: [{ color: COLORS.warning, description }],
    rows: buttonRow(button(t.plain('course-button-fix'), fix, 'primary')),
  };
}

/** @param draft What staff last typed, if that was refused. */
export function planModal(t: Translator, plan: Plan, owner: string, draft?: TypedPlan): Modal {
  const lineOf = (part: Part): string => {
    const opensOn = plan.openings.get(part);
    const opens = opensOn === null ? t.plain('course-never') : (opensOn ?? '');
    return `${t.plain.show(partName(part))}: ${opens}`;
  };
  const groups = (['topics', 'exercises', 'activities'] as const).map((name): ModalField => ({
    name,
    label: t.plain(`course-field-${name}`),
    description: t.plain(name === 'exercises' ? 'course-hint-exercises' : 'course-hint'),
    value: draft?.[name] ?? GROUPS[name].map(lineOf).join('\n'),
    isLong: true,
    isOptional: true,
  }));
  const dayField = (name: 'weekly' | 'start'): ModalField => ({
    name,
    label: t.plain(`course-field-${name}`),
    description: t.plain(`course-hint-${name}`),
    value: draft?.[name],
    isOptional: true,
  });
  const hasDates = (parts: readonly Part[]): boolean =>
    parts.some((part) => plan.openings.get(part));
  return {
    id: encodeId('course.save', {}, owner),
    title: t.plain('course-title'),
    fields: [
      ...(hasDates(TOPICS) ? [] : [dayField('weekly')]),
      ...groups,
      ...(hasDates(PARTS) ? [dayField('start')] : []),
    ],
  };
}
