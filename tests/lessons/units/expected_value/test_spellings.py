from tests.lessons.driving import document


def test_the_lesson_accepts_what_it_teaches_students_to_write():
    asked = {q.label: q for q in document(2).key.questions}
    for typed in ("-1/19 of a dollar", "-$0.05", "-0.0526...", "-2/38 = -0.0526", "-5.3c"):
        assert asked["Exercise 1"].judge(typed).right, typed
    assert asked["Exercise 3"].judge("-19.99").right and asked["Exercise 5"].judge("37 to 1").right
    for carried in ("-19", "-20.14"):
        assert "only at the end" in asked["Exercise 3"].judge(carried).slip
