-- A quick question with no right answer was kept as a written question, with its options in class_askings.poll
-- and each choice in class_work as the option's words. It is now a kind of its own, whose entries are places.
UPDATE class_work SET entry = coalesce((
    SELECT CAST(option.key AS TEXT) FROM class_askings AS asking, json_each(asking.poll) AS option
    WHERE (asking.lesson_id, asking.question) = (class_work.lesson_id, class_work.question) AND option.value = entry
), entry);

UPDATE class_lessons SET answer_key = json_set(answer_key, '$.questions', json((
    SELECT json_group_array(json(CASE
        WHEN poll IS NULL THEN question
        WHEN poll = '[]' THEN json_set(question, '$.kind', 'number-poll')
        ELSE json_set(question, '$.kind', 'choice-poll', '$.options', json(poll))
    END))
    FROM (
        SELECT value AS question, (
            SELECT poll FROM class_askings
            WHERE lesson_id = class_lessons.id AND question = json_extract(value, '$.id')
        ) AS poll
        FROM json_each(answer_key, '$.questions')
    )
))) WHERE name = 'quick';

-- The column is no longer used. Dropping it would need SQLite 3.35.
UPDATE class_askings SET poll = NULL;
