-- Version 2 kept each seat's answers to a question in one row. It could not say which of two seats
-- had answered first, nor whether an answer was given in a led round or at the student's own pace.
ALTER TABLE class_work RENAME TO old_work;
DROP INDEX class_work_by_seat;

-- Each answer that a student gave, and each time that they were shown the right one.
CREATE TABLE class_work (
    id INTEGER PRIMARY KEY,  -- in order of time, whatever is done to the clock
    lesson_id INTEGER NOT NULL REFERENCES class_lessons ON DELETE CASCADE,
    question TEXT NOT NULL,  -- its id in the answer key
    seat_id INTEGER NOT NULL REFERENCES class_seats ON DELETE CASCADE,
    entry TEXT,  -- NULL for being shown the answer
    own_pace INTEGER NOT NULL  -- otherwise the teacher put the question to the class
);

CREATE INDEX class_work_by_question ON class_work (lesson_id, question, seat_id);
CREATE INDEX class_work_by_seat ON class_work (seat_id, lesson_id);

-- The old entries, a row each. An empty one stood for a reveal before any answer.
-- A led answer is also in class_replies, whose ids are in order of time.
CREATE TABLE old_entries AS
SELECT lesson_id, question, seat_id, listed.key AS place, nullif(listed.value, '') AS entry, (
    SELECT min(reply.id) FROM class_replies AS reply
    WHERE (reply.lesson_id, reply.question, reply.seat_id) = (work.lesson_id, work.question, work.seat_id)
        AND reply.entry = listed.value
        AND listed.key = (SELECT max(same.key) FROM json_each(work.entries) AS same WHERE same.value = listed.value)
) AS reply_id
FROM old_work AS work, json_each(work.entries) AS listed
UNION ALL
SELECT lesson_id, question, seat_id, json_array_length(entries), NULL, NULL FROM old_work WHERE shown;

-- Within a seat the order is known. Between seats it is known for the replies and the reveal that
-- followed them. A seat with neither is taken to have worked before them, unless it joined later than
-- every seat that was there.
INSERT INTO class_work (lesson_id, question, seat_id, entry, own_pace)
WITH marked AS (
    SELECT *, reply_id IS NOT NULL OR (place = 0 AND entry IS NULL) AS in_the_room FROM old_entries
), placed AS (
    SELECT *,
        min(reply_id) OVER (seat ORDER BY place DESC) AS next_reply,
        max(in_the_room) OVER seat AS was_there,
        max(place = 0 AND entry IS NULL) OVER seat AS saw_it_first,
        max(seat_id * in_the_room) OVER (PARTITION BY lesson_id, question) AS newest_there
    FROM marked
    WINDOW seat AS (PARTITION BY lesson_id, question, seat_id)
)
SELECT lesson_id, question, seat_id, entry,
    entry IS NOT NULL AND reply_id IS NULL AND lesson_id NOT IN (SELECT id FROM class_lessons WHERE name = 'quick')
FROM placed
ORDER BY lesson_id, question,
    CASE
        WHEN NOT was_there AND seat_id < newest_there THEN 1
        WHEN next_reply IS NOT NULL THEN 2
        WHEN NOT was_there THEN 5
        WHEN entry IS NOT NULL AND NOT saw_it_first THEN 3
        ELSE 4
    END,
    next_reply, seat_id, place;

DROP TABLE old_entries;
DROP TABLE old_work;
