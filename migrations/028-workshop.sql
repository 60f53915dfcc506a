-- A teacher's own task: the file as it was given, and what its tests print with its solution.
CREATE TABLE workshop_tasks (
  guild_id     TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  id           TEXT NOT NULL,
  name         TEXT NOT NULL,
  topic        TEXT,
  class_name   TEXT NOT NULL,
  source       TEXT NOT NULL,
  outputs_json TEXT NOT NULL,
  PRIMARY KEY (guild_id, id)
) STRICT;

-- A member's work on a task, the bot's or a teacher's. It outlasts a task that is removed.
CREATE TABLE workshop_work (
  guild_id      TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id     TEXT NOT NULL,
  task          TEXT NOT NULL,
  worked_at     INTEGER NOT NULL,
  failures      INTEGER NOT NULL DEFAULT 0,
  -- Bit n is set once test n has failed. Bit 0 stands for code that no test could run,
  -- and bit 30 for tests that have changed since.
  failed_cases  INTEGER NOT NULL DEFAULT 0,
  passed_by     TEXT CHECK (passed_by IN ('menus', 'typing')),
  passed_on     TEXT,
  passed_season INTEGER,
  -- The line chosen for each gap, or null.
  picks_json    TEXT NOT NULL DEFAULT '[]',
  draft         TEXT,
  PRIMARY KEY (guild_id, member_id, task),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT;
CREATE INDEX workshop_work_by_task ON workshop_work (guild_id, task, failed_cases, passed_by);
