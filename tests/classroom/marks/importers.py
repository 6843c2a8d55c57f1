"""What Canvas and Moodle make of a file of marks, by the rules in their importers' source.

Canvas: lib/gradebook_importer.rb and Assignment.title_and_id. Moodle: lib/csvlib.class.php and
grade/import/csv/classes/load_data.php. Each function fails where its importer would stop or go wrong.
"""

import csv
import io
import re


def _rows(text):
    return list(csv.reader(io.StringIO(text, newline=""), strict=True))


def _score(cell):
    assert re.fullmatch(r"(\d+(\.\d{1,2})?)?", cell)
    return float(cell) if cell else None


def canvas_import(content, student_ids):
    """Each new assignment's title, with its points possible and its scores by Canvas's own id."""
    headings, *rows = _rows(content.decode())  # a byte-order mark would stay in the first heading
    split_names = headings[:2] == ["LastName", "FirstName"]
    id_place = 2 if split_names else 1
    assert len(headings) > id_place + 2 and "ID" in headings[id_place]
    assert split_names or "Student" in headings[0]
    place = id_place + 1
    if headings[place] == "SIS Login ID":
        place += 1
    elif headings[place : place + 2] == ["SIS User ID", "SIS Login ID"]:
        place += 2
        place += headings[place] == "Integration ID"
        place += headings[place] == "Root Account"
    assert "Section" in headings[place]

    totals = [f"{when} {what}" for when in ("Current", "Final") for what in ("Score", "Points", "Grade")]
    assignments = {}
    for title in headings[place + 1 :]:
        assert not any(total in title for total in (*totals, "Override Score", "Override Grade")), (
            "passed over"
        )
        assert not re.fullmatch(r".*\s\(\d+\)", title), "taken for another assignment's id"
        assert title not in assignments, "only the first of two such columns is read"
        column, points, scores = headings.index(title), None, {}
        for row in rows:
            if "Points Possible" in row[0]:
                points = _score(row[column])
            else:
                assert row[id_place] in student_ids and row[id_place] not in scores
                scores[row[id_place]] = _score(row[column])
        assignments[title] = points, scores
    return assignments


def moodle_import(content, map_from, users, first_item):
    """Each new grade item's scores, by the column that the teacher maps to `users`. The items come last."""
    headings, *rows = _rows(content.decode("utf-8-sig"))
    assert b'\\"' not in content, "PHP reads that as a quote inside a cell"
    assert all(len(row) == len(headings) for row in rows)
    whose = [row[headings.index(map_from)].strip() for row in rows]
    assert all(user in users for user in whose), "one unknown user stops the whole import"
    items = {
        title: {user: _score(row[place]) for user, row in zip(whose, rows, strict=True)}
        for place, title in enumerate(headings)
        if place >= first_item
    }
    assert all((score or 0) <= 100 for scores in items.values() for score in scores.values())
    return items
