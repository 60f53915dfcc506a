import type { Award } from '../../app/admin/teacher-desk.js';
import type { Pet } from '../../app/pets/pet.js';
import { count } from '../../domain/text.js';
import type { Message } from '../../interaction/reply.js';
import { notice } from '../components.js';
import { bold, COLORS, escape, lines } from '../format.js';
import { growthText } from '../pets/evolution.js';

export function awardView({ name, points, growth, reason }: Award): Message {
  const description = lines(
    points !== 0 &&
      `${bold(name)} ${points > 0 ? 'gains' : 'loses'} **${count(Math.abs(points), 'point')}**.`,
    growth && `${escape(name)}’s pet ${growthText(growth)}`,
    reason && `Reason: ${escape(reason)}`,
  );
  const footer = { text: 'This is in /class log. See the result with /profile.' };
  return { embeds: [{ color: COLORS.classroom, title: 'Award', description, footer }] };
}

export function renamedView(pet: Pet): Message {
  return notice(
    `The pet is now called ${bold(pet.name)}. Its name is locked: only **/class rename** can change it.`,
  );
}
