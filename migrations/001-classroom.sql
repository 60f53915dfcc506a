-- Ids are text, times are milliseconds since 1970, and days are YYYY-MM-DD in the server's zone.
-- Play time is the real time less all of the server's pauses so far.
-- The store reads is_* and has_* columns as booleans, and *_json columns as values.

CREATE TABLE guilds (
  id                  TEXT PRIMARY KEY,
  time_zone           TEXT NOT NULL DEFAULT 'UTC',
  channels_json       TEXT NOT NULL DEFAULT '[]', -- empty: games are allowed everywhere
  daily_energy        INTEGER NOT NULL DEFAULT 10,
  points_cap          INTEGER NOT NULL DEFAULT 100,
  daily_war_moves     INTEGER NOT NULL DEFAULT 100,
  has_goblin_hunt     INTEGER NOT NULL DEFAULT 0,
  has_private_battles INTEGER NOT NULL DEFAULT 0,
  has_leaderboards    INTEGER NOT NULL DEFAULT 1,
  season              INTEGER NOT NULL DEFAULT 1,
  earliest_day        TEXT NOT NULL DEFAULT '',   -- a change of zone never turns the day back
  paused_from         INTEGER NOT NULL DEFAULT 0, -- the latest pause
  paused_until        INTEGER NOT NULL DEFAULT 0,
  paused_earlier      INTEGER NOT NULL DEFAULT 0, -- the length of all pauses before it
  left_at             INTEGER                     -- when the bot was removed
) STRICT, WITHOUT ROWID;

CREATE TABLE members (
  guild_id         TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  id               TEXT NOT NULL,
  name             TEXT NOT NULL,
  is_ranked        INTEGER NOT NULL DEFAULT 1,
  is_challengeable INTEGER NOT NULL DEFAULT 1,
  PRIMARY KEY (guild_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE handled_interactions (
  guild_id   TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  id         TEXT NOT NULL,
  handled_at INTEGER NOT NULL,
  PRIMARY KEY (guild_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE confirmations (
  guild_id     TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  id           TEXT NOT NULL,
  member_id    TEXT NOT NULL,
  details_json TEXT NOT NULL,
  expires_at   INTEGER NOT NULL, -- play time
  PRIMARY KEY (guild_id, id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT;

-- Allowances and mutes must outlast a member's deletion, so their holder is a hash, not an id.
CREATE TABLE allowances (
  guild_id TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  holder   TEXT NOT NULL,
  kind     TEXT NOT NULL,
  day      TEXT NOT NULL,
  used     INTEGER NOT NULL,
  PRIMARY KEY (guild_id, holder, kind)
) STRICT, WITHOUT ROWID;

CREATE TABLE mutes (
  guild_id TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  holder   TEXT NOT NULL,
  ends_at  INTEGER NOT NULL,
  PRIMARY KEY (guild_id, holder)
) STRICT, WITHOUT ROWID;

-- Who took part in which war, battle or board, on which day.
CREATE TABLE plays (
  guild_id  TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id TEXT NOT NULL,
  day       TEXT NOT NULL,
  season    INTEGER NOT NULL,
  game      TEXT NOT NULL,
  game_id   TEXT NOT NULL,
  PRIMARY KEY (guild_id, member_id, day, season, game, game_id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE points (
  guild_id  TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id TEXT NOT NULL,
  key       TEXT NOT NULL, -- what was paid for; it is never paid for again
  source    TEXT NOT NULL,
  amount    INTEGER NOT NULL,
  day       TEXT NOT NULL,
  season    INTEGER NOT NULL,
  PRIMARY KEY (guild_id, member_id, key),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Running sums of points, so that a leaderboard never reads a term's history.
CREATE TABLE point_totals (
  guild_id  TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  period    TEXT NOT NULL, -- 'all', a season such as '2', or its week such as '2/2027-01-04'
  member_id TEXT NOT NULL,
  source    TEXT NOT NULL,
  amount    INTEGER NOT NULL,
  PRIMARY KEY (guild_id, period, member_id, source),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX point_totals_by_member ON point_totals (guild_id, member_id);

CREATE TABLE staff_log (
  guild_id   TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  number     INTEGER NOT NULL,
  logged_at  INTEGER NOT NULL,
  actor_id   TEXT,
  subject_id TEXT,
  action     TEXT NOT NULL,
  PRIMARY KEY (guild_id, number),
  FOREIGN KEY (guild_id, actor_id) REFERENCES members,
  FOREIGN KEY (guild_id, subject_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The servers that may hold their own copy of the commands, so that it can be cleared later.
CREATE TABLE command_scopes (scope TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
