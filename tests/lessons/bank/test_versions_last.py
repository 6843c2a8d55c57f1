"""A student's numbers are the same after an upgrade, and on a site, where there is no NumPy to mark with."""

import json
import subprocess
import sys

import pytest

from roulette.lessons.questions.drawn import DrawnQuestion
from roulette.lessons.seeds import Seeds
from tests.lessons.bank.pin_versions import PINNED, digests


def test_no_generator_has_gone_or_changed_its_numbers():
    assert digests() == json.loads(PINNED.read_text())


def test_a_name_leads_to_the_same_seed_as_ever():
    question = DrawnQuestion(text="", source="long-run/expected-count")
    assert question.seed_for(Seeds.of_name("Ada L"), 1) == "c6a74742b8"


@pytest.mark.slow
def test_another_process_draws_the_same_without_numpy_or_scipy():
    script = (
        "import json, sys; from tests.lessons.bank.pin_versions import digests;"
        "print(json.dumps(digests())); assert not {'numpy', 'scipy'} & set(sys.modules)"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, check=True, cwd=PINNED.parents[3]
    )
    assert json.loads(run.stdout) == digests()
