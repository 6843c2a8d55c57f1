CREATE TABLE wrong_guesses (
    key BLOB PRIMARY KEY,  -- SHA-256 of what was guessed at
    count INTEGER NOT NULL,
    expires REAL NOT NULL
) WITHOUT ROWID;

CREATE INDEX wrong_guesses_by_expiry ON wrong_guesses (expires);
