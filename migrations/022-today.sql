-- The language of whoever last set the post. It is used where the server has none of its own.
ALTER TABLE post_schedules ADD COLUMN locale TEXT;
