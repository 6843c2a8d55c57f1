-- The address that the teacher chose for the projector to show. It belongs to the computer, not to a class.
CREATE TABLE chosen_address (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    address TEXT NOT NULL,
    interface TEXT NOT NULL  -- so that the choice holds when the network hands out another address
);
