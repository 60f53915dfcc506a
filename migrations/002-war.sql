-- A server's running war is the one with the highest number.
CREATE TABLE wars (
  guild_id    TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  number      INTEGER NOT NULL,
  dice_json   TEXT NOT NULL,
  is_seeded   INTEGER NOT NULL,
  move_count  INTEGER NOT NULL DEFAULT 0,
  is_finished INTEGER NOT NULL DEFAULT 0, -- it was over when the next war began
  PRIMARY KEY (guild_id, number)
) STRICT, WITHOUT ROWID;

-- The roster is the running war's creatures. A new war copies them, so old results never change.
CREATE TABLE creatures (
  guild_id   TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  war        INTEGER NOT NULL,
  id         INTEGER NOT NULL,
  name       TEXT NOT NULL,
  type       TEXT NOT NULL,
  color      TEXT NOT NULL,
  age        INTEGER NOT NULL,
  is_alive   INTEGER NOT NULL,
  is_sample  INTEGER NOT NULL,
  has_gear   INTEGER NOT NULL DEFAULT 0,
  kills      INTEGER NOT NULL DEFAULT 0,
  is_removed INTEGER NOT NULL DEFAULT 0, -- kept, so that the record can still name it
  PRIMARY KEY (guild_id, war, id),
  FOREIGN KEY (guild_id, war) REFERENCES wars ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE war_moves (
  guild_id      TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  war           INTEGER NOT NULL,
  number        INTEGER NOT NULL,
  attacker_id   INTEGER NOT NULL,
  attacker_type TEXT NOT NULL,
  victim_id     INTEGER NOT NULL,
  victim_type   TEXT NOT NULL,
  has_wand      INTEGER, -- null where that gear played no part
  has_shield    INTEGER,
  rule          TEXT NOT NULL,
  PRIMARY KEY (guild_id, war, number),
  FOREIGN KEY (guild_id, war) REFERENCES wars ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The attack that waits for a wand or a shield, and the run that it belongs to.
CREATE TABLE war_questions (
  guild_id           TEXT PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
  id                 TEXT NOT NULL,
  asker_id           TEXT,
  opens_at           INTEGER NOT NULL, -- play time, from which anyone may answer
  run_opens_at       INTEGER NOT NULL, -- play time, from which its run's questions are nobody's own
  attacker_id        INTEGER NOT NULL,
  victim_id          INTEGER NOT NULL,
  gear_json          TEXT NOT NULL,
  first_move         INTEGER NOT NULL,
  moves_left         INTEGER NOT NULL,
  is_until_one_falls INTEGER NOT NULL,
  FOREIGN KEY (guild_id, asker_id) REFERENCES members
) STRICT, WITHOUT ROWID;

CREATE TABLE predictions (
  guild_id    TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id   TEXT NOT NULL,
  creature_id INTEGER NOT NULL,
  points      INTEGER NOT NULL,
  PRIMARY KEY (guild_id, member_id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
