import type { Database } from '../../../platform/database/database.js';
import { caseKey } from '../../../platform/text/names.js';
import type { Species } from '../rules/species.js';

export class SpeciesStore {
  constructor(private readonly db: Database) {}

  all(guildId: string): Species[] {
    return this.db.all<Species>`
      SELECT name, hp, attack, xp_value, element FROM species
      WHERE guild_id = ${guildId} ORDER BY name_key`;
  }

  /** Takes the place of any species whose name differs only in capitals. */
  save(guildId: string, { name, hp, attack, xpValue, element }: Species): void {
    this.db.run`
      REPLACE INTO species
      VALUES (${guildId}, ${caseKey(name)}, ${name}, ${hp}, ${attack}, ${xpValue}, ${element})`;
  }

  /** @param name As it is stored. */
  remove(guildId: string, name: string): void {
    this.db.run`DELETE FROM species WHERE guild_id = ${guildId} AND name = ${name}`;
  }
}
