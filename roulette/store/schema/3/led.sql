-- JSON: the opening words of each of the lesson's slides as they then were, by which `slide` is found again
-- after an edit of the notebook. A bookmark from before this column has none.
ALTER TABLE class_bookmarks ADD COLUMN openings TEXT NOT NULL DEFAULT '[]';
