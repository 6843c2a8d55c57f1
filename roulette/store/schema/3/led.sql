-- JSON: the id and a digest of each of the lesson's slides as they then were, by which `slide` is found again
-- after an edit of the notebook. A bookmark from before this column has none.
ALTER TABLE class_bookmarks ADD COLUMN slides TEXT NOT NULL DEFAULT '[]';
-- Whether the teacher has put that slide's game or explorer on every phone.
ALTER TABLE class_bookmarks ADD COLUMN playing INTEGER NOT NULL DEFAULT 0;

ALTER TABLE class_lecterns RENAME TO class_fronts;

-- Each lesson's notebook, as it was last read. This only saves running it again, and is emptied at each start.
CREATE TABLE lesson_documents (
    name TEXT PRIMARY KEY,  -- as in class_lessons
    edition TEXT NOT NULL,  -- a random name, new with each `document`, or '' if no save could be read
    tried TEXT NOT NULL,  -- names the latest save that was run
    problem TEXT NOT NULL,  -- why that one failed, or ''
    document TEXT NOT NULL  -- JSON
);
