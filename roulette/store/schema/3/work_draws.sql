-- The secret from which a class's versions of the bank's questions are drawn. It never leaves the server.
ALTER TABLE classes ADD COLUMN seed TEXT NOT NULL DEFAULT '';
UPDATE classes SET seed = lower(hex(randomblob(16)));

-- For a step that is neither an answer nor a reveal, the number of the version that Try another gave.
ALTER TABLE class_work ADD COLUMN draw INTEGER NOT NULL DEFAULT 0;
