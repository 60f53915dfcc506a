// Discord's markdown as templates. Text is only ever bound as text, never parsed as HTML.
import { parse } from 'discord-markdown-parser';
import { html, type TemplateResult } from 'lit';
import { displayName, timeIn, type Scene } from './scene.js';

interface MarkdownNode {
  readonly type: string;
  readonly content?: string | MarkdownNode[];
  readonly id?: string;
  readonly name?: string;
  readonly fullName?: string;
  readonly timestamp?: string;
  readonly format?: string;
}

export type Rendered = string | TemplateResult | Rendered[];

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function timeText(seconds: number, room: Scene['room'], format = 'f'): string {
  const { locale = 'en-US' } = room.me;
  const date = new Date(seconds * 1000);
  if (format === 't') return date.toLocaleTimeString(locale, { timeStyle: 'short' });
  if (format !== 'R')
    return date.toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const ahead = seconds - timeIn(room) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale).format(Math.round(ahead / size), unit);
}

function mention(text: string, onClick?: () => void): TemplateResult {
  return onClick
    ? html`<button class="mention" @click=${onClick}>${text}</button>`
    : html`<span class="mention">${text}</span>`;
}

function renderNode(node: MarkdownNode, scene: Scene): Rendered {
  const { room } = scene;
  const { type, content = '', id } = node;
  const inner = Array.isArray(content) ? content.map((each) => renderNode(each, scene)) : content;
  switch (type) {
    case 'strong':
    case 'heading':
      return html`<strong>${inner}</strong>`;
    case 'em':
      return html`<em>${inner}</em>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'inlineCode':
      return html`<code>${inner}</code>`;
    case 'codeBlock':
      return html`<pre>${inner}</pre>`;
    case 'blockQuote':
      return html`<discord-quote>${inner}</discord-quote>`;
    case 'spoiler':
      return html`<discord-spoiler>${inner}</discord-spoiler>`;
    case 'subtext':
      return html`<small>${inner}</small>`;
    case 'br':
    case 'newline':
      return html`<br />`;
    case 'twemoji':
      return node.name ?? '';
    case 'everyone':
    case 'here':
      return mention(`@${type}`);
    case 'user': {
      const member = room.members.find((each) => each.id === id);
      return mention(`@${member ? displayName(member) : 'unknown-user'}`);
    }
    case 'role':
      return mention(`@${room.roles.find((each) => each.id === id)?.name ?? 'unknown-role'}`);
    case 'channel': {
      const channel = room.channels.find((each) => each.id === id);
      return channel ? mention(`#${channel.name}`, () => scene.goTo(channel)) : mention('#unknown');
    }
    case 'slashCommand': {
      const command = `/${node.fullName ?? ''}`;
      return mention(command, () => scene.compose(command));
    }
    case 'timestamp': {
      const text = timeText(Number(node.timestamp), room, node.format);
      return html`<discord-time>${text}</discord-time>`;
    }
    default:
      return inner;
  }
}

export function markdown(text: string, scene: Scene): Rendered {
  return (parse(text, 'extended') as MarkdownNode[]).map((node) => renderNode(node, scene));
}

/** For the places where the components take only text. */
export function withoutEscapes(text = ''): string {
  return text.replace(/\\(.)/gu, '$1');
}
