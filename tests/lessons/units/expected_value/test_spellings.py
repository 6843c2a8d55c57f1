from roulette.lessons.catalogue import find
from roulette.lessons.marking import judge
from roulette.lessons.notebooks import path_of
from roulette.lessons.outline import outline


def test_the_lesson_accepts_what_it_teaches_students_to_write():
    asked = {q.label: q for q in outline(path_of(find(2)), questions_only=True).key.questions}
    for typed in ("-1/19 of a dollar", "-$0.05", "-0.0526...", "-2/38 = -0.0526", "-5.3c"):
        assert judge(asked["Exercise 1"], typed).right, typed
    assert judge(asked["Exercise 3"], "-19.99").right and judge(asked["Exercise 5"], "37 to 1").right
    for carried in ("-19", "-20.14"):
        assert "only at the end" in judge(asked["Exercise 3"], carried).slip
