// Each known mistake, as a student would write it into the reference solution of each exercise.
//
// Two are wrong ideas about Java, which runs the same whatever one believes. For those, the plant
// is the code that the idea leads to. Whoever thinks that the declared type picks the method writes
// an overload, or hides a private method. Whoever is unsure when a parent's body runs calls
// `super` where it must not run, or leaves it out where it must.
import { adding, without } from './checking.js';

const EVOLVABLE = 'EvolvableCuteCreature';
const RANK_TEST = 'super.matches(other) && rank == ((RankTile) other).rank';

export const PLANTS = {
  'declared-type': {
    war: [
      [
        'Dragon',
        /@Override\s+public void kill\(MagicalCreature other\)/g,
        'public void kill(Object other)',
      ],
      ['Dragon', 'other.die()', '((MagicalCreature) other).die()'],
    ],
    pets: [
      ['CuteCreature', 'protected void levelUp', 'private void levelUp'],
      [EVOLVABLE, /@Override\s+(protected void levelUp\(\) \{)\s+super.levelUp\(\);/g, '$1'],
    ],
    tiles: [
      ['RankTile', /@Override\s+public boolean matches\(Tile/g, 'public boolean matches(RankTile'],
    ],
  },
  'override-runs-parent': {
    war: [['Dragon', 'public void die() {', 'public void die() { super.die();']],
    pets: [[EVOLVABLE, 'super.levelUp();', 'level++;']],
    tiles: [['RankTile', 'super.matches(other) && ', '']],
  },
  'tostring-not-extended': {
    war: [['Goblin', 'super.toString() + ', '']],
    pets: [[EVOLVABLE, 'super.toString() + ', 'species + " " + level + ']],
    tiles: [adding('FlowerTile', 'public String toString() { return "Flower"; }')],
  },
  'genie-kills-genie': { war: [['Genie', ' if (!(other instanceof Genie))', '']] },
  'shield-ignores-dragon': {
    war: [
      [
        'Dragon',
        'other.die();',
        'if (other instanceof Elf) other.setAlive(false); else other.die();',
      ],
    ],
  },
  'forty-too-young': { war: [['Dragon', '< 40', '<= 40']] },
  'goblins-kill': {
    war: [adding('Goblin', 'public void kill(Elf elf) { elf.die(); }')],
  },
  'dragon-dies': { war: [without('Dragon', 'die')] },
  'kills-itself': {
    war: [
      ['Genie', 'other == this || ', ''],
      ['Genie', '!(other instanceof Genie)', '!(other instanceof Genie && other != this)'],
    ],
  },
  'strings-by-identity': {
    war: [['Genie', '!(other instanceof Genie)', 'other.getType() != "Genie"']],
  },
  'level-cost-stops': {
    pets: [
      ['CuteCreature', /xp \+= amount;/g, 'xp += amount; int cost = 250;'],
      [
        'CuteCreature',
        'while (xp >= xpForNextLevel()) {',
        'while (xp >= next) { next += cost += 50;',
      ],
      adding('CuteCreature', 'int next = 250;'),
    ],
  },
  'xp-lost': {
    pets: [
      [
        'CuteCreature',
        'while (xp >= xpForNextLevel()) {',
        'while (xp >= xpForNextLevel()) { xp -= xpForNextLevel();',
      ],
      ['CuteCreature', '250 * level + 25 * level * (level - 1)', '200 + 50 * level'],
    ],
  },
  'evolves-only-if-special': { pets: [[EVOLVABLE, 'level == 20', 'special && level == 20']] },
  'bonus-every-level': { pets: [[EVOLVABLE, 'level == 20', 'level >= 20']] },
  'bonus-replaces-gains': {
    pets: [
      [
        EVOLVABLE,
        'super.levelUp();',
        'if (level == 19) { level++; xpValue += 10; } else super.levelUp();',
      ],
    ],
  },
  'evolves-late': { pets: [[EVOLVABLE, 'level == 20', 'level == 21']] },
  'immune-resisted-swapped': {
    pets: [
      [EVOLVABLE, 'damage = attackDamage / 4;', 'damage = (0);'],
      [EVOLVABLE, 'damage = 0;', 'damage = attackDamage / 4;'],
    ],
  },
  'elemental-too-early': {
    pets: [
      [EVOLVABLE, 'if (element == null) {', 'if (false) {'],
      [EVOLVABLE, 'element.equals(other)', 'other != null && other.equals(element)'],
    ],
  },
  'letter-ranges': { pets: [[EVOLVABLE, "<= 'M'", "< 'M'"]] },
  'instanceof-class-test': {
    tiles: [['RankTile', 'super.matches(other)', 'other instanceof RankTile']],
  },
  'cast-before-test': {
    tiles: [['RankTile', RANK_TEST, 'rank == ((RankTile) other).rank && super.matches(other)']],
  },
  'pictures-compare-names': {
    tiles: [
      adding(
        'PictureTile',
        'public boolean matches(Tile other) { return super.matches(other) && name.equals(((PictureTile) other).name); }',
      ),
    ],
  },
  'bamboo1-is-bamboo': {
    tiles: [
      ['Bamboo1Tile', 'extends PictureTile', 'extends BambooTile'],
      ['Bamboo1Tile', '"Sparrow"', '1'],
    ],
  },
  'flower-matches-suit': {
    tiles: [
      adding(
        'FlowerTile',
        'public boolean matches(Tile other) { return super.matches(other) || other.toString().startsWith(toString()); }',
      ),
    ],
  },
};
