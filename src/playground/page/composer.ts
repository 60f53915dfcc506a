import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PageAction, Snapshot } from '../protocol.js';
import { act, toBase64 } from './api.js';
import { showModal } from './modal.js';
import { CLOSED, fileIn, pickerFor, wantsFile, withNextRequired, type Offer } from './picker.js';

/** The box where commands are typed, with its picker. */
export class Composer {
  #line = '';
  #picker = CLOSED;
  /** Settles when the picker has caught up with the line. */
  #picking = Promise.resolve();
  #chosen = -1;
  #problem = '';
  #file: File | undefined;
  readonly #history: string[] = [];
  readonly #fileInput = Object.assign(document.createElement('input'), { type: 'file' });

  constructor(
    private readonly root: HTMLElement,
    private readonly room: () => Snapshot,
  ) {
    this.#fileInput.onchange = () => {
      this.#file = this.#fileInput.files?.[0];
      if (this.#file) this.#setLine(`${this.#line}${this.#file.name} `);
    };
    this.#draw();
  }

  /** Sends an action, and shows the modal that it opens, or what went wrong with it. */
  async send(action: PageAction): Promise<boolean> {
    const { problem = '', modal } = await act(action);
    if (modal) showModal(modal);
    this.#problem = problem;
    this.#draw();
    return problem === '';
  }

  focus(): void {
    this.root.querySelector('input')?.focus();
  }

  /** Puts a command in the box, ready for its options. */
  compose(command: string): void {
    this.#accept({ label: '', line: withNextRequired(`${command} `, this.room()) });
  }

  #setLine(line: string): void {
    this.#line = line;
    // A file belongs to the line that it was chosen for, and goes when its name does.
    // What follows the name may be the start of another option.
    const named = `${fileIn(line, this.room())?.name ?? ''} `;
    if (!named.startsWith(`${this.#file?.name.trim() ?? ''} `)) this.#file = undefined;
    this.#problem = '';
    this.#chosen = -1;
    this.#draw();
    this.#picking = pickerFor(line, this.room()).then((picker) => {
      if (line !== this.#line) return;
      this.#picker = picker;
      this.#chosen = picker.isFirstChosen ? 0 : -1;
      this.#draw();
    });
  }

  #closePicker(): void {
    this.#picker = CLOSED;
    this.#draw();
  }

  #accept({ line }: Offer): void {
    this.#setLine(line);
    this.focus();
    this.root.querySelector('input')?.scrollTo({ left: Number.MAX_SAFE_INTEGER });
    if (!wantsFile(line, this.room())) return;
    this.#fileInput.value = '';
    this.#fileInput.click();
  }

  async #submit(): Promise<void> {
    await this.#picking;
    const offer = this.#picker.offers[this.#chosen];
    if (offer) return this.#accept(offer);
    const line = this.#line.trim();
    const completed = withNextRequired(line, this.room());
    if (completed !== line) {
      this.#accept({ label: '', line: completed });
      this.#problem = `It also needs “${completed.slice(line.length + 1)}”. Each value follows its own option’s name.`;
      return this.#draw();
    }
    if (line === '') return this.#setLine('/');

    const named = fileIn(line, this.room());
    const attached = this.#file;
    if (named && !attached) {
      this.#setLine(named.without);
      this.#problem = 'Typing a file’s name does not send the file. Press Enter to choose it.';
      return this.#draw();
    }

    const stray = named?.name.slice(attached?.name.trim().length).trim();
    if (stray) {
      this.#problem = `“${stray}” belongs to no option. Each value follows its own option’s name.`;
      return this.#draw();
    }

    const file = attached && { name: attached.name, base64: await toBase64(attached) };
    this.#setLine('');
    if (await this.send({ kind: 'command', line, file })) this.#history.push(line);
    else if (this.#line === '') {
      this.#line = line;
      this.#file = attached;
      this.#draw();
    }
  }

  #onKey(event: KeyboardEvent): void {
    const { offers } = this.#picker;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const offer = offers[Math.max(0, this.#chosen)];
    if (event.key === 'Escape') this.#closePicker();
    else if (event.key === 'ArrowUp' && this.#line === '')
      this.#setLine(this.#history.at(-1) ?? '');
    else if (event.key === 'Tab' && !event.shiftKey && offer) this.#accept(offer);
    else if (step && offer) {
      this.#chosen =
        (Math.max(this.#chosen, step > 0 ? -1 : 0) + step + offers.length) % offers.length;
      this.#draw();
      this.root.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
    } else return;
    event.preventDefault();
  }

  #pickerView(): TemplateResult | typeof nothing {
    const { hint, offers } = this.#picker;
    if (!hint && offers.length === 0) return nothing;
    // Stopping mousedown keeps the focus, and a phone's keyboard, in the box.
    return html`<ul
      id="picker"
      class="picker"
      role="listbox"
      aria-label="Choices"
      @mousedown=${(event: Event) => event.preventDefault()}
    >
      ${hint && html`<li role="presentation"><small>${hint}</small></li>`}
      ${offers.map(
        (offer, index) =>
          html`<li
            id="offer-${index}"
            role="option"
            aria-selected=${index === this.#chosen}
            @click=${() => this.#accept(offer)}
          >
            ${offer.label}<small>${offer.detail}</small>
          </li>`,
      )}
    </ul>`;
  }

  #draw(): void {
    const submit = (event: Event): void => {
      event.preventDefault();
      this.#submit().catch((error: Error) => {
        this.#problem = error.message;
        this.#draw();
      });
    };
    const view = html`${this.#pickerView()}
      <p class="problem" role="alert">${this.#problem}</p>
      <form @submit=${submit}>
        <button
          type="button"
          aria-label="Commands"
          @click=${() => this.#accept({ label: '', line: '/' })}
        >
          /
        </button>
        <input
          role="combobox"
          aria-label="Command"
          aria-controls="picker"
          aria-expanded=${this.#picker.offers.length > 0}
          aria-activedescendant=${this.#chosen < 0 ? nothing : `offer-${this.#chosen}`}
          placeholder="Type / for commands"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          .value=${live(this.#line)}
          @input=${(event: Event) => this.#setLine((event.target as HTMLInputElement).value.trimStart())}
          @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
          @blur=${() => setTimeout(() => this.root.matches(':focus-within') || this.#closePicker())}
        />
        <button type="submit" class="primary">Send</button>
      </form>`;
    render(view, this.root);
  }
}
