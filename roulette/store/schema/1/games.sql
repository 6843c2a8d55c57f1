CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    number INTEGER NOT NULL,
    started REAL NOT NULL,
    last_move REAL,
    moves INTEGER NOT NULL DEFAULT 0,
    spins INTEGER NOT NULL DEFAULT 0,
    start INTEGER NOT NULL,
    topped_up INTEGER NOT NULL DEFAULT 0,
    staked INTEGER NOT NULL DEFAULT 0,
    cash INTEGER NOT NULL,
    expected_net REAL NOT NULL DEFAULT 0,
    earlier_net INTEGER NOT NULL,
    earlier_expected_net REAL NOT NULL,
    ending TEXT,
    UNIQUE (user, number)
);

CREATE UNIQUE INDEX one_open_game ON games (user) WHERE ending IS NULL;

-- Apart from `games`, so that a spin does not write the rules again.
CREATE TABLE setups (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    seed TEXT NOT NULL,
    npcs TEXT NOT NULL,
    rules TEXT NOT NULL
);

CREATE TABLE spins (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    pocket TEXT NOT NULL,
    plays TEXT NOT NULL,
    expected TEXT NOT NULL,
    expected_cash REAL NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;

CREATE TABLE top_ups (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    move INTEGER NOT NULL,
    after_spin INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (game, move)
) WITHOUT ROWID;
