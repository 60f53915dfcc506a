-- The Java that a member ran in the lab, for the buttons under its result. It expires.
CREATE TABLE lab_programs (
  guild_id  TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  id        TEXT NOT NULL,
  member_id TEXT NOT NULL,
  ran_at    INTEGER NOT NULL,
  seed      INTEGER NOT NULL,
  code      TEXT NOT NULL,
  PRIMARY KEY (guild_id, id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT;
CREATE INDEX lab_programs_by_member ON lab_programs (guild_id, member_id, ran_at);
