// The pictures of two creatures, each with alt text that says all that it shows.
import type { AttachedPicture } from '../../../platform/pictures/picture.js';
import { phrase, type Phrase } from '../../../platform/text/phrase.js';
import type { Translator } from '../../../platform/text/words.js';
import type { Growth } from '../pet.js';
import type { Figure } from '../pictures/figures.js';
import { attachBattle, attachFights, attachEvolution } from '../pictures/index.js';
import type { Contest } from '../pictures/scenes.js';
import type { Fighter } from '../referee.js';
import type { Side } from '../rules/battle.js';
import { elementText } from './parts.js';

/** As much of a creature as a picture shows. */
export type Pictured = Pick<
  Fighter,
  'species' | 'element' | 'isSpecial' | 'level' | 'hp' | 'maxHp'
> & {
  /** Null for a lent pet. */
  readonly petId?: string | null;
};

export interface Fought {
  readonly fighters: readonly [Pictured, Pictured];
  readonly winner: Side | null;
}

function figureOf({ species, element, isSpecial, level, hp, maxHp }: Pictured): Figure {
  const isEvolved = element !== null;
  return {
    species: species.name,
    element: species.element,
    isEvolved,
    isSpecial,
    level,
    hp,
    maxHp,
  };
}

function contestOf({ fighters: [left, right], winner }: Fought): Contest {
  return { figures: [figureOf(left), figureOf(right)], winner };
}

function figureText({ species: { name }, petId, element, level, hp, maxHp }: Pictured): Phrase {
  const species = petId === null ? phrase('pets-figure-lent', { name }) : name;
  return element
    ? phrase('pets-figure-with-element', {
        species,
        level,
        hp,
        maxHp,
        element: elementText(element),
      })
    : phrase('pets-figure', { species, level, hp, maxHp });
}

function contestText({ fighters, winner }: Fought): Phrase {
  const [left, right] = [figureText(fighters[0]), figureText(fighters[1])];
  if (winner === null) return phrase('pets-scene-draw', { left, right });
  return phrase(winner === 0 ? 'pets-scene-left-wins' : 'pets-scene-right-wins', { left, right });
}

export function battlePicture(t: Translator, fought: Fought): AttachedPicture {
  return attachBattle(t.plain.show(contestText(fought)), contestOf(fought));
}

export function fightsPicture(t: Translator, fights: readonly Fought[]): AttachedPicture {
  const rows = fights.map((fight, index) =>
    t.plain('pets-scene-fight', { number: index + 1, scene: contestText(fight) }),
  );
  return attachFights(rows.join(' '), fights.map(contestOf));
}

export function evolutionPicture(t: Translator, growth: Growth): AttachedPicture {
  const before = { ...growth.before, hp: growth.before.maxHp };
  const after = { ...growth.after, hp: growth.after.maxHp };
  const description = t.plain('pets-scene-evolution', {
    before: figureText(before),
    after: figureText(after),
  });
  return attachEvolution(description, figureOf(before), figureOf(after));
}
