import { button, buttonRow, notice } from '../../../../platform/discord/components.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { lines } from '../../../../platform/text/format.js';
import { phrase, type Values } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import { describeWeeks, type Excused, type ShownExcuse, type Weeks } from '../excuses.js';

function about(excuse: ShownExcuse): Values {
  return { ...describeWeeks(excuse), name: excuse.name ?? phrase('excuse-whole-class') };
}

export function excusedView(t: Translator, excused: Excused, owner: string): Message {
  const description = lines(
    t('excuse-done', about(excused)),
    !excused.isNew && t('excuse-was-there'),
    excused.isAhead && t('excuse-ahead'),
    '',
    t('excuse-how-to-undo'),
  );
  const undo = encodeId(
    'credit.unexcuse',
    { ...excused, member: excused.memberId ?? undefined },
    owner,
  );
  return notice(description, buttonRow(button(t.plain('excuse-undo-button'), undo)));
}

export function undoneView(t: Translator, excuse: ShownExcuse): Message {
  return notice(t('excuse-undone', about(excuse)));
}

export function excuseAnnouncement(t: Translator, weeks: Weeks): Message {
  return { ...notice(t('excuse-news', describeWeeks(weeks))), isForEveryChannel: true };
}

export function undoAnnouncement(t: Translator, weeks: Weeks): Message {
  return { ...notice(t('excuse-undone-news', describeWeeks(weeks))), isForEveryChannel: true };
}

/** Asked after a pause that takes days from these weeks. */
export function pauseQuestionView(t: Translator, weeks: Weeks, owner: string): Message {
  return notice(
    t('excuse-pause-question', describeWeeks(weeks)),
    buttonRow(
      button(t.plain('excuse-yes-button'), encodeId('credit.excuse', weeks, owner), 'primary'),
      button(t.plain('excuse-no-button'), encodeId('credit.no-excuse', {}, owner)),
    ),
  );
}
