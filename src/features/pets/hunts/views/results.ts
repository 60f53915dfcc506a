import { sum } from 'es-toolkit/math';
import type { AgendaItem } from '../../../../classroom/hooks.js';
import { nextButton } from '../../../../classroom/views/agenda.js';
import { paidText } from '../../../../classroom/views/points.js';
import { button, buttonRow } from '../../../../platform/discord/components.js';
import type { Message, Row } from '../../../../platform/discord/reply.js';
import { itemAt } from '../../../../platform/lists.js';
import { COLORS, firstFew, lines } from '../../../../platform/text/format.js';
import { list } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import type { Growth } from '../../pet.js';
import type { Energy } from '../../referee.js';
import type { Species } from '../../rules/species.js';
import { growthText, showingEvolution, toEvolveText } from '../../views/evolution.js';
import { adoptButton, energyText, newAttackButton } from '../../views/parts.js';
import { battlePicture } from '../../views/scenes.js';
import { huntId } from '../actions.js';
import type { Hunt } from '../hunts.js';
import { attachGallery, bookButton, percentOf, speciesPortrait } from './parts.js';

const NAMES_SHOWN = 4;
const PORTRAIT_SIZE = 200;

/** The names of the species that were beaten for the first time: the rare ones, and the common. */
export function findsOf(hunts: readonly Hunt[]): { earned: string[]; noted: string[] } {
  const names = (isWildOnly: boolean): string[] =>
    hunts
      .filter(
        ({ reward, prospect }) => reward && prospect.isNew && prospect.isWildOnly === isWildOnly,
      )
      .map(({ prospect }) => prospect.opponent.species.name);
  return { earned: names(true), noted: names(false) };
}

/** All that some wins earned: XP, levels, points, and species for the book. */
function earningsText(t: Translator, hunts: readonly Hunt[]): string | null {
  const rewards = hunts.flatMap(({ reward }) => reward ?? []);
  if (rewards.length === 0) return null;
  const growth = { ...itemAt(rewards, -1).growth, before: itemAt(rewards, 0).growth.before };
  const points = sum(rewards.map(({ paid }) => paid?.points ?? 0));
  const { earned, noted } = findsOf(hunts);
  const hasEvolved = growth.after.element !== growth.before.element;
  return lines(
    t.show(growthText(growth)),
    t.show(paidText({ points, shortfall: itemAt(rewards, -1).paid?.shortfall ?? null })),
    toEvolveText(t, growth.after),
    earned.length > 0 && t('pets-hunt-earned', { names: firstFew(earned, NAMES_SHOWN) }),
    noted.length > 0 &&
      !hasEvolved &&
      t('pets-hunt-noted', { names: firstFew(noted, NAMES_SHOWN) }),
  );
}

function outcomeOf({ report, reward }: Hunt): 'won' | 'lost' | 'draw' {
  if (report.ending?.by === 'draw') return 'draw';
  return reward ? 'won' : 'lost';
}

function oneHuntView(t: Translator, hunt: Hunt): Message {
  const { report, reward, prospect } = hunt;
  const [pet, wild] = report.fighters;
  const description = lines(
    t(`pets-hunt-result-${outcomeOf(hunt)}`, {
      name: pet.name,
      wild: wild.name,
      hp: reward ? pet.hp : wild.hp,
      chance: percentOf(prospect.chance),
    }),
    earningsText(t, [hunt]),
  );
  const { file, link } = battlePicture(t, {
    fighters: report.fighters,
    winner: report.ending?.winner ?? null,
  });
  return {
    embeds: [{ color: reward ? COLORS.victory : COLORS.pets, description, image: link }],
    files: [file],
  };
}

function severalHuntsView(t: Translator, hunts: readonly Hunt[]): Message {
  const wins = hunts.filter(({ reward }) => reward).length;
  const title = t('pets-hunts-title', { wins, count: hunts.length });
  const description = lines(
    hunts.map(({ reward }) => (reward ? '🏆' : '❌')).join(''),
    earningsText(t, hunts) ?? t('pets-hunts-all-lost'),
  );
  return { embeds: [{ color: wins > 0 ? COLORS.victory : COLORS.pets, title, description }] };
}

/** What a member can do after some hunts. */
export interface AfterHunts {
  readonly energy: Energy;
  /** The next thing of their day, once the energy is spent. */
  readonly next: AgendaItem | undefined;
  readonly evolution: Growth | undefined;
  /** The page of their book that has the best of their finds. */
  readonly bookPage: number;
}

function nextSteps(t: Translator, hunts: readonly Hunt[], after: AfterHunts): Row[] {
  const { energy, next, evolution, bookPage } = after;
  const { earned, noted } = findsOf(hunts);
  const [species] = earned;
  const onward =
    energy.left > 0
      ? button(t.plain('pets-button-next-hunt'), huntId('hunt.open', {}), 'primary')
      : nextButton(t, next);
  const adopt =
    species !== undefined && earned.length === 1
      ? button(
          t.plain('pets-button-adopt-one', { name: species }),
          huntId('hunt.adopt', { species }),
          'success',
        )
      : adoptButton(t, bookPage);
  const isHopeless = hunts.length > 1 && hunts.every(({ reward }) => !reward);
  return buttonRow(
    onward,
    evolution && newAttackButton(t, evolution.after.id),
    earned.length > 0 || isHopeless ? adopt : noted.length > 0 && bookButton(t, bookPage),
  );
}

/** One hunt's result, or the sum of several. */
export function huntsView(t: Translator, hunts: readonly Hunt[], after: AfterHunts): Message {
  const result = hunts.length === 1 ? oneHuntView(t, itemAt(hunts, 0)) : severalHuntsView(t, hunts);
  const { embeds = [], files } = showingEvolution(t, result, after.evolution);
  const footer = { text: t.plain.show(energyText(after.energy)) };
  return {
    embeds: embeds.map((embed) => ({ ...embed, footer })),
    files: files ?? [],
    rows: nextSteps(t, hunts, after),
  };
}

export function firstFindView(t: Translator, owner: string, found: readonly Species[]): Message {
  const names = firstFew(
    found.map(({ name }) => name),
    NAMES_SHOWN,
  );
  const description = t('pets-first-find', { owner, names });
  const shown = found.slice(0, 3);
  const { file, link } = attachGallery(
    'species',
    t.plain('pets-hunt-picture', { names: list(shown.map(({ name }) => name)) }),
    {
      frames: shown.map((species) => ({ portraits: [speciesPortrait(species)] })),
      columns: shown.length,
      frameWidth: PORTRAIT_SIZE,
      frameHeight: PORTRAIT_SIZE,
    },
  );
  return { embeds: [{ color: COLORS.victory, description, thumbnail: link }], files: [file] };
}
