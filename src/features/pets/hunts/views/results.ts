import { sum } from 'es-toolkit/math';
import { paidText } from '../../../../classroom/views/points.js';
import { xpForLevel } from '../../../../exercises/pets/cute-creature.js';
import { EVOLUTION_LEVEL } from '../../../../exercises/pets/evolvable-cute-creature.js';
import type { Message } from '../../../../platform/discord/reply.js';
import { itemAt } from '../../../../platform/lists.js';
import { COLORS, firstFew, lines } from '../../../../platform/text/format.js';
import { list, phrase, type Phrase } from '../../../../platform/text/phrase.js';
import type { Translator } from '../../../../platform/text/words.js';
import type { Species } from '../../rules/species.js';
import { growthText } from '../../views/evolution.js';
import { battlePicture } from '../../views/scenes.js';
import type { Hunt } from '../hunts.js';
import { attachGallery, percentOf, speciesPortrait } from './parts.js';

const NAMES_SHOWN = 10;
const PORTRAIT_SIZE = 200;

/** All that some wins earned: XP, levels, points, and species for the book. */
function earningsText(t: Translator, hunts: readonly Hunt[]): string | null {
  const rewards = hunts.flatMap(({ reward }) => reward ?? []);
  if (rewards.length === 0) return null;
  const growth = { ...itemAt(rewards, -1).growth, before: itemAt(rewards, 0).growth.before };
  const points = sum(rewards.map(({ paid }) => paid?.points ?? 0));
  const finds = hunts.filter(({ reward, prospect }) => reward && prospect.isNew);
  const names = (isWildOnly: boolean): string[] =>
    finds
      .filter(({ prospect }) => prospect.isWildOnly === isWildOnly)
      .map(({ prospect }) => prospect.opponent.species.name);
  const [earned, noted] = [names(true), names(false)];
  const { xp, element, species } = growth.after;
  return lines(
    t.show(growthText(growth)),
    t.show(paidText({ points, shortfall: itemAt(rewards, -1).paid?.shortfall ?? null })),
    species.element &&
      !element &&
      t('pets-hunt-to-evolve', { xp: xpForLevel(EVOLUTION_LEVEL) - xp }),
    earned.length > 0 && t('pets-hunt-earned', { names: firstFew(earned, NAMES_SHOWN) }),
    noted.length > 0 && t('pets-hunt-noted', { names: firstFew(noted, NAMES_SHOWN) }),
  );
}

function outcomeOf({ report, reward }: Hunt): 'won' | 'lost' | 'draw' {
  if (report.ending?.by === 'draw') return 'draw';
  return reward ? 'won' : 'lost';
}

/** A hunt's result in a few words. */
export function recapOf(hunt: Hunt): Phrase {
  return phrase(`pets-hunt-recap-${outcomeOf(hunt)}`);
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

/** One hunt's result, or the sum of several. */
export function huntsView(t: Translator, hunts: readonly Hunt[]): Message {
  if (hunts.length === 1) return oneHuntView(t, itemAt(hunts, 0));
  const wins = hunts.filter(({ reward }) => reward).length;
  const title = t('pets-hunts-title', { wins, count: hunts.length });
  const description = lines(
    hunts.map(({ reward }) => (reward ? '🏆' : '❌')).join(''),
    earningsText(t, hunts) ?? t('pets-hunts-all-lost'),
  );
  return { embeds: [{ color: wins > 0 ? COLORS.victory : COLORS.pets, title, description }] };
}

/** News for the class about some wild-only species. */
function newsView(t: Translator, description: string, all: readonly Species[]): Message {
  const shown = all.slice(0, 3);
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

export function firstFindView(t: Translator, owner: string, found: readonly Species[]): Message {
  const names = firstFew(
    found.map(({ name }) => name),
    NAMES_SHOWN,
  );
  return newsView(t, t('pets-first-find', { owner, names }), found);
}

export function arrivalsView(t: Translator, arriving: readonly Species[]): Message {
  const names = list(arriving.map(({ name }) => name));
  return newsView(t, t('pets-arrivals', { names }), arriving);
}
