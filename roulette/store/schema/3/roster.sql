ALTER TABLE classes ADD COLUMN roster_only INTEGER NOT NULL DEFAULT 0;

-- The identifying columns of a class's roster.
CREATE TABLE class_rosters (
    class_id INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    headings TEXT NOT NULL,  -- JSON
    roles TEXT NOT NULL,  -- JSON: what each column holds
    slips_address TEXT NOT NULL DEFAULT ''  -- on the slips that were last printed
);

-- Whose each rostered seat is. Apart from class_seats, so that no phone or projector can come by it.
CREATE TABLE class_roster_seats (
    seat_id INTEGER PRIMARY KEY REFERENCES class_seats ON DELETE CASCADE,
    place INTEGER NOT NULL,  -- in the roster's order. One student's seats have the same
    name TEXT NOT NULL,
    ids TEXT NOT NULL,  -- JSON
    cells TEXT NOT NULL  -- JSON: one for each heading
);
