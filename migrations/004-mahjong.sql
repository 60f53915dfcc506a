-- A channel has one board. Its position is the deal, with the first `cursor` of its steps applied.
CREATE TABLE boards (
  guild_id    TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  channel_id  TEXT NOT NULL,
  id          TEXT NOT NULL,
  starter_id  TEXT,
  layout      TEXT NOT NULL,
  number      INTEGER, -- null in a tournament, whose deal is hidden
  is_daily    INTEGER NOT NULL,
  faces_json  TEXT NOT NULL, -- the face dealt to each place
  dice_json   TEXT NOT NULL,
  cursor      INTEGER NOT NULL,
  version     INTEGER NOT NULL,
  started_at  INTEGER NOT NULL, -- play time
  touched_at  INTEGER NOT NULL, -- play time
  PRIMARY KEY (guild_id, channel_id),
  FOREIGN KEY (guild_id, starter_id) REFERENCES members
) STRICT;

-- A step takes a pair or shuffles. Those past the cursor have been undone, and can be redone.
CREATE TABLE board_steps (
  guild_id      TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  channel_id    TEXT NOT NULL,
  number        INTEGER NOT NULL,
  member_id     TEXT,
  pair_json     TEXT,
  shuffled_json TEXT,
  PRIMARY KEY (guild_id, channel_id, number),
  FOREIGN KEY (guild_id, channel_id) REFERENCES boards ON DELETE CASCADE,
  FOREIGN KEY (guild_id, member_id) REFERENCES members,
  CHECK ((pair_json IS NULL) <> (shuffled_json IS NULL))
) STRICT, WITHOUT ROWID;
