import { button, buttonRow } from '../../../../platform/discord/components.js';
import type { Message, Modal } from '../../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../../platform/text/format.js';
import type { Translator } from '../../../../platform/text/words.js';
import { encodeId } from '../../actions.js';
import { ICONS } from '../../views/narration.js';
import { PRIZES } from '../round.js';

/** What each type earns, and what its gear is for. */
export function prizesText(t: Translator): string {
  const { Goblin: goblin, Elf: elf, Genie: genie, Dragon: dragon } = PRIZES;
  return lines(
    t('arena-type-goblin', { icon: ICONS.Goblin, survival: goblin.survival }),
    t('arena-type-elf', { icon: ICONS.Elf, survival: elf.survival }),
    t('arena-type-genie', { icon: ICONS.Genie, survival: genie.survival, kill: genie.kill }),
    t('arena-type-dragon', { icon: ICONS.Dragon, survival: dragon.survival, kill: dragon.kill }),
  );
}

export function arenaRulesView(t: Translator): Message {
  const description = lines(prizesText(t), '', t('arena-rules'));
  return {
    embeds: [{ color: COLORS.war, title: t('war-button-rules'), description }],
    rows: buttonRow(
      button(t.plain('war-button-back'), encodeId('arena.open', {}), 'primary'),
      button(t.plain('arena-button-name'), encodeId('arena.name', {})),
    ),
  };
}

export function nameForm(t: Translator, name: string | undefined): Modal {
  return {
    id: encodeId('arena.rename', {}),
    title: t.plain('game-arena'),
    fields: [{ name: 'name', label: t.plain('arena-name-label'), value: name }],
  };
}
