-- One version of a type that is written in Java. Its id is a hash of its code.
CREATE TABLE creature_classes (
  guild_id      TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  id            TEXT NOT NULL,
  name          TEXT NOT NULL,
  standing      TEXT NOT NULL, -- offered by a member, listed for the roster, or kept for the wars that use it
  parent        TEXT NOT NULL,
  is_mortal     INTEGER NOT NULL,
  is_shipped    INTEGER NOT NULL,
  author_id     TEXT, -- the member who invented it
  creature_name TEXT, -- what they want its first creature to be called
  code          TEXT NOT NULL,
  PRIMARY KEY (guild_id, id),
  FOREIGN KEY (guild_id, author_id) REFERENCES members ON DELETE CASCADE
) STRICT;

CREATE INDEX creature_classes_by_author ON creature_classes (guild_id, author_id);

-- The version that a war uses for each type, from the moment that a creature of it joins.
CREATE TABLE war_classes (
  guild_id TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  war      INTEGER NOT NULL,
  type     TEXT NOT NULL,
  class_id TEXT NOT NULL,
  PRIMARY KEY (guild_id, war, type),
  FOREIGN KEY (guild_id, war) REFERENCES wars ON DELETE CASCADE,
  FOREIGN KEY (guild_id, class_id) REFERENCES creature_classes ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The type that a member is inventing. It need not compile.
CREATE TABLE invention_drafts (
  guild_id    TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id   TEXT NOT NULL,
  is_declined INTEGER NOT NULL, -- staff declined the member's last offer
  code        TEXT NOT NULL,
  PRIMARY KEY (guild_id, member_id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT;

ALTER TABLE creatures ADD COLUMN fields_json TEXT; -- a Java class's own fields; null until it first fights
ALTER TABLE war_moves ADD COLUMN scene_json TEXT; -- what was said and what ran; null among the four types
ALTER TABLE wars ADD COLUMN quiet_moves INTEGER NOT NULL DEFAULT 0; -- since the last fall or change of roster
ALTER TABLE wars ADD COLUMN result_json TEXT; -- its day and champions; null if it ended with none announced

-- Erasing a member deletes their classes. What those said goes too, and their creatures leave the running war.
CREATE TRIGGER creature_class_erased BEFORE DELETE ON creature_classes BEGIN
  UPDATE war_moves SET scene_json = NULL
  WHERE guild_id = old.guild_id AND old.name IN (attacker_type, victim_type)
    AND war IN (SELECT war FROM war_classes WHERE guild_id = old.guild_id AND class_id = old.id);
  UPDATE creatures SET
    fields_json = NULL,
    is_removed = is_removed OR war IN (SELECT number FROM wars WHERE guild_id = old.guild_id AND NOT is_finished)
  WHERE guild_id = old.guild_id AND type = old.name
    AND war IN (SELECT war FROM war_classes WHERE guild_id = old.guild_id AND class_id = old.id);
  DELETE FROM war_questions WHERE guild_id = old.guild_id AND EXISTS (
    SELECT 1 FROM creatures WHERE guild_id = old.guild_id AND is_removed AND id IN (attacker_id, victim_id)
      AND war = (SELECT max(number) FROM wars WHERE guild_id = old.guild_id)
  );
END;
