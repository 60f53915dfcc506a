import type { Species } from '../domain/pets/species.js';
import { nameKey } from '../domain/text.js';
import type { Database } from './database.js';

export class SpeciesStore {
  constructor(private readonly db: Database) {}

  all(guildId: string): Species[] {
    return this.db.all<Species>`
      SELECT name, hp, attack, xp_value, element FROM species
      WHERE guild_id = ${guildId} ORDER BY name_key`;
  }

  /** Takes the place of any species of the same name. */
  save(guildId: string, { name, hp, attack, xpValue, element }: Species): void {
    this.db.run`
      REPLACE INTO species
      VALUES (${guildId}, ${nameKey(name)}, ${name}, ${hp}, ${attack}, ${xpValue}, ${element})`;
  }

  remove(guildId: string, name: string): void {
    this.db.run`DELETE FROM species WHERE guild_id = ${guildId} AND name_key = ${nameKey(name)}`;
  }
}
