-- What full credit is worth in the gradebook.
ALTER TABLE guilds ADD COLUMN credit_points INTEGER NOT NULL DEFAULT 100;

-- Whether staff have set the time zone. Until they do, it is UTC.
ALTER TABLE guilds ADD COLUMN has_chosen_zone INTEGER NOT NULL DEFAULT 0;
UPDATE guilds SET has_chosen_zone = 1 WHERE time_zone <> 'UTC';
