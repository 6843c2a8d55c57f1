-- The lessons that students can work through at their own pace. Version 2 had one at most, at the front.
CREATE TABLE class_open_lessons (
    lesson_id INTEGER PRIMARY KEY REFERENCES class_lessons ON DELETE CASCADE
);

INSERT INTO class_open_lessons
SELECT lesson.id FROM class_fronts AS front
JOIN class_lessons AS lesson ON (lesson.class_id, lesson.name) = (front.class_id, front.lesson)
WHERE own_pace
    AND activity_id = (SELECT coalesce(max(id), 0) FROM class_activities WHERE class_id = front.class_id);
