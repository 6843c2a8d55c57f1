-- The student whose file the teacher said it is. Without one, its name says whose it is.
ALTER TABLE class_homework ADD COLUMN seat_id INTEGER REFERENCES class_seats ON DELETE CASCADE;
-- Whether it had answers to another name's numbers. Those are not in `work`.
ALTER TABLE class_homework ADD COLUMN other_numbers INTEGER NOT NULL DEFAULT 0;

CREATE INDEX class_homework_by_seat ON class_homework (seat_id);
