-- Times are seconds since 1970. docs/classes.md describes the JSON columns.
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so an old page cannot reach a new class
    code TEXT NOT NULL UNIQUE,
    created REAL NOT NULL,
    opened REAL NOT NULL,
    open INTEGER NOT NULL DEFAULT 0,
    locked INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0  -- goes up with every change, for pages to poll
);

CREATE UNIQUE INDEX one_open_class ON classes (open) WHERE open;

CREATE TABLE class_teachers (
    token BLOB PRIMARY KEY,  -- SHA-256 of the cookie
    expires REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE class_seats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    nickname TEXT NOT NULL,
    device BLOB,  -- SHA-256 of the browser's cookie
    demo INTEGER NOT NULL,
    present INTEGER NOT NULL DEFAULT 1,
    removed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (class_id, number)
);

CREATE UNIQUE INDEX one_seat_a_device ON class_seats (class_id, device) WHERE NOT removed;

CREATE TABLE class_activities (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    rules TEXT NOT NULL,
    plan TEXT NOT NULL,
    findings TEXT NOT NULL,
    seed TEXT NOT NULL,
    phase TEXT NOT NULL,
    UNIQUE (class_id, number)
);

CREATE TABLE class_entries (
    activity_id INTEGER NOT NULL REFERENCES class_activities ON DELETE CASCADE,
    seat_id INTEGER NOT NULL REFERENCES class_seats ON DELETE CASCADE,
    prediction INTEGER NOT NULL,
    team INTEGER NOT NULL,
    cash INTEGER NOT NULL,
    held TEXT NOT NULL,
    spins INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    vote TEXT,
    PRIMARY KEY (activity_id, seat_id)
) WITHOUT ROWID;

CREATE TABLE class_spins (
    activity_id INTEGER NOT NULL REFERENCES class_activities ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat_id INTEGER REFERENCES class_seats ON DELETE CASCADE,  -- NULL for the teacher's
    pocket TEXT NOT NULL,
    spun REAL NOT NULL,
    stops REAL NOT NULL,
    PRIMARY KEY (activity_id, number)
) WITHOUT ROWID;

CREATE INDEX class_spins_by_seat ON class_spins (seat_id, activity_id);

CREATE TABLE class_bets (
    activity_id INTEGER NOT NULL REFERENCES class_activities ON DELETE CASCADE,
    spin INTEGER NOT NULL,
    seat_id INTEGER NOT NULL REFERENCES class_seats ON DELETE CASCADE,
    stakes TEXT NOT NULL,
    net INTEGER,  -- this and the next two are NULL until the spin
    cash INTEGER,
    expected REAL,
    PRIMARY KEY (activity_id, spin, seat_id)
) WITHOUT ROWID;

CREATE INDEX class_bets_by_seat ON class_bets (seat_id, activity_id);
