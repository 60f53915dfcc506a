// A modal, as Discord's API takes it, and its submit, as Discord sends that.
import { hash } from 'node:crypto';
import {
  ComponentType,
  TextInputStyle,
  type APILabelComponent,
  type APIModalSubmission,
} from 'discord-api-types/v10';
import { shorten } from '../text/names.js';
import { labelOf } from './components.js';
import { MAX_FIELD_CHARACTERS, type Modal, type ModalBody, type ModalField } from './reply.js';

const MAX_LABEL = 45;
const MAX_HINT = 100;
const HASH_LENGTH = 8;
/** What a modal's custom id has after the id that its feature gave it. */
const HASH_SUFFIX = new RegExp(`#[\\w-]{${HASH_LENGTH}}$`);

/** @throws Error if a value is too long for its field, because a cut would lose the member's text. */
export function toModalBody(modal: Modal): ModalBody {
  const title = labelOf(modal.title, MAX_LABEL);
  const components = modal.fields.map(toLabel);
  // Phones cache a modal by its id, so the id changes with whatever the modal shows.
  const shown = hash('sha256', JSON.stringify([title, components]), 'base64url');
  return { custom_id: `${modal.id}#${shown.slice(0, HASH_LENGTH)}`, title, components };
}

function toLabel(field: ModalField): APILabelComponent {
  const { name, label, description, value = '', placeholder, isLong, isOptional } = field;
  if (Array.from(value).length > MAX_FIELD_CHARACTERS) {
    throw new Error(`The value of "${name}" is too long for a modal.`);
  }
  return {
    type: ComponentType.Label,
    label: labelOf(label, MAX_LABEL),
    ...(description && { description: shorten(description, MAX_HINT) }),
    component: {
      type: ComponentType.TextInput,
      custom_id: name,
      style: isLong ? TextInputStyle.Paragraph : TextInputStyle.Short,
      required: !isOptional,
      max_length: MAX_FIELD_CHARACTERS,
      ...(value && { value }),
      ...(placeholder && { placeholder: shorten(placeholder, MAX_HINT) }),
    },
  };
}

/** The id that the modal's feature gave it. */
export function submittedId({ custom_id }: APIModalSubmission): string {
  return custom_id.replace(HASH_SUFFIX, '');
}

/** The text of each field, by its name. */
export function submittedFields({ components }: APIModalSubmission): Record<string, string> {
  const inputs = components
    .filter((part) => part.type === ComponentType.Label)
    .map(({ component }) => component)
    .filter((input) => input.type === ComponentType.TextInput);
  return Object.fromEntries(inputs.map(({ custom_id, value }) => [custom_id, value || '']));
}
