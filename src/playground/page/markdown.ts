// Discord's markdown as templates. Text is only ever bound as text, never parsed as HTML.
import { parse } from 'discord-markdown-parser';
import { html, type TemplateResult } from 'lit';
import type { Snapshot } from '../protocol.js';

interface MarkdownNode {
  readonly type: string;
  readonly content?: string | MarkdownNode[];
  readonly id?: string;
  readonly name?: string;
  readonly timestamp?: string;
  readonly format?: string;
}

export type Rendered = string | TemplateResult | Rendered[];

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function timeText(seconds: number, format = 'f'): string {
  const date = new Date(seconds * 1000);
  if (format === 't') return date.toLocaleTimeString([], { timeStyle: 'short' });
  if (format !== 'R') return date.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  const ahead = seconds - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat().format(Math.round(ahead / size), unit);
}

function renderNode(node: MarkdownNode, room: Snapshot): Rendered {
  const { type, content = '', id } = node;
  const inner = Array.isArray(content) ? content.map((each) => renderNode(each, room)) : content;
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
      return html`<discord-mention>${type}</discord-mention>`;
    case 'user': {
      const name = room.members.find((member) => member.id === id)?.name ?? 'unknown-user';
      return html`<discord-mention>${name}</discord-mention>`;
    }
    case 'channel': {
      const name = room.channel.id === id ? room.channel.name : 'unknown';
      return html`<discord-mention type="channel">${name}</discord-mention>`;
    }
    case 'timestamp':
      return html`<discord-time>${timeText(Number(node.timestamp), node.format)}</discord-time>`;
    default:
      return inner;
  }
}

export function markdown(text: string, room: Snapshot): Rendered {
  return (parse(text, 'extended') as MarkdownNode[]).map((node) => renderNode(node, room));
}

/** For the places where the components take only text. */
export function withoutEscapes(text = ''): string {
  return text.replace(/\\(.)/gu, '$1');
}
