import type { Channel, Guild } from './stand-in/world.js';

export const CHANNEL: Channel = { id: '200000000000000001', name: 'games' };

export const DEMO_CLASS: Guild = {
  id: '100000000000000001',
  name: 'Playground',
  channels: [CHANNEL],
  members: [
    { id: '300000000000000001', name: 'Moderator', isStaff: true },
    { id: '300000000000000002', name: 'Ada' },
    { id: '300000000000000003', name: 'Ben' },
    { id: '300000000000000004', name: 'Cy' },
  ],
};

export const SUGGESTIONS = ['/war moves:5', '/attack', '/mahjong start', '/help'];
