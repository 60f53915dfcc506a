-- What the end of a day pays joins the totals all at once, when the whole day is settled.
ALTER TABLE points ADD COLUMN is_held INTEGER NOT NULL DEFAULT 0;
ALTER TABLE points ADD COLUMN held_for_team TEXT;
CREATE INDEX points_held
  ON points (guild_id, day, season, member_id, source, amount, held_for_team) WHERE is_held;

-- When housekeeping first saw a chore, by the bot's clock. A chore's deadline counts from then.
ALTER TABLE chores ADD COLUMN noticed_at INTEGER;
