-- A quick question's decimal key was rounded by the teacher who typed it. It is now kept as text with an
-- exponent, as `lessons/answers/values.py` stores such a number: 0.47 becomes '0.47e0', and 0.5 '0.50e0'.
UPDATE class_lessons SET answer_key = json_set(answer_key, '$.questions', json((
    SELECT json_group_array(json(CASE
        WHEN json_type(question, '$.answer') IS NOT 'real' THEN question
        WHEN digits LIKE '%e%' THEN json_set(question, '$.answer', digits)
        WHEN ltrim(digits, '-') LIKE '0._' THEN json_set(question, '$.answer', digits || '0e0')
        ELSE json_set(question, '$.answer', digits || 'e0')
    END))
    FROM (
        SELECT value AS question, CAST(json_extract(value, '$.answer') AS TEXT) AS digits
        FROM json_each(answer_key, '$.questions')
    )
))) WHERE name = 'quick';
