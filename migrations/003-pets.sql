-- A server's own species. Those that ship are in data/species.csv.
CREATE TABLE species (
  guild_id TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  name_key TEXT NOT NULL,
  name     TEXT NOT NULL,
  hp       INTEGER NOT NULL,
  attack   INTEGER NOT NULL,
  xp_value INTEGER NOT NULL,
  element  TEXT, -- null: it never evolves
  PRIMARY KEY (guild_id, name_key)
) STRICT, WITHOUT ROWID;

-- A pet keeps a copy of its species, so no later change to that harms it. Its level follows from xp.
CREATE TABLE pets (
  guild_id       TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id      TEXT NOT NULL,
  id             TEXT NOT NULL,
  slot           INTEGER NOT NULL,
  species_json   TEXT NOT NULL,
  is_special     INTEGER NOT NULL,
  nickname       TEXT,
  is_name_locked INTEGER NOT NULL,
  is_active      INTEGER NOT NULL,
  xp             INTEGER NOT NULL,
  trainings      INTEGER NOT NULL, -- the version of its Train button
  PRIMARY KEY (guild_id, member_id, id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A row lasts as long as its battle. A wild battle has no rival.
CREATE TABLE battles (
  guild_id     TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id    TEXT NOT NULL,
  pet_id       TEXT NOT NULL,
  rival_id     TEXT,
  rival_pet_id TEXT,
  id           TEXT NOT NULL,
  wild_json    TEXT,
  state_json   TEXT NOT NULL,
  dice_json    TEXT NOT NULL,
  due_at       INTEGER NOT NULL, -- play time, from which the turn may be played automatically
  PRIMARY KEY (guild_id, member_id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE,
  FOREIGN KEY (guild_id, rival_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A challenge that is declined or withdrawn stays until it lapses, so that it can't ping again.
CREATE TABLE challenges (
  guild_id     TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id    TEXT NOT NULL,
  pet_id       TEXT NOT NULL,
  rival_id     TEXT NOT NULL,
  rival_pet_id TEXT NOT NULL,
  id           TEXT NOT NULL,
  is_open      INTEGER NOT NULL,
  lapses_at    INTEGER NOT NULL, -- play time
  PRIMARY KEY (guild_id, member_id, rival_id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE,
  FOREIGN KEY (guild_id, rival_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
