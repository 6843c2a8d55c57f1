-- Apart from class_seats, so that nothing which reads a seat for the projector can come by one.
-- Earlier versions' seats get theirs when their class is next opened.
CREATE TABLE class_personal_codes (
    seat_id INTEGER PRIMARY KEY REFERENCES class_seats ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE,  -- as it is, since the teacher must be able to read it out
    used INTEGER NOT NULL DEFAULT 0  -- whether a browser has taken the seat with it
);

CREATE INDEX class_entries_by_seat ON class_entries (seat_id);
