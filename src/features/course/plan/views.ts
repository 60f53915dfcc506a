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
import {
  calendarDate,
  list,
  phrase,
  type List,
  type Phrase,
} from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Plan, TypedPlan } from './changes.js';

const GROUPS = { topics: TOPICS, exercises: EXERCISE_PARTS, activities: ACTIVITIES } as const;

/** Their names, with one name for all the topics. */
function namesOf(parts: readonly Part[]): List {
  const others = parts.filter((part) => !TOPICS.some((topic) => topic === part));
  const hasAllTopics = parts.length - others.length === TOPICS.length;
  const names = hasAllTopics
    ? [phrase('course-all-topics', { count: TOPICS.length }), ...others.map(partName)]
    : parts.map(partName);
  return list(names, 'comma');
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
    '',
    ...coming.map((day) =>
      t('course-coming', { date: calendarDate(day), parts: namesOf(byState.get(day) ?? []) }),
    ),
    '',
    closed && t('course-closed', { parts: namesOf(closed) }),
    '',
    !plan.teachesJava && t('course-game-bot'),
    plan.teachesJava && awaited.length > 0 && t('course-awaited', { parts: namesOf(awaited) }),
    '',
    plan.isStale && t('course-stale'),
    '',
    isSaved && t('course-saved'),
    t('course-how', { zone: plan.timeZone }),
  );
  const edit = encodeId('course.edit', { draft: undefined }, owner);
  return {
    embeds: [{ color: COLORS.classroom, title: t('course-title'), description }],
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
  const start: ModalField = {
    name: 'start',
    label: t.plain('course-field-start'),
    description: t.plain('course-hint-start'),
    value: draft?.start,
    isOptional: true,
  };
  const hasDates = [...plan.openings.values()].some(Boolean);
  return {
    id: encodeId('course.save', {}, owner),
    title: t.plain('course-title'),
    fields: hasDates ? [...groups, start] : groups,
  };
}
