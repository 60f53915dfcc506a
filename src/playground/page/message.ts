import '@skyra/discord-components-core';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Snapshot } from '../protocol.js';
import type { Embed, Row } from '../stand-in/message-limits.js';
import type { StoredFile, StoredMessage } from '../stand-in/messages.js';
import { markdown, withoutEscapes } from './markdown.js';

type Part = Row['components'][number];
type Use = (customId: string, values: string[]) => void;

const BUTTON_TYPES = ['primary', 'secondary', 'success', 'destructive'];

/** Drawn here, because the components' own avatars come from the internet. */
function avatar(letter: string, color: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><rect width="40" height="40" fill="${color}"/><text x="20" y="28" font-size="22" font-family="sans-serif" font-weight="bold" text-anchor="middle" fill="#fff">${letter}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function urlOf({ id, filename }: StoredFile): string {
  return `/files/${id}/${encodeURIComponent(filename)}`;
}

function fileAt(message: StoredMessage, url: string | undefined): StoredFile | undefined {
  return message.attachments.find(({ filename }) => url === `attachment://${filename}`);
}

function embedView(embed: Embed, message: StoredMessage, room: Snapshot): TemplateResult {
  const [image, thumbnail] = [embed.image, embed.thumbnail].map((at) => fileAt(message, at?.url));
  let column = 0;
  const fields = (embed.fields ?? []).map(({ name, value, inline = false }) => {
    column = inline ? (column % 3) + 1 : 0;
    return html`<discord-embed-field
      .fieldTitle=${withoutEscapes(name)}
      .inline=${inline}
      .inlineIndex=${column || undefined}
      >${markdown(value, room)}</discord-embed-field
    >`;
  });
  return html`<discord-embed
    slot="embeds"
    .color=${`#${(embed.color ?? 0).toString(16).padStart(6, '0')}`}
    .embedTitle=${withoutEscapes(embed.title)}
    .authorName=${embed.author?.name}
    .thumbnail=${thumbnail && urlOf(thumbnail)}
  >
    <discord-embed-description slot="description"
      >${markdown(embed.description ?? '', room)}</discord-embed-description
    >
    ${fields.length > 0 ? html`<discord-embed-fields slot="fields">${fields}</discord-embed-fields>` : nothing}
    ${image && html`<a slot="fields" class="picture" href=${urlOf(image)} target="_blank"><img src=${urlOf(image)} alt=${image.description ?? ''} /></a>`}
    ${embed.footer && html`<discord-embed-footer slot="footer">${embed.footer.text}</discord-embed-footer>`}
  </discord-embed>`;
}

/** One native select for each pick: they work by keyboard and on phones. */
function selectView(select: Extract<Part, { type: 3 }>, use: Use): TemplateResult {
  const { custom_id, placeholder = 'Make a selection', options, min_values } = select;
  const submitWhenFull = ({ currentTarget }: Event): void => {
    const menus = [...(currentTarget as HTMLElement).querySelectorAll('select')];
    const values = menus.map(({ value }) => value);
    if (values.includes('') || new Set(values).size < values.length) return;
    for (const menu of menus) menu.value = '';
    use(custom_id, values);
  };
  const menus = Array.from({ length: Math.max(1, min_values) }, (_, index) => {
    const prompt = index === 0 ? placeholder : '…and the second one here';
    return html`<select aria-label=${prompt} ?disabled=${select.disabled}>
      <option value="">${prompt}</option>
      ${options.map(({ label, value, description }) => html`<option value=${value}>${label}${description ? ` · ${description}` : ''}</option>`)}
    </select>`;
  });
  return html`<div class="menu" @change=${submitWhenFull}>${menus}</div>`;
}

function partView(part: Part, use: Use): unknown {
  if (part.type === 3) return keyed(part, selectView(part, use));
  // The component still fires when it is disabled.
  const press = (): void => void (part.disabled || use(part.custom_id, []));
  return html`<discord-button
    .type=${BUTTON_TYPES[part.style - 1]}
    .disabled=${part.disabled === true}
    @click=${press}
    >${part.label}</discord-button
  >`;
}

/** The component draws "Dismiss message", and leaves acting on it to us. */
function dismissIfAsked(event: Event): void {
  const [target] = event.composedPath();
  if (target instanceof HTMLElement && target.matches('.discord-message-ephemeral-link')) {
    (event.currentTarget as HTMLElement).style.display = 'none';
  }
}

export function messageView(message: StoredMessage, room: Snapshot, use: Use): TemplateResult {
  const { commandName, embeds, components } = message;
  const asker = room.members.find(({ id }) => id === message.userId)?.name ?? '?';
  const shown = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  const downloads = message.attachments
    .filter(({ filename }) => !shown.includes(`attachment://${filename}`))
    .map((file) => html`<a class="download" href=${urlOf(file)} download>⬇ ${file.filename}</a>`);
  const rows = components.map(
    (row) =>
      html`<discord-action-row
        >${row.components.map((part) => partView(part, use))}</discord-action-row
      >`,
  );
  return html`<discord-message
    author="Menagerie"
    bot
    .avatar=${avatar('M', '#d9482b')}
    .ephemeral=${message.isPrivate}
    .highlight=${message.pinged.includes(room.me.id)}
    @click=${dismissIfAsked}
  >
    ${commandName && html`<discord-command slot="reply" .author=${asker} .avatar=${avatar(asker.charAt(0), '#5865f2')} .command=${commandName}></discord-command>`}
    ${message.isLoading ? 'Menagerie is thinking…' : markdown(message.content, room)}
    ${embeds.map((embed) => embedView(embed, message, room))}
    <div slot="components">${downloads}${rows}</div>
  </discord-message>`;
}
