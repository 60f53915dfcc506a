import './component-styles.js';
import './select-menu.js';
import { html, nothing, type TemplateResult } from 'lit';
import type { ShownMessage } from '../protocol.js';
import type { Embed, Row } from '../stand-in/message-limits.js';
import type { StoredFile, StoredMessage } from '../stand-in/messages.js';
import { markdown, withoutEscapes } from './markdown.js';
import { displayName, type Scene } from './scene.js';

type Part = Row['components'][number];

const BUTTON_STYLES = ['primary', 'secondary', 'success', 'danger'];

/** Drawn here, because the components' own avatars come from the internet. */
function avatar(letter: string, color: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="${color}"/><text x="20" y="28" font-size="22" font-family="sans-serif" font-weight="bold" text-anchor="middle" fill="#fff">${letter}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function urlOf({ id, filename }: StoredFile): string {
  return `/files/${id}/${encodeURIComponent(filename)}`;
}

/** Drawn here, because the component's own pictures take no alt text. */
function pictureView(
  embed: Embed,
  place: 'image' | 'thumbnail',
  { attachments }: StoredMessage,
): TemplateResult | typeof nothing {
  const picture = embed[place];
  const file = attachments.find(({ filename }) => picture?.url === `attachment://${filename}`);
  if (!file) return nothing;
  return html`<a
    slot="fields"
    class=${place === 'image' ? 'picture' : 'thumbnail'}
    href=${urlOf(file)}
    target="_blank"
    ><img src=${urlOf(file)} alt=${picture?.description ?? file.description ?? ''}
  /></a>`;
}

function embedView(embed: Embed, message: StoredMessage, scene: Scene): TemplateResult {
  let column = 0;
  const fields = (embed.fields ?? []).map(({ name, value, inline = false }) => {
    column = inline ? (column % 3) + 1 : 0;
    return html`<discord-embed-field
      .fieldTitle=${withoutEscapes(name)}
      .inline=${inline}
      .inlineIndex=${column || undefined}
      >${markdown(value, scene)}</discord-embed-field
    >`;
  });
  return html`<discord-embed
    slot="embeds"
    .color=${`#${(embed.color ?? 0).toString(16).padStart(6, '0')}`}
    .embedTitle=${withoutEscapes(embed.title)}
    .authorName=${embed.author?.name}
  >
    <discord-embed-description slot="description"
      >${markdown(embed.description ?? '', scene)}</discord-embed-description
    >
    ${fields.length > 0 ? html`<discord-embed-fields slot="fields">${fields}</discord-embed-fields>` : nothing}
    ${pictureView(embed, 'thumbnail', message)} ${pictureView(embed, 'image', message)}
    ${embed.footer && html`<discord-embed-footer slot="footer"><span>${embed.footer.text}</span></discord-embed-footer>`}
  </discord-embed>`;
}

function partView(part: Part, message: ShownMessage, scene: Scene): TemplateResult {
  const use = (values: string[]): void =>
    scene.send({ kind: 'click', messageId: message.id, customId: part.custom_id, values });
  if ('options' in part) {
    const sent = message.picks[part.custom_id] ?? [];
    return html`<select-menu .menu=${part} .sent=${sent} .send=${use}></select-menu>`;
  }
  return html`<button
    class=${BUTTON_STYLES[part.style - 1]}
    ?disabled=${part.disabled}
    @click=${() => use([])}
  >
    ${part.label}
  </button>`;
}

/** The line above a reply that says who ran what. A message that nobody asked for has none. */
function commandView(message: StoredMessage, { room }: Scene): TemplateResult | typeof nothing {
  const asker = room.members.find(({ id }) => id === message.userId);
  if (!asker || !message.commandName) return nothing;
  const name = displayName(asker);
  return html`<discord-command
    slot="reply"
    .author=${name}
    .avatar=${avatar(name.charAt(0), '#5865f2')}
    .command=${message.commandName}
  ></discord-command>`;
}

/** The component draws "Dismiss message", and leaves acting on it to us. */
function isDismissal(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof HTMLElement && target.matches('.discord-message-ephemeral-link');
}

export function messageView(message: ShownMessage, scene: Scene): TemplateResult {
  const { embeds, components } = message;
  const { me } = scene.room;
  const shown = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  const downloads = message.attachments
    .filter(({ filename }) => !shown.includes(`attachment://${filename}`))
    .map((file) => html`<a class="download" href=${urlOf(file)} download>⬇ ${file.filename}</a>`);
  const rows = components.map(
    (row) =>
      html`<div class="row">${row.components.map((part) => partView(part, message, scene))}</div>`,
  );
  return html`<discord-message
    author="Menagerie"
    bot
    .avatar=${avatar('M', '#d9482b')}
    .timestamp=${new Date(message.postedAt)}
    .ephemeral=${message.isPrivate}
    .highlight=${[me.id, ...(me.roleIds ?? []), 'everyone'].some((id) => message.pinged.includes(id))}
    @click=${(event: Event) => isDismissal(event) && scene.dismiss(message.id)}
  >
    ${commandView(message, scene)}
    ${message.isDirect ? html`<p class="direct">✉ Direct message. On Discord it is in your inbox.</p>` : nothing}
    ${message.isLoading ? 'Menagerie is thinking…' : markdown(message.content, scene)}
    ${embeds.map((embed) => embedView(embed, message, scene))}
    <div slot="components">${downloads}${rows}</div>
  </discord-message>`;
}
