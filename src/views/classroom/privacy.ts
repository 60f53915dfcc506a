import type { Preferences } from '../../app/admin/privacy.js';
import type { Message } from '../../interaction/reply.js';
import { confirmRow, notice } from '../components.js';
import { COLORS, lines } from '../format.js';

export function exportView(data: object): Message {
  return {
    ...notice(
      'This file is everything that Menagerie holds on you in this server. To erase it, use **/privacy delete**.',
    ),
    files: [{ name: 'my-data.json', content: `${JSON.stringify(data, null, 2)}\n` }],
  };
}

export function eraseQuestionView(confirmationId: string, owner: string): Message {
  const description = lines(
    'Your pets, points, predictions and days played in this server would go **for good**, from your teacher’s report too. Others keep their games.',
    '',
    'What you have used of today’s limits is kept until the day ends, and a mute until it ends. For a copy first, use **/privacy export**.',
  );
  return {
    embeds: [{ color: COLORS.warning, title: 'Erase your data?', description }],
    rows: confirmRow('Erase my data', 'privacy.erase', confirmationId, owner),
  };
}

export function erasedView(): Message {
  return notice('Your data in this server is erased. If you play again, you start afresh.');
}

export function preferencesView({ isRanked, isChallengeable }: Preferences): Message {
  const description = lines(
    `**Ranked:** ${isRanked ? 'you appear on leaderboards.' : 'no. You are off the leaderboards, and only you and staff see your totals.'}`,
    `**Challenges:** ${isChallengeable ? 'others can challenge you to duels.' : 'off. Nobody can challenge you.'}`,
  );
  const footer = { text: 'To change one: /privacy settings ranked:False, or challenges:False' };
  return { embeds: [{ color: COLORS.classroom, title: 'Your privacy', description, footer }] };
}
