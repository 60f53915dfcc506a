import type { APIEmbed } from 'discord-api-types/v10';
import { cardButton } from '../../../classroom/views/agenda.js';
import { paidText } from '../../../classroom/views/points.js';
import {
  button,
  buttonRow,
  disabledIf,
  type Button,
} from '../../../platform/discord/components.js';
import type { Message, Row } from '../../../platform/discord/reply.js';
import { COLORS, lines } from '../../../platform/text/format.js';
import { nameKey } from '../../../platform/text/names.js';
import { moment, phrase, type Value } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import { encodeId } from '../actions.js';
import type { Pet } from '../pet.js';
import type { BattleReport, Ending, Fighter } from '../referee.js';
import { REWARDED_DUELS, type Reward } from '../rewards.js';
import {
  MAX_TURNS,
  otherSide,
  type AttackKind,
  type PlayedAttack,
  type Side,
} from '../rules/battle.js';
import { growthText, toEvolveText } from './evolution.js';
import {
  bar,
  battleButton,
  briefLine,
  duelButton,
  effectText,
  energyText,
  newAttackButton,
  progressButton,
  refillText,
  trainButton,
} from './parts.js';
import { battlePicture } from './scenes.js';

/** One of each side. */
const ATTACKS_SHOWN = 2;

/** Tells the sides apart even when both creatures have one name. */
function nameOf({ fighters }: BattleReport, side: Side): Value {
  const { name, ownerName } = fighters[side];
  if (ownerName === null) return phrase('pets-wild', { pet: name });
  const isShared =
    nameKey(fighters[otherSide(side)].name) === nameKey(name) && fighters[1].ownerName !== null;
  return isShared ? phrase('pets-owned', { owner: ownerName, pet: name }) : name;
}

function fighterText(t: Translator, fighter: Fighter): string {
  const { ownerName: owner, hp, maxHp } = fighter;
  const pet = briefLine(fighter);
  const line = owner === null ? phrase('pets-wild', { pet }) : phrase('pets-owned', { owner, pet });
  return lines(t.show(line), t('pets-hp-bar', { bar: bar(hp, maxHp) }));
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
  const { name: pet, ownerName: owner } = report.fighters[winner];
  const victor = owner && !report.isPrivate ? phrase('pets-owned', { owner, pet }) : pet;
  return lines(
    t(by === 'flight' ? 'pets-flees' : 'pets-faints', { name }),
    reward ? t('pets-wins', { name: victor }) : t('pets-lost-in-wild'),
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
    t('pets-turn-deadline', { player, when: moment(dueAt) }),
  );
}

function nextSteps(t: Translator, report: BattleReport, trainee?: Pet): Row[] {
  const { wildPetId, energy, ending } = report;
  if (wildPetId === null) return buttonRow(duelButton(t), cardButton(t));
  const again = trainee
    ? trainButton(t, trainee)
    : battleButton(t, wildPetId, t.plain('pets-button-again'));
  const about = ending?.reward?.growth.didEvolve ? newAttackButton : progressButton;
  return buttonRow(energy.left > 0 ? again : duelButton(t), about(t, wildPetId));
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

function attackLines(t: Translator, report: BattleReport, count: number): string[] {
  return report.state.lastBlows.slice(-count).map((attack) => attackText(t, report, attack));
}

function footerOf(t: Translator, { dueAt, energy }: BattleReport): APIEmbed {
  return dueAt === null ? { footer: { text: t.plain.show(energyText(energy)) } } : {};
}

/** The picture shows both creatures' levels and health, so the words are left for what it earned. */
function endedView(t: Translator, report: BattleReport, ending: Ending, trainee?: Pet): Message {
  const isWild = report.dueAt === null;
  const growth = ending.reward?.growth;
  const refill = isWild && !growth?.didEvolve && refillText(t, report.energy);
  const hasRoom = !trainee && !refill && !growth?.didEvolve && !ending.reward?.paid?.shortfall;
  const description = lines(
    ...(hasRoom ? attackLines(t, report, 1) : []),
    endingText(t, report, ending),
    refill || (trainee && toEvolveText(t, trainee)),
  );
  const { file, link } = battlePicture(t, { fighters: report.fighters, winner: ending.winner });
  const title = t(isWild ? 'pets-ended-wild' : 'pets-ended-duel');
  const color = growth ? COLORS.victory : COLORS.pets;
  return {
    embeds: [{ color, title, description, image: link, ...footerOf(t, report) }],
    files: [file],
    rows: nextSteps(t, report, trainee),
  };
}

/** @param trainee The pet as it is now, if the battle was a training. */
export function battleView(t: Translator, report: BattleReport, trainee?: Pet): Message {
  if (report.ending) return endedView(t, report, report.ending, trainee);
  const description = lines(
    ...report.fighters.map((fighter) => fighterText(t, fighter)),
    '',
    ...attackLines(t, report, ATTACKS_SHOWN),
    '',
    turnText(t, report),
  );
  const title = t(report.dueAt === null ? 'pets-running-wild' : 'pets-running-duel');
  return {
    embeds: [{ color: COLORS.pets, title, description, ...footerOf(t, report) }],
    files: [],
    rows: controls(t, report),
  };
}
