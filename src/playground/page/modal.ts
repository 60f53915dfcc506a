import { TextInputStyle } from 'discord-api-types/payloads/v10';
import { html, nothing, render, type TemplateResult } from 'lit';
import type { ModalLabel, OpenModal } from '../stand-in/modals.js';
import { act } from './api.js';

function fieldView({ label, description, component }: ModalLabel, index: number): TemplateResult {
  const { custom_id, style, required, max_length, value, placeholder } = component;
  const hintId = description ? `hint-${index}` : nothing;
  const input =
    style === TextInputStyle.Paragraph
      ? html`<textarea
          id="field-${index}"
          name=${custom_id}
          rows="12"
          maxlength=${max_length}
          placeholder=${placeholder}
          aria-describedby=${hintId}
          ?required=${required}
          .value=${value}
        ></textarea>`
      : html`<input
          id="field-${index}"
          name=${custom_id}
          maxlength=${max_length}
          placeholder=${placeholder}
          aria-describedby=${hintId}
          ?required=${required}
          .value=${value}
        />`;
  return html`<label for="field-${index}" class=${required ? 'required' : nothing}>${label}</label>
    ${description ? html`<small id=${hintId}>${description}</small>` : nothing} ${input}`;
}

/** Shows a modal over the page. It stays open, with its text, until the bot has answered it. */
export function showModal(modal: OpenModal): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.setAttribute('aria-labelledby', 'modal-title');
  dialog.onclose = () => dialog.remove();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.target as HTMLFormElement));
    draw('', true);
    const { problem } = await act({
      kind: 'submit',
      modalId: modal.id,
      fields: fields as Record<string, string>,
    });
    if (problem) draw(problem);
    else dialog.close();
  }

  function draw(problem = '', isSending = false): void {
    const view = html`<form autocomplete="off" spellcheck="false" @submit=${submit}>
      <h2 id="modal-title">${modal.title}</h2>
      ${modal.components.map(fieldView)}
      <p class="problem" role="alert">${problem}</p>
      <div class="row">
        <button type="button" @click=${() => dialog.close()}>Cancel</button>
        <button type="submit" class="primary" ?disabled=${isSending}>Submit</button>
      </div>
    </form>`;
    render(view, dialog);
  }

  draw();
  dialog.showModal();
}
