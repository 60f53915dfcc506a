import { Dragon } from '../../../exercises/war/dragon.js';
import { buttonRow } from '../../../platform/discord/components.js';
import type { Message } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import type { Translator } from '../../../platform/text/words.js';
import { predictButton } from './predictions.js';
import { detailsButton } from './state.js';

export function warRulesView(t: Translator, war: number): Message {
  const description = lines(
    t('war-how-it-works'),
    '',
    t('war-rules-types', { age: Dragon.ADULT_AGE }),
    '',
    t('war-rules-end'),
    '',
    t('war-rules-predict'),
  );
  return {
    embeds: [{ color: COLORS.war, title: t('war-button-rules'), description }],
    rows: buttonRow(predictButton(t), detailsButton(t, war, t.plain('war-button-back'))),
  };
}
