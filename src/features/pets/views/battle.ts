import { paidText } from '../../../classroom/views/points.js';
import {
  button,
  buttonRow,
  disabledIf,
  type Button,
} from '../../../platform/discord/components.js';
import type { Message, Row } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { moment, phrase, type Value } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { BattleReport, Ending, Fighter } from '../referee.js';
import { REWARDED_DUELS, type Reward } from '../rewards.js';
import {
  MAX_TURNS,
  otherSide,
  type AttackKind,
  type PlayedAttack,
  type Side,
} from '../rules/battle.js';
import { growthText } from './evolution.js';
import {
  bar,
  battleButton,
  effectText,
  energyText,
  refillText,
  petLine,
  progressButton,
  withElement,
} from './parts.js';
import { battlePicture } from './scenes.js';

const ATTACKS_SHOWN = 4;

/** Tells the sides apart even when both creatures have one name. */
function nameOf({ fighters }: BattleReport, side: Side): Value {
  const { name, ownerName } = fighters[side];
  if (ownerName === null) return phrase('pets-wild', { pet: name });
  const isShared = fighters[otherSide(side)].name === name && fighters[1].ownerName !== null;
  return isShared ? phrase('pets-owned', { owner: ownerName, pet: name }) : name;
}

function fighterText(t: Translator, fighter: Fighter): string {
  const { ownerName: owner, element, hp, maxHp } = fighter;
  const pet = petLine(fighter);
  const line = owner === null ? phrase('pets-wild', { pet }) : phrase('pets-owned', { owner, pet });
  return lines(t.show(withElement(line, element)), t('pets-hp-bar', { bar: bar(hp, maxHp) }));
}

function attackText(t: Translator, report: BattleReport, attack: PlayedAttack): string {
  const { side, kind, damage, effect = 'neutral' } = attack;
  const name = nameOf(report, side);
  return t(`pets-attack-${kind}`, { name, damage, effect: effectText(effect) });
}

function rewardText(t: Translator, { growth, paid }: Reward): string {
  if (!paid) return t('pets-duel-not-rewarded', { count: REWARDED_DUELS.perDay });
  return lines(t.show(growthText(growth)), t.show(paidText(paid)));
}

function endingText(t: Translator, report: BattleReport, ending: Ending): string {
  const { by, loser, winner, reward } = ending;
  if (loser === null) return t('pets-draw', { turns: MAX_TURNS });
  const name = nameOf(report, loser);
  if (winner === null) return t('pets-fled-at-once', { name });
  return lines(
    t(by === 'flight' ? 'pets-flees' : 'pets-faints', { name }),
    reward ? t('pets-wins', { name: nameOf(report, winner) }) : t('pets-lost-in-wild'),
    reward && rewardText(t, reward),
  );
}

function turnText(t: Translator, { fighters, state, dueAt }: BattleReport): string | null {
  if (dueAt === null) return null;
  const player = fighters[state.next].ownerName ?? '';
  const other = fighters[otherSide(state.next)].ownerName ?? '';
  return lines(
    t(state.turns === 0 ? 'pets-first-turn' : 'pets-turn', { player }),
    state.isAutomatic[otherSide(state.next)] && t('pets-turns-automatic', { player: other }),
    t('pets-turn-deadline', { player, other, when: moment(dueAt) }),
  );
}

function nextSteps(t: Translator, { wildPetId, energy }: BattleReport): Row[] {
  if (wildPetId === null) return buttonRow(battleButton(t), progressButton(t));
  const again = battleButton(t, wildPetId, t.plain('pets-button-again'));
  return buttonRow(disabledIf(energy.left === 0, again), progressButton(t, wildPetId));
}

function controls(t: Translator, { id: battle, state, fighters, dueAt }: BattleReport): Row[] {
  const key = { battle, turn: state.turns };
  const attackButton = (move: AttackKind): Button =>
    button(
      t.plain(`pets-button-attack-${move}`),
      encodeId('battle.strike', { battle, turn: state.turns, move }),
      'primary',
    );
  return [
    ...buttonRow(
      attackButton('regular'),
      disabledIf(fighters[state.next].element === null, attackButton('elemental')),
    ),
    ...buttonRow(
      button(t.plain('pets-button-auto'), encodeId('battle.auto', key)),
      button(t.plain('pets-button-flee'), encodeId('battle.flee', key), 'danger'),
      dueAt !== null && button(t.plain('pets-button-absent'), encodeId('battle.absent', key)),
    ),
  ];
}

/** @param showsRefill False where the rest of the message says when energy returns. */
export function battleView(t: Translator, report: BattleReport, showsRefill = true): Message {
  const { fighters, state, ending, dueAt } = report;
  const kind = dueAt === null ? 'wild' : 'duel';
  const description = lines(
    ...fighters.map((fighter) => fighterText(t, fighter)),
    '',
    ...state.lastBlows.slice(-ATTACKS_SHOWN).map((attack) => attackText(t, report, attack)),
    '',
    ending ? endingText(t, report, ending) : turnText(t, report),
    showsRefill && ending !== null && kind === 'wild' && refillText(t, report.energy),
  );
  const picture = ending && battlePicture(t, { fighters, winner: ending.winner });
  const embed = {
    color: ending?.reward ? COLORS.victory : COLORS.pets,
    title: t(ending ? `pets-ended-${kind}` : `pets-running-${kind}`),
    description,
    ...(picture && { image: picture.link }),
    ...(dueAt === null && { footer: { text: t.plain.show(energyText(report.energy)) } }),
  };
  return {
    embeds: [embed],
    files: picture ? [picture.file] : [],
    rows: ending ? nextSteps(t, report) : controls(t, report),
  };
}
