import type { Duellist, Invitation } from '../../app/pets/challenges.js';
import type { Pet } from '../../app/pets/pet.js';
import { effectOf, elementalDamage } from '../../domain/pets/element.js';
import { encodeId } from '../../interaction/actions.js';
import type { Message } from '../../interaction/reply.js';
import { button, buttonRow, notice } from '../components.js';
import { bold, COLORS, escape, lines, timestamp } from '../format.js';
import { EFFECT_TEXT } from './battle.js';
import { battleButton, elementText, petLine } from './parts.js';

function duellistText({ name, pet }: Duellist): string {
  const element = pet.element ? ` · ${elementText(pet.element)}` : '';
  return `${escape(name)}’s ${petLine(pet)}\n${pet.maxHp} HP · ${pet.attack} attack${element}`;
}

function threatText(attacker: Pet, target: Pet): string | null {
  if (!attacker.element) return null;
  const effect = effectOf(attacker.element, target.element);
  const damage = elementalDamage(attacker.attack, effect);
  const warning = damage >= target.maxHp ? ' ⚠️ That wins in one blow.' : '';
  return `${bold(attacker.name)}’s elemental attack deals **${damage}** (${EFFECT_TEXT[effect]}).${warning}`;
}

/** @param note Why it is being shown again. */
export function challengeView(invitation: Invitation, note?: string): Message {
  const { id: challenge, challenger, rival, levels, lapsesAt, isNew } = invitation;
  const matchUp =
    lines(threatText(challenger.pet, rival.pet), threatText(rival.pet, challenger.pet)) ||
    'Neither has an element, so both use regular attacks.';
  const description = lines(
    note,
    '',
    duellistText(challenger),
    duellistText(rival),
    '',
    matchUp,
    '',
    `A duel costs no energy, and a coin decides who begins. The challenge lapses ${timestamp(lapsesAt)}.`,
  );
  return {
    content: `<@${rival.pet.memberId}>, ${bold(challenger.name)} challenges you to a duel!`,
    ping: isNew ? rival.pet.memberId : undefined,
    embeds: [{ color: COLORS.pets, title: 'Challenge', description }],
    rows: buttonRow(
      button('Accept', encodeId('duel.accept', { challenge, levels }), 'success'),
      button('Decline', encodeId('duel.decline', { challenge })),
    ),
  };
}

export function declinedView(name: string, isWithdrawn: boolean): Message {
  const text = `${bold(name)} ${isWithdrawn ? 'withdrew' : 'declined'} the challenge.`;
  return notice(text, buttonRow(battleButton()));
}
