// The library: the exercises' classes, and the types that they use. Importing it starts nothing.

export type { Random } from './exercises/random.js';

export { Dragon } from './exercises/war/dragon.js';
export { Elf } from './exercises/war/elf.js';
export { Genie } from './exercises/war/genie.js';
export { Goblin } from './exercises/war/goblin.js';
export { MagicalCreature } from './exercises/war/magical-creature.js';
export { MagicalCreaturesHelper } from './exercises/war/magical-creatures-helper.js';
export type { HelperOptions } from './exercises/war/magical-creatures-helper.js';
export type { GearMode } from './exercises/war/attack.js';
export type { Gear, GearItem, HouseRules } from './exercises/war/gear.js';
export type { DecidingMethod, Outcome, Rule } from './exercises/war/outcome.js';

export { CuteCreature } from './exercises/pets/cute-creature.js';
export type { AttackResult, RefusedAttack, Strike } from './exercises/pets/cute-creature.js';
export type { Effect, Element } from './exercises/pets/element.js';
export { EvolvableCuteCreature } from './exercises/pets/evolvable-cute-creature.js';

export { CharacterTile } from './exercises/tiles/character-tile.js';
export {
  Bamboo1Tile,
  FlowerTile,
  PictureTile,
  SeasonTile,
} from './exercises/tiles/picture-tiles.js';
export { BambooTile, CircleTile, RankTile } from './exercises/tiles/rank-tiles.js';
export { Tile } from './exercises/tiles/tile.js';
export { WhiteDragonTile } from './exercises/tiles/white-dragon-tile.js';
