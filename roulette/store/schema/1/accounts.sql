-- AUTOINCREMENT: a page that is still open must never find its old id given to someone else.
CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    created REAL NOT NULL
);

CREATE TABLE logins (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    ticket_hash BLOB UNIQUE,
    token_hash BLOB UNIQUE,
    accepted_disclaimer INTEGER NOT NULL DEFAULT 0,
    started REAL NOT NULL,
    expires REAL NOT NULL
);

CREATE INDEX logins_by_user ON logins (user);
