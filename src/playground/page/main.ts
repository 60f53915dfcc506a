import { html, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { PageEvent, ShownMessage, Snapshot } from '../protocol.js';
import type { Channel } from '../stand-in/world.js';
import { putInAddress, watch } from './api.js';
import { Composer } from './composer.js';
import { headerView } from './header.js';
import { messageView } from './message.js';
import type { Scene } from './scene.js';

/** How often relative times, such as "in 2 minutes", are brought up to date. */
const CLOCK_TICK_MS = 5000;

const [header, main, footer] = [...document.body.children] as [
  HTMLElement,
  HTMLElement,
  HTMLElement,
];

let room: Snapshot;
let composer: Composer | undefined;
/** The channel keeps its newest message in view until the reader scrolls up. */
let isFollowing = true;
const unread = new Set<string>();
const dismissed = new Set<string>();

function currentChannel(): Channel {
  const name = new URLSearchParams(location.search).get('in');
  const channel = room.channels.find((each) => each.name === name) ?? room.channels[0];
  if (!channel) throw new Error('The playground has no channels.');
  return channel;
}

function currentScene(): Scene {
  return {
    room,
    channel: currentChannel(),
    unread,
    send: (action) => void composer?.send(action),
    compose: (command) => composer?.compose(command),
    goTo: ({ id, name }) => {
      putInAddress('in', name);
      unread.delete(id);
      isFollowing = true;
      draw();
    },
    become: (name) => {
      putInAddress('as', name);
      watch(onEvent);
    },
    speak: (locale) => {
      putInAddress('lang', locale);
      watch(onEvent);
    },
    dismiss: (id) => {
      dismissed.add(id);
      draw();
    },
  };
}

function channelView(scene: Scene): TemplateResult {
  const messages = repeat(
    room.messages.filter(
      ({ id, channelId, isDirect }) =>
        (isDirect || channelId === scene.channel.id) && !dismissed.has(id),
    ),
    ({ id }) => id,
    (message) => messageView(message, scene),
  );
  const suggestions = room.suggestions.map(
    (line) =>
      html`<button class="primary" @click=${() => scene.send({ kind: 'command', line })}>
        ${line}
      </button>`,
  );
  return html`<div>
    <section class="welcome">
      <h1>Menagerie playground</h1>
      <p>
        This is the real bot, talking to a stand-in for Discord on this computer. Pick a command to
        try, or type <code>/</code> to see them all. To try duels, change who you are above or open
        a second tab. Press <b>Next day</b> to see what happens tomorrow.
      </p>
      <div class="suggestions">${suggestions}</div>
    </section>
    <discord-messages no-background role="log">${messages}</discord-messages>
  </div>`;
}

function draw(): void {
  const scene = currentScene();
  render(headerView(scene), header);
  render(channelView(scene), main);
}

function receive(message: ShownMessage): void {
  const at = room.messages.findIndex(({ id }) => id === message.id);
  const isNew = at < 0;
  if (isNew && !message.isDirect && message.channelId !== currentChannel().id)
    unread.add(message.channelId);
  else if (isNew && message.userId === room.me.id) isFollowing = true;
  room = {
    ...room,
    messages: isNew ? [...room.messages, message] : room.messages.with(at, message),
  };
}

function onEvent(event: PageEvent): void {
  if ('snapshot' in event) {
    room = event.snapshot;
    isFollowing = true;
    for (const id of unread) {
      if (!room.messages.some(({ channelId }) => channelId === id)) unread.delete(id);
    }
  } else receive(event.message);
  draw();
  if (!composer) begin();
}

function begin(): void {
  composer = new Composer(footer, () => room);
  if (matchMedia('(hover: hover)').matches) composer.focus();
  let lastTop = 0;
  main.addEventListener('scroll', () => {
    const isAtEnd = main.scrollHeight - main.scrollTop - main.clientHeight < 40;
    if (isAtEnd || main.scrollTop < lastTop) isFollowing = isAtEnd;
    lastTop = main.scrollTop;
  });
  const follower = new ResizeObserver(() => isFollowing && main.scrollTo(0, main.scrollHeight));
  for (const element of [main, ...main.children]) follower.observe(element);
  setInterval(draw, CLOCK_TICK_MS);
}

watch(onEvent);
