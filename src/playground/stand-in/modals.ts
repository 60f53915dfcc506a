// What Discord takes in a modal, and what its clients do with one.
import { randomUUID } from 'node:crypto';
import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { NotSent } from '../not-sent.js';
import { checked } from './api-error.js';
import { areDistinct, lengthOf, text } from './message-limits.js';

const MAX_VALUE = 4000;

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: text(1, 100),
    style: z.enum(TextInputStyle),
    min_length: z.int().min(0).max(MAX_VALUE).default(0),
    max_length: z.int().min(1).max(MAX_VALUE).default(MAX_VALUE),
    required: z.boolean().default(true),
    value: text(0, MAX_VALUE).default(''),
    placeholder: text(0, 100).default(''),
    disabled: z.never('cannot be set in a modal').optional(),
    label: z.never('belongs to the Label').optional(),
  })
  .refine(({ value, max_length }) => lengthOf(value) <= max_length, 'holds too long a value');

const MODAL_BODY = z.object({
  custom_id: text(1, 100),
  title: text(1, 45),
  components: z
    .array(
      z.object({
        type: z.literal(ComponentType.Label),
        label: text(1, 45),
        description: text(0, 100).optional(),
        component: textInput,
      }),
    )
    .min(1)
    .max(5)
    .refine(
      (labels) => areDistinct(labels.map(({ component }) => component.custom_id)),
      'repeats a custom_id',
    ),
});

export type ModalLabel = z.infer<typeof MODAL_BODY>['components'][number];

/** A modal on a user's screen. */
export interface OpenModal extends z.infer<typeof MODAL_BODY> {
  readonly id: string;
  readonly userId: string;
  /** The message whose button opened it. */
  readonly clickedId: string | undefined;
}

export class Modals {
  readonly #open = new LRUCache<string, OpenModal>({ max: 1000 });
  /** Phones cache a modal by its custom id, and show what it first held. */
  readonly #firstShown = new LRUCache<string, ModalLabel[]>({ max: 1000 });

  /** @throws ApiError as Discord would refuse. */
  open(userId: string, clickedId: string | undefined, data: unknown): OpenModal {
    const body = checked(MODAL_BODY, data);
    const key = `${userId} ${body.custom_id}`;
    const components = this.#firstShown.get(key) ?? body.components;
    this.#firstShown.set(key, components);
    const modal = { ...body, components, id: randomUUID(), userId, clickedId };
    this.#open.set(modal.id, modal);
    return modal;
  }

  /** @throws NotSent unless this user was shown it. */
  get(userId: string, id: string): OpenModal {
    const modal = this.#open.get(id);
    if (modal?.userId !== userId) throw new NotSent('That form is no longer open.');
    return modal;
  }
}

/**
 * The data of a submit. A field that is not among `typed` keeps what it showed.
 * @throws NotSent if Discord's client would not send it.
 */
export function submitData(modal: OpenModal, typed: Readonly<Record<string, string>>): object {
  const values = new Map(Object.entries(typed));
  for (const name of values.keys()) {
    if (modal.components.some(({ component }) => component.custom_id === name)) continue;
    throw new NotSent(`That form has no field "${name}".`);
  }
  const components = modal.components.map((part, index) => {
    const { type, custom_id, value: shown } = part.component;
    const value = values.get(custom_id) ?? shown;
    checkTyped(part, value);
    const id = 2 * index + 1;
    return { type: part.type, id, component: { type, id: id + 1, custom_id, value } };
  });
  return { custom_id: modal.custom_id, components };
}

function checkTyped({ label, component }: ModalLabel, value: string): void {
  const { required, min_length, max_length, style } = component;
  if (required && value.trim() === '') throw new NotSent(`Fill in "${label}".`);
  if (value !== '' && (lengthOf(value) < min_length || lengthOf(value) > max_length)) {
    throw new NotSent(`"${label}" takes ${min_length} to ${max_length} characters.`);
  }
  if (style === TextInputStyle.Short && value.includes('\n')) {
    throw new NotSent(`"${label}" takes one line.`);
  }
}
