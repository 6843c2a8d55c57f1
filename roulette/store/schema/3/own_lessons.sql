-- The lessons that the teacher has made or changed on the console. They belong to no class.
CREATE TABLE own_lessons (
    name TEXT PRIMARY KEY,  -- as in class_lessons
    title TEXT NOT NULL,
    number INTEGER,  -- of the lesson of ours that it is a copy of
    step INTEGER NOT NULL,  -- the one in own_lesson_steps that the editor shows. Later ones are for Redo
    digest TEXT NOT NULL,  -- of that step's draft
    published BLOB NOT NULL,  -- the draft that classes are given, packed as a step's is
    published_digest TEXT NOT NULL,  -- of the step that it was made from, or '' while the original stands
    set_aside INTEGER NOT NULL  -- whether the teacher has gone back to the original
);

-- The whole lesson after each of its latest changes.
CREATE TABLE own_lesson_steps (
    lesson TEXT NOT NULL REFERENCES own_lessons ON DELETE CASCADE,
    number INTEGER NOT NULL,
    part TEXT NOT NULL,  -- the id of the part that was changed, if it was one
    field TEXT NOT NULL,  -- the field that was typed in, if it was one
    began REAL NOT NULL,
    draft BLOB NOT NULL,  -- JSON, compressed by zlib, with a digest in place of each picture
    PRIMARY KEY (lesson, number)
);

CREATE TABLE own_lesson_pictures (
    lesson TEXT NOT NULL REFERENCES own_lessons ON DELETE CASCADE,
    digest TEXT NOT NULL,
    content TEXT NOT NULL,  -- base64
    PRIMARY KEY (lesson, digest)
);
