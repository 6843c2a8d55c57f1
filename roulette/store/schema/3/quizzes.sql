CREATE TABLE class_quizzes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, since each student's numbers come from it
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    title TEXT NOT NULL,
    questions TEXT NOT NULL,  -- JSON: each one's name in the bank, its title and its parts' marks
    open INTEGER NOT NULL DEFAULT 0,  -- whether a student can start it
    was_opened INTEGER NOT NULL DEFAULT 0,
    releases INTEGER NOT NULL DEFAULT 0,  -- how often its feedback has been released
    -- While the projector has it, the id of the class's latest activity, or 0. A later activity takes its place.
    front INTEGER,
    revision INTEGER NOT NULL DEFAULT 0  -- goes up with every change to its sittings
);

CREATE INDEX class_quizzes_by_class ON class_quizzes (class_id);

-- One row for each seat that has started a quiz.
CREATE TABLE class_quiz_sittings (
    quiz_id INTEGER NOT NULL REFERENCES class_quizzes ON DELETE CASCADE,
    seat_id INTEGER NOT NULL REFERENCES class_seats ON DELETE CASCADE,
    state TEXT NOT NULL,  -- 'working', 'handed in', or 'collected' by the quiz's closing
    releases_before INTEGER NOT NULL,  -- the quiz's `releases` at the start. The next one releases this sitting
    browser TEXT NOT NULL,  -- a short digest that tells the last browser to open it from another
    browser_changes INTEGER NOT NULL DEFAULT 0,
    collected_at REAL NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,  -- goes up when its marks or comments change
    PRIMARY KEY (quiz_id, seat_id)
) WITHOUT ROWID;

CREATE INDEX class_quiz_sittings_by_seat ON class_quiz_sittings (seat_id);

CREATE TABLE class_quiz_answers (
    quiz_id INTEGER NOT NULL REFERENCES class_quizzes ON DELETE CASCADE,
    seat_id INTEGER NOT NULL REFERENCES class_seats ON DELETE CASCADE,
    question INTEGER NOT NULL,  -- its place in the quiz, from 0
    part INTEGER NOT NULL,  -- its place in the question, from 0
    entry TEXT NOT NULL DEFAULT '',  -- what is in the student's box now
    -- These two are stored so that adding up the marks draws no question.
    outcome TEXT NOT NULL DEFAULT 'blank',  -- or 'unread', 'wrong', 'right', 'followed' or 'written'
    earned INTEGER DEFAULT 0,  -- NULL if only the teacher can say
    -- The teacher's score and comment hold only while `entry` is the one that the teacher read.
    marked_entry TEXT,
    score REAL,
    comment TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (quiz_id, seat_id, question, part)
) WITHOUT ROWID;

CREATE INDEX class_quiz_answers_by_seat ON class_quiz_answers (seat_id);
