import { html, render, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { PageEvent, Snapshot } from '../protocol.js';
import { switchTo, watch } from './api.js';
import { Composer } from './composer.js';
import { messageView } from './message.js';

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

function headerView(): TemplateResult {
  const change = ({ target }: Event): void => {
    switchTo((target as HTMLSelectElement).value);
    watch(onEvent);
  };
  const reset = (): void => {
    if (confirm('Erase every game in the playground and start afresh?')) {
      void composer?.send({ kind: 'reset' });
    }
  };
  return html`<h1># ${room.channel.name}</h1>
    <label for="member">You are</label>
    <select id="member" @change=${change}>
      ${room.members.map(({ id, name }) => html`<option .selected=${id === room.me.id}>${name}</option>`)}
    </select>
    <button @click=${reset}>Reset</button>`;
}

function channelView(): TemplateResult {
  const run = (line: string): void => void composer?.send({ kind: 'command', line });
  const messages = repeat(
    room.messages,
    ({ id }) => id,
    (message) =>
      messageView(message, room, (customId, values) => {
        void composer?.send({ kind: 'click', messageId: message.id, customId, values });
      }),
  );
  return html`<div>
    <section class="welcome">
      <h2>Menagerie playground</h2>
      <p>
        This is the real bot, talking to a stand-in for Discord on this computer. Pick a command to
        try, or type <code>/</code> to see them all. To try duels, change who you are above or open
        a second tab.
      </p>
      <div class="suggestions">
        ${room.suggestions.map((line) => html`<button @click=${() => run(line)}>${line}</button>`)}
      </div>
    </section>
    <discord-messages no-background role="log">${messages}</discord-messages>
  </div>`;
}

function draw(): void {
  render(headerView(), header);
  render(channelView(), main);
}

function onEvent(event: PageEvent): void {
  if ('snapshot' in event) {
    room = event.snapshot;
    isFollowing = true;
  } else {
    const { message } = event;
    const at = room.messages.findIndex(({ id }) => id === message.id);
    if (at < 0 && message.userId === room.me.id) isFollowing = true;
    room = {
      ...room,
      messages: at < 0 ? [...room.messages, message] : room.messages.with(at, message),
    };
  }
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
