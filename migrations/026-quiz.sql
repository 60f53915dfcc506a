-- How many answers make the day count for credit. It is under three when fewer questions were open.
ALTER TABLE quiz_days ADD COLUMN needed INTEGER NOT NULL DEFAULT 3;

-- The season's wrong daily answers, so that hiding a question finds those whom it cost points.
CREATE TABLE quiz_misses (
  guild_id  TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id TEXT NOT NULL,
  day       TEXT NOT NULL,
  number    INTEGER NOT NULL, -- its place in the day, from 1
  season    INTEGER NOT NULL,
  team_id   TEXT,
  template  TEXT NOT NULL,
  PRIMARY KEY (guild_id, member_id, day, number),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX quiz_misses_by_template ON quiz_misses (guild_id, template, season);

-- The questions that a member has had in practice, so that they do not repeat. Answers are not kept.
CREATE TABLE practised_questions (
  guild_id          TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  member_id         TEXT NOT NULL,
  question_ids_json TEXT NOT NULL, -- oldest first
  PRIMARY KEY (guild_id, member_id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT;

-- A teacher's questions. One that was edited or removed stays while a day or a room may hold it.
CREATE TABLE own_questions (
  guild_id      TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  id            TEXT NOT NULL,
  template      TEXT NOT NULL, -- the same through every edit
  topic         TEXT NOT NULL,
  level         INTEGER NOT NULL,
  beliefs_json  TEXT NOT NULL,
  code_hash     TEXT NOT NULL,
  headline      TEXT NOT NULL,
  retired_at    INTEGER,
  file          TEXT NOT NULL,
  question_json TEXT NOT NULL,
  PRIMARY KEY (guild_id, id),
  CHECK (id LIKE template || '-%')
) STRICT;

CREATE TABLE hidden_questions (
  guild_id TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  template TEXT NOT NULL,
  is_owed  INTEGER NOT NULL, -- some of those whom it cost points are still to be paid
  PRIMARY KEY (guild_id, template)
) STRICT, WITHOUT ROWID;

CREATE TABLE question_reports (
  guild_id    TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  template    TEXT NOT NULL,
  member_id   TEXT NOT NULL,
  question_id TEXT NOT NULL,
  reason      TEXT NOT NULL,
  reported_at INTEGER NOT NULL,
  PRIMARY KEY (guild_id, template, member_id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX question_reports_by_member ON question_reports (guild_id, member_id);

-- Answers wait here until five members stand behind a figure, and then join its counts together.
CREATE TABLE waiting_answers (
  guild_id  TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  season    INTEGER NOT NULL,
  subject   TEXT NOT NULL,    -- a topic, a belief, or `team:` and a team's id
  member_id TEXT NOT NULL,
  answered  INTEGER NOT NULL,
  matching  INTEGER NOT NULL, -- those that were right, or that showed the belief
  PRIMARY KEY (guild_id, season, subject, member_id),
  FOREIGN KEY (guild_id, member_id) REFERENCES members ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX waiting_answers_by_member ON waiting_answers (guild_id, member_id);

-- `exercise` now holds any topic or team, and `mistake` a belief.
-- At least `members` members stand behind a row. One of fewer than five is never shown.
ALTER TABLE answer_counts RENAME COLUMN largest_room TO members;
ALTER TABLE mistake_counts RENAME COLUMN largest_room TO members;

-- An earlier question's id begins with its exercise.
UPDATE answer_counts SET members = max(answer_counts.members, crowds.size)
FROM (
  SELECT guild_id, season, date(day, '-6 days', 'weekday 1') AS week,
    substr(asked.value, 1, instr(asked.value, '-') - 1) AS exercise,
    count(DISTINCT member_id) AS size
  FROM quiz_days, json_each(question_ids_json) AS asked
  WHERE asked.key < answered
  GROUP BY 1, 2, 3, 4
) AS crowds
WHERE (answer_counts.guild_id, answer_counts.season, answer_counts.week, answer_counts.exercise)
  = (crowds.guild_id, crowds.season, crowds.week, crowds.exercise);
