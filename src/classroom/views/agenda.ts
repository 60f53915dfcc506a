import { encoderOf, type Actions } from '../../platform/discord/actions.js';
import { button, type Button } from '../../platform/discord/components.js';
import type { Translator } from '../../platform/text/words.js';
import type { AgendaItem } from '../hooks.js';

/** Any feature may lead to the card. The feature that draws the card answers. */
export const AGENDA_ACTIONS = { today: {} } as const satisfies Actions;

/** Opens the presser's own card, in private. */
export const CARD_ID = encoderOf(AGENDA_ACTIONS)('today', {});

export function cardButton(t: Translator): Button {
  return button(t.plain('agenda-card'), CARD_ID);
}

/** Leads to what `Agenda.nextAfter` gave, or back to the card when all is done. */
export function nextButton(t: Translator, next: AgendaItem | undefined): Button {
  if (!next) return button(t.plain('agenda-finish'), CARD_ID, 'success');
  const { label = '', custom_id: id } = next.button(t);
  return button(t.plain('agenda-next', { thing: label }), id, 'primary');
}
