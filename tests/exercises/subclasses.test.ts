// The library, as a student extends it.
import { describe, expect, it } from 'vitest';
import {
  Bamboo1Tile,
  Dragon,
  Elf,
  Genie,
  Goblin,
  MagicalCreature,
  MagicalCreaturesHelper,
  PictureTile,
} from '../../src/index.js';
import { scripted } from '../support/dice.js';

const elf = () => new Elf('Fern', 'Elf', 'green', 7);
const dragon = () => new Dragon('Ember', 'Dragon', 'red', 40);
const goblin = () => new Goblin('Snag', 'Goblin', 'grey', 9);
const quietHelper = (options = {}) => new MagicalCreaturesHelper({ print() {}, ...options });

describe('a subclass that overrides only the exercise’s methods', () => {
  class Troll extends MagicalCreature {
    override kill(other) {
      return other.die();
    }
  }

  it('could kill, keeps a war going, and is not changed by being asked', async () => {
    const [troll, victim] = [new Troll('Tor', 'Troll', 'grey', 3), elf()];
    expect([false, true].map((shield) => troll.couldKill(victim, { shield }))).toEqual([
      true,
      false,
    ]);
    expect(troll.couldKill(troll, {})).toBe(false);
    const helper = quietHelper({ gear: 'never', random: scripted(0, 0) });
    for (const creature of [troll, victim]) helper.add(creature);
    expect(helper.isOver()).toBe(false);
    expect([victim.getAlive(), victim.getShield()]).toEqual([true, false]);
    await helper.playGame(9);
    expect([helper.getSurvivors(), helper.isOver()]).toEqual([[troll], true]);
  });

  it('is judged by its own die, with the state that its parent copies', () => {
    class Sprite extends Genie {
      override die() {
        return this.getWand() ? super.kill() : super.die();
      }
    }
    const sprite = new Sprite('Pip', 'Genie', 'pink', 3);
    const answers = () => [dragon().couldKill(sprite, {}), sprite.isMortal(), sprite.getAlive()];
    expect(answers()).toEqual([true, true, true]);
    sprite.setWand(true);
    expect(answers()).toEqual([false, false, true]);
  });
});

describe('a subclass with more state, or another constructor', () => {
  class Cat extends Elf {
    #lives = 9;
    override die() {
      return --this.#lives > 0 ? super.kill() : super.die();
    }
  }
  class Kitten extends Cat {}
  class Hoarder extends Goblin {
    loot = [];
  }
  class Ogre extends MagicalCreature {
    constructor(name, color, age) {
      super(name, 'Ogre', color, age);
    }
  }
  class Elder extends Elf {
    constructor(name, type, color, age) {
      super(name, type, color, age + 100);
    }
  }

  it.each([
    ['Cat', 'fields of its own', new Cat('Tom', 'Elf', 'black', 3)],
    ['Kitten', 'fields of its own', new Kitten('Tom', 'Elf', 'black', 0)],
    ['Hoarder', 'fields of its own', new Hoarder('Snag', 'Goblin', 'grey', 9)],
    ['Ogre', 'its constructor', new Ogre('Og', 'green', 30)],
    ['Elder', 'a different creature', new Elder('Fern', 'Elf', 'green', 7)],
  ])('is told to override copy: %s, for %s', (name, reason, creature) => {
    const message = new RegExp(`^${name} must override copy\\(\\), because .*${reason}`);
    expect(() => creature.couldKill(elf(), {})).toThrow(message);
    expect(() => dragon().couldKill(creature, {})).toThrow(message);
    expect(() => creature.isMortal()).toThrow(message);
  });

  it('is tried with the state that its copy gives, and keeps its own', () => {
    class Phoenix extends MagicalCreature {
      #lives;
      constructor(lives) {
        super('Ash', 'Phoenix', 'gold', 500);
        this.#lives = lives;
      }
      override die() {
        return --this.#lives > 0 ? super.kill() : super.die();
      }
      override copy() {
        return new Phoenix(this.#lives);
      }
    }
    const phoenix = new Phoenix(2);
    const answers = () => [dragon().couldKill(phoenix, {}), phoenix.isMortal()];
    expect([...answers(), ...answers()]).toEqual([false, false, false, false]);
    phoenix.die();
    expect([...answers(), phoenix.getAlive()]).toEqual([true, true, true]);
  });
});

it('copies a creature with its class, its gear and its life', () => {
  const [fern, gin] = [elf(), new Genie('Gin', 'Genie', 'blue', 5)];
  for (const creature of [fern, gin]) creature.equip(true);
  fern.setAlive(false);
  for (const original of [fern, gin, goblin(), dragon()]) {
    const facts = (each) => [each.constructor, `${each}`, each.getAlive()];
    expect(facts(original.copy())).toEqual(facts(original));
    expect(original.copy()).not.toBe(original);
  }
});

it('lets kill() go without a victim', () => {
  for (const creature of [new MagicalCreature('A', 'Imp', 'red', 1), elf(), goblin()]) {
    expect(creature.kill().words).toBe('I do not have the license to kill');
  }
  expect(new Dragon('Ember', 'Dragon', 'red', 40).kill().rule).toBe('no-victim');
});

it('passes the sparrow up from Bamboo 1, and overrides its name', () => {
  const tile = new Bamboo1Tile();
  expect([`${tile}`, PictureTile.prototype.toString.call(tile)]).toEqual(['Bamboo 1', 'Sparrow']);
});

describe('MagicalCreaturesHelper', () => {
  it('splits a line into a creature of the right subclass', () => {
    const creature = quietHelper().processLine(' Toothy , dragon,black,4\r');
    expect(creature).toBeInstanceOf(Dragon);
    expect(`${creature}`).toBe(
      'My name is Toothy I am a black Dragon I am 4 years old I breathe fire',
    );
  });

  it.each(['A,Elf,red', 'A,Elf,red,1,250', 'A,Imp,red,1', 'A,Elf,red,1e3', ',Elf,red,1'])(
    'refuses %s, and adds nobody',
    (line) => {
      const helper = quietHelper();
      expect(() => helper.fillData(`B,Elf,red,1\n${line}`)).toThrow(RangeError);
      expect(helper.getSurvivors()).toEqual([]);
    },
  );

  it('asks about the wand and then the shield, and tells the move', async () => {
    const lines = [];
    const helper = new MagicalCreaturesHelper({
      print: (line) => lines.push(line),
      ask: (question) => lines.push(question) === 2,
      random: scripted(0, 0),
    });
    helper.fillData('Gin,Genie,blue,5\n\nFern,Elf,green,7\n');
    await helper.war();
    expect(lines).toEqual([
      'Gin the Genie attacks Fern the Elf.',
      'Give Gin a wand?',
      'Give Fern a shield?',
      'Gin has a wand.',
      'Fern has no shield.',
      'Fern falls.',
    ]);
  });
});
