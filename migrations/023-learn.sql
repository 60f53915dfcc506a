-- The most members who answered one question together. The insight shows no figure of fewer than five.
ALTER TABLE answer_counts ADD COLUMN largest_room INTEGER NOT NULL DEFAULT 0;
ALTER TABLE mistake_counts ADD COLUMN largest_room INTEGER NOT NULL DEFAULT 0;
