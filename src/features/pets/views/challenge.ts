import { effectOf, elementalDamage } from '../../../exercises/pets/element.js';
import { button, buttonRow, notice } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { memberMention, moment, phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { ChallengeReport, DuelPlayer } from '../challenges.js';
import type { Pet } from '../pet.js';
import { REWARDED_DUELS, type DuelLimit } from '../rewards.js';
import { briefLine, duelButton, effectText } from './parts.js';

function playerText(t: Translator, { name, pet }: DuelPlayer): string {
  const stats = phrase('pets-stats', { hp: pet.maxHp, attack: pet.attack });
  return lines(t('pets-owned', { owner: name, pet: briefLine(pet) }), t.show(stats));
}

function elementalDamageText(t: Translator, attacker: Pet, target: Pet): string | null {
  if (!attacker.element) return null;
  const effect = effectOf(attacker.element, target.element);
  const damage = elementalDamage(attacker.attack, effect);
  return t(damage >= target.maxHp ? 'pets-would-win' : 'pets-would-deal', {
    name: attacker.name,
    damage,
    effect: effectText(effect),
  });
}

/** What the players should know before a duel that will not pay in full. */
export function limitLines(t: Translator, limits: readonly DuelLimit[]): string[] {
  return limits.map((limit) =>
    limit.kind === 'pair'
      ? t('pets-limit-pair')
      : t(`pets-limit-${limit.kind}`, { name: limit.name, count: REWARDED_DUELS.perDay }),
  );
}

/** @param note Why it is being shown again. */
export function challengeView(t: Translator, report: ChallengeReport, note?: Phrase): Message {
  const { id: challenge, challenger, rival, levels, expiresAt, shouldPing } = report;
  const matchUp = lines(
    elementalDamageText(t, challenger.pet, rival.pet),
    elementalDamageText(t, rival.pet, challenger.pet),
  );
  const description = lines(
    note && t.show(note),
    '',
    playerText(t, challenger),
    playerText(t, rival),
    '',
    matchUp || t('pets-no-elements'),
    '',
    ...limitLines(t, report.limits),
    !note && t('pets-challenge-rules', { when: moment(expiresAt) }),
  );
  return {
    content: t('pets-challenge', {
      rival: memberMention(rival.pet.memberId),
      challenger: challenger.name,
    }),
    ping: shouldPing ? rival.pet.memberId : undefined,
    embeds: [{ color: COLORS.pets, description }],
    rows: buttonRow(
      button(
        t.plain('pets-button-accept'),
        encodeId('duel.accept', { challenge, levels }),
        'success',
      ),
      button(t.plain('pets-button-decline'), encodeId('duel.decline', { challenge })),
    ),
  };
}

/** What takes the place of a challenge that can no longer be accepted. */
export function closedChallengeView(t: Translator, reason: Phrase): Message {
  return notice(t.show(reason), buttonRow(duelButton(t)));
}
