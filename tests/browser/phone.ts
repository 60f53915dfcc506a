// Shows what a test's bot has sent on the playground's page, and measures it at a phone's width.
import { newPhone } from './tabs.js';

/** What a phone shows of a chat, in pixels. */
export const SCREEN = 570;

/** Nothing listens here: the browser's requests are all answered by `show`. */
const ORIGIN = 'http://localhost';

/** Collects every message of the class, anew each time that it changes. */
export function recordMessages({ standIn: { messages }, clock }) {
  const recorded = [];
  messages.on('change', (message) => {
    if (message.isLoading) return;
    recorded.push({
      ...structuredClone(message),
      id: String(recorded.length),
      postedAt: clock.now,
      picks: {},
      files: message.attachments.map(({ id }) => [id, messages.file(id)]),
    });
  });
  return recorded;
}

/** Opens a page with these messages in one channel, as this person would see them. */
export async function show(recorded, { seat: { guild, channel, user } }) {
  const page = await (await newPhone()).newPage();
  const files = new Map(recorded.flatMap((message) => message.files));
  const snapshot = {
    me: user,
    members: guild.members,
    roles: guild.roles,
    channels: guild.channels,
    languages: [],
    commands: [],
    suggestions: [],
    day: 1,
    aheadMs: recorded.at(-1).postedAt - Date.now(),
    messages: recorded.map((message) => ({ ...message, channelId: channel.id, files: [] })),
  };
  await page.route('**', (route) => {
    const [, name, id] = new URL(route.request().url()).pathname.split('/');
    if (name === 'files') return route.fulfill({ body: files.get(id) });
    return route.fulfill({ path: `dist/page/${name || 'index.html'}` });
  });
  await page.routeWebSocket(/events/, (socket) => socket.send(JSON.stringify({ snapshot })));
  await page.goto(ORIGIN);
  await page
    .locator('discord-message')
    .nth(recorded.length - 1)
    .waitFor();
  await page.locator('main img').evaluateAll((all) => Promise.all(all.map((img) => img.decode())));
  return page;
}

/**
 * Each message's height, how much of that is code or a board, and whether words stand between
 * those and the buttons.
 */
export function measure(page) {
  return page.locator('discord-message').evaluateAll((messages) =>
    messages.map((message) => {
      const boxOf = (element) => element.getBoundingClientRect();
      const blocks = [...message.querySelectorAll('pre, .picture img[src*="board"]')].map(boxOf);
      const buttons = boxOf(message.querySelector('[slot=components]'));
      const lowest = Math.max(...blocks.map(({ bottom }) => bottom));
      return {
        height: Math.round(boxOf(message).height),
        blocks: Math.round(blocks.reduce((sum, { height }) => sum + height, 0)),
        endsInWords: buttons.top - lowest > 40,
      };
    }),
  );
}

/** Only code or a board may make a reply taller than the screen, and then words must follow it. */
export function fitsPhone({ height, blocks, endsInWords }) {
  return height <= SCREEN || (height - blocks <= SCREEN && endsInWords);
}
