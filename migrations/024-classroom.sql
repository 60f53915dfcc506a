-- When each part of the course opens. A part with no row is open, as at first.
CREATE TABLE course_parts (
  guild_id TEXT NOT NULL REFERENCES guilds (id) ON DELETE CASCADE,
  part TEXT NOT NULL,
  -- A day of the server's calendar, or NULL for never.
  opens_on TEXT,
  -- The season in which staff last set it, so that a plan from an earlier term is noticed.
  season INTEGER NOT NULL,
  PRIMARY KEY (guild_id, part)
) STRICT, WITHOUT ROWID;
