// The library: the exercises' classes, and the types that they use. Importing it starts nothing.
export type { Random } from './domain/random.js';

export { Dragon } from './domain/war/dragon.js';
export { Elf } from './domain/war/elf.js';
export { Genie } from './domain/war/genie.js';
export { Goblin } from './domain/war/goblin.js';
export { MagicalCreature } from './domain/war/magical-creature.js';
export type { Gear, GearItem, HouseRules } from './domain/war/magical-creature.js';
export type { DecidingMethod, Outcome, Rule } from './domain/war/outcome.js';

export { CuteCreature } from './domain/pets/cute-creature.js';
export type { AttackResult, RefusedAttack, Strike } from './domain/pets/cute-creature.js';
export type { Effect, Element } from './domain/pets/element.js';
export { EvolvableCuteCreature } from './domain/pets/evolvable-cute-creature.js';

export { CharacterTile } from './domain/tiles/character-tile.js';
export { Bamboo1Tile, FlowerTile, PictureTile, SeasonTile } from './domain/tiles/picture-tiles.js';
export { BambooTile, CircleTile, RankTile } from './domain/tiles/rank-tiles.js';
export { Tile } from './domain/tiles/tile.js';
export { WhiteDragonTile } from './domain/tiles/white-dragon-tile.js';
