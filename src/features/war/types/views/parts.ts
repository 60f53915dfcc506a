// What staff and inventors both see of a class.
import { faultText, underLine } from '../../../../classroom/java/code-views.js';
import type { Modal } from '../../../../platform/discord/reply.js';
import { lines } from '../../../../platform/text/format.js';
import { list, phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import { stumbleText } from '../../views/scene.js';
import { BUILT_IN_TYPES, TYPE_LIMITS, typeName } from '../creature-class.js';
import type { Verdict } from '../engine/jobs.js';
import type { Trials } from '../engine/trials.js';

export function classEditor(t: Translator, id: string, code: string): Modal {
  const field = {
    name: 'code',
    label: t.plain('war-own-editor-label'),
    description: t.plain('war-own-editor-hint'),
    value: code,
    isLong: true,
  };
  return { id, title: t.plain('war-own-editor-title'), fields: [field] };
}

function killsLine(t: Translator, { kills }: Trials): string {
  if (kills.length === 0) return t('war-trial-kills-nobody');
  const spared = BUILT_IN_TYPES.filter((type) => !kills.includes(type));
  return kills.length <= spared.length
    ? t('war-trial-kills', { types: list(kills.map(typeName)) })
    : t('war-trial-kills-all-but', { types: list(spared.map(typeName)) });
}

function survivalLine(t: Translator, { survives, isMortal }: Trials): string {
  if (survives === 0) return t('war-trial-falls');
  if (survives !== null) return t('war-trial-survives', { count: survives });
  const count = TYPE_LIMITS.trialAttacks;
  return t(isMortal ? 'war-trial-survives-mostly' : 'war-trial-immortal', { count });
}

/** What a class did in its trials, or else what is wrong with it. */
export function verdictText(t: Translator, verdict: Verdict, code: string): string {
  if ('end' in verdict) return faultText(t, verdict.end, code);
  if ('breach' in verdict) {
    const { rule, line } = verdict.breach;
    return underLine(t, code, line, phrase(`war-class-rule-${rule}`));
  }
  const { trials, nearMiss } = verdict;
  return lines(
    killsLine(t, trials),
    survivalLine(t, trials),
    nearMiss && t(`war-trial-not-${nearMiss.meant}`, { line: String(nearMiss.line) }),
    trials.stumble && `⚠️ ${stumbleText(t, trials.stumble)}`,
  );
}
