-- What a season's scores follow from, as it stood at the end. An erased season has no row.
CREATE TABLE ended_seasons (
  guild_id      TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  season        INTEGER NOT NULL,
  last_week     TEXT NOT NULL, -- the Monday of the week in which it ended, or '' if that is not known
  credit_days   INTEGER NOT NULL,
  credit_weeks  INTEGER NOT NULL,
  credit_points INTEGER NOT NULL,
  link_count    INTEGER NOT NULL, -- with those that were contested, or have been erased since
  students_json TEXT,          -- the class list, if there was one
  PRIMARY KEY (guild_id, season)
) STRICT;

CREATE TABLE final_links (
  guild_id  TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id TEXT NOT NULL,
  season    INTEGER NOT NULL,
  campus_id TEXT NOT NULL,
  id_key    TEXT NOT NULL,
  linked_at INTEGER NOT NULL,
  team_id   TEXT,
  PRIMARY KEY (guild_id, member_id, season),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Seasons that have ended since the last erasure keep the scores that their reports give now.
WITH RECURSIVE kept (guild_id, season) AS (
  SELECT id, 1 + coalesce((
    SELECT max(CAST(coalesce(values_json ->> 'season', substr(action, 14)) AS INTEGER))
    FROM staff_log WHERE guild_id = guilds.id
      AND (action = 'log-season-ended-and-erased' OR action LIKE 'Ended season %, and erased%')
  ), 0) FROM guilds
  UNION ALL
  SELECT guild_id, kept.season + 1 FROM kept JOIN guilds ON id = guild_id
  WHERE kept.season < guilds.season
)
INSERT INTO ended_seasons
SELECT id, kept.season, '', credit_days, credit_weeks, credit_points,
  (SELECT count(*) FROM campus_links WHERE guild_id = guilds.id), students_json
FROM kept JOIN guilds ON id = kept.guild_id LEFT JOIN class_lists ON class_lists.guild_id = id
WHERE kept.season < guilds.season;

INSERT INTO final_links
SELECT guild_id, member_id, season, campus_id, id_key, linked_at, team_id
FROM campus_links JOIN ended_seasons USING (guild_id)
LEFT JOIN team_members USING (guild_id, member_id);

-- The Monday of the week in which the running season began, where that is known.
CREATE TABLE season_starts (
  guild_id TEXT PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
  week     TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- An id that a member asked for and was refused, until staff decide whose it is.
CREATE TABLE link_claims (
  guild_id   TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id  TEXT NOT NULL,
  campus_id  TEXT NOT NULL,
  claimed_at INTEGER NOT NULL,
  PRIMARY KEY (guild_id, member_id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Weeks that count for credit whatever was played. A week is named by its Monday.
CREATE TABLE excuses (
  guild_id  TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  season    INTEGER NOT NULL,
  member_id TEXT, -- null: the whole class
  week      TEXT NOT NULL,
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT;
CREATE INDEX excuses_by_member ON excuses (guild_id, member_id);

CREATE TABLE last_online (
  guild_id TEXT PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
  day      TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Runs of whole days on which the bot was not online.
CREATE TABLE outages (
  guild_id  TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  season    INTEGER NOT NULL,
  first_day TEXT NOT NULL,
  last_day  TEXT NOT NULL,
  PRIMARY KEY (guild_id, season, first_day)
) STRICT, WITHOUT ROWID;
