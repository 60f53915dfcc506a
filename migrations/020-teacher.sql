-- Where to fetch a class list that staff are being asked about, and their answers so far.
-- Nothing of the file itself is here. It goes with its question, however that ends.
CREATE TABLE class_list_uploads (
  guild_id        TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  confirmation_id TEXT NOT NULL,
  url             TEXT NOT NULL,
  size            INTEGER NOT NULL,
  answers_json    TEXT NOT NULL,
  PRIMARY KEY (guild_id, confirmation_id),
  FOREIGN KEY (guild_id, confirmation_id) REFERENCES confirmations ON DELETE CASCADE
) STRICT;
