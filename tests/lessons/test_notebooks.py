"""Our nine notebooks."""

import json
import re
from html import unescape
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from roulette.classroom.led.slides import slides_of
from roulette.lessons.blocks.game import GameBlock
from roulette.lessons.blocks.prose import prose_html
from roulette.lessons.catalogue import LESSONS, find
from roulette.lessons.document import Document
from roulette.lessons.notebooks.building import build_document
from roulette.lessons.notebooks.files import path_of
from roulette.lessons.timing import PERIOD, sittings
from roulette.settings import SETTINGS_VARIABLE, Settings
from tests.lessons.driving import document, on_page, student_copy, text_of
from tests.lessons.reading import every_lesson, notebook
from tests.text.pseudo import english_words
from tests.wording_check import casino_words

# By cell, as the first release made them. Its Hand in files, classes and browsers keep answers under these.
FIRST_IDS = json.loads(Path(__file__).with_name("first_question_ids.json").read_bytes())


def sources(number, kind):
    return [cell.source for cell in notebook(number).cells if cell.cell_type == kind]


@pytest.mark.slow
@every_lesson
def test_it_runs_in_a_kernel_from_any_folder(number, tmp_path):
    done = NotebookClient(notebook(number), timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    for cell in done.cells:
        if cell.cell_type == "code":
            # The first widget is preceded by the script for older browsers.
            seen = [
                out for out in cell.outputs if "AbortSignal" not in out.get("data", {}).get("text/html", "")
            ]
            assert [output.output_type for output in seen] == ["execute_result"], cell.source


@every_lesson
def test_it_has_the_five_steps_and_no_outputs(number):
    nbformat.validate(notebook(number))
    text = "\n".join(sources(number, "markdown"))
    assert text.startswith(f"# {find(number).title}\n")
    steps = list(dict.fromkeys(re.findall("^## (.*)", text, re.M)))
    assert steps == [
        "Predict",
        "Play",
        "Simulate",
        "Calculate",
        "Explain",
        "Away from the wheel",
        "Go further",
    ]
    assert "$" not in re.sub(r"(?m)^\$\$.*\$\$$", "", text)  # Jupyter would read a price as TeX
    assert not re.search(r"</?[a-z]", text)  # a teacher's copy of it shows no HTML
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook(number).cells)
    questions = document(number).key.questions
    for question in questions:
        parts = ["model"] if question.is_writing else ["hint", "working", "because"]
        assert all(getattr(question, part, "-") for part in parts), question.text
    assert any(hasattr(question, "model") for question in questions)


@every_lesson
def test_it_imports_only_what_is_public(number):
    imported = re.findall(r"^(?:from|import) (roulette\S*)", "\n".join(sources(number, "code")), re.M)
    assert set(imported) == {"roulette", "roulette.lessons"}


def test_every_explorer_is_in_a_lesson():
    code = "\n".join(source for lesson in LESSONS for source in sources(lesson.number, "code"))
    assert re.findall(r'explore\("(.*)"\)', code) == [name for lesson in LESSONS for name in lesson.explorers]


@every_lesson
def test_its_document_survives_json(number):
    assert Document.from_json(document(number).to_json()) == document(number)


@every_lesson
def test_its_questions_keep_the_ids_of_the_first_release_as_their_fingerprints(number):
    """Each exercise is now drawn, and takes over the mark of the fixed one in its place."""
    questions = {cell: document(number).key.question(cell) for cell in FIRST_IDS[str(number)]}
    to_add_to_reworded = {}
    for cell, first_id in FIRST_IDS[str(number)].items():
        question = questions[cell]
        assert question.has_own_numbers == question.earns_mark == first_id.startswith(("number", "choice"))
        if not question.has_own_numbers and question.fingerprint != first_id:
            to_add_to_reworded[question.fingerprint] = first_id
    assert not to_add_to_reworded
    assert set(find(number).reworded.values()) <= set(FIRST_IDS[str(number)].values())


@every_lesson
def test_no_sitting_is_longer_than_a_period(number):
    assert [each for each in sittings(document(number)) if not PERIOD / 2 < each.minutes <= PERIOD] == []


@every_lesson
def test_every_slide_has_a_picture_or_a_table_with_its_words(number):
    slides = slides_of(document(number)).all
    assert [
        each.name for each in slides if each.block.kind == "prose" and "<table" not in each.block.html
    ] == []
    assert [each.name for each in slides if each.block.slow and not each.took_its_place] == []


@every_lesson
@pytest.mark.slow
def test_no_view_has_a_key_or_a_working_before_it_is_earned(number):
    """A student asks for everything, but answers nothing."""
    copy, views = student_copy(document(number)), set()
    for block in (block for block in copy.document.blocks if not block.slow):
        for part in range(len(getattr(block, "questions", "1"))):
            for action in ("open", "hint", "show", "compare", "check"):
                reply = copy.act({"block": block.id, "name": action, "fields": {"part": str(part)}})
                views |= {copy.view(block), *reply.views.values(), reply.refusal}
    seen = unescape(re.sub(r"\s*(<[^>]*>\s*)+", " ", " ".join(views)))
    assert "Question 1" in seen and "Have a go first" in seen and not copy.attempts
    for question in (each.own_version(copy.context) for each in copy.document.key_with_practice.questions):
        solution = text_of(question.solution(copy.document.words))
        working = getattr(question, "working", "") or getattr(question, "because", "")
        secrets = [solution, text_of(prose_html(getattr(question, "model", ""))), working]
        assert solution and not [secret for secret in secrets if len(secret) > 20 and secret in seen]


def use_controls(copy, block, scope):
    """The views and refusals that come as each control in `scope`, a part of the block's view, is used."""
    boxes = scope.select("textarea, input[type=text], input[type=checkbox]")
    fields = {each["name"]: each["value"] for each in scope.select("[type=range]")}
    fields |= {each["name"]: each.option["value"] for each in scope.select("select")}
    fields |= {each["name"]: "RRB" * 20 if each["name"] == "sequence" else "7777" for each in boxes}

    def send(action, **more):
        given = fields | more | {"part": scope.get("data-part", "")}
        reply = copy.act({"block": block.id, "name": action, "fields": given})
        return reply.refusal or reply.views[block.id]

    for control in (*boxes, *scope.select("button")):
        for attribute in control.attrs.keys() & {"data-action", "data-on-input", "data-on-change"}:
            yield send(control[attribute], value=control.get("value", ""))
    for slider in scope.select("[type=range][data-on-input]"):
        low, high = (send(slider["data-on-input"], **{slider["name"]: end}) for end in ("0", slider["max"]))
        assert low != high
        yield from (low, high)


def use_every_control(number):
    """All that the lesson then said, its prose included."""
    copy, views = student_copy(build_document(path_of(find(number)))), set()
    for block in copy.document.blocks:
        shown = on_page(copy, block)
        views.add(copy.view(block))
        if not isinstance(block, GameBlock):
            views.update(use_controls(copy, block, shown.soup))
        for part in shown.soup.select("[data-part]"):
            views.update(use_controls(copy, block, part))
    # A practice's views differ in one question at a time, and reading each whole would take long.
    return " ".join(map(text_of, {part for view in views for part in re.split("(?=<h3>)", view)}))


@every_lesson
@pytest.mark.slow
def test_every_control_works_and_stays_neutral(number, monkeypatch):
    monkeypatch.setenv(SETTINGS_VARIABLE, Settings(neutral=True, seed=1).to_environment()[SETTINGS_VARIABLE])
    heard = use_every_control(number)
    assert "Question 1" in heard and "Here is ours" in heard
    assert casino_words(heard) == []
    assert re.findall(r".{0,30}\b(?:wheel|pocket|ruin).{0,30}", heard, re.I) == []


@pytest.mark.slow
@every_lesson
def test_no_text_bypasses_the_catalogue(number, pseudo_locale):
    assert english_words(use_every_control(number), "RRB" * 20, "Ada", "Blaise", ".json") == []
