"""What a package has in place of SciPy, against SciPy."""

import re
from pathlib import Path

import numpy as np
import pytest
import scipy.special

import roulette
from roulette.site.scorm import special


@pytest.mark.parametrize("df", [1, 2, 3, 35, 36, 37, 200])
def test_the_chi_square_tail_and_its_inverse(df):
    statistics = np.array([0, 1e-9, 0.5, df / 2, df, 2 * df, 10 * df, 1200, 1e9])
    assert special.chdtrc(df, statistics) == pytest.approx(scipy.special.chdtrc(df, statistics), 1e-9, 1e-300)
    assert float(special.chdtrc(df, 3.0)) == pytest.approx(scipy.special.chdtrc(df, 3.0))
    for tail in (0.5, 0.05, 1e-12):
        assert special.chdtri(df, tail) == pytest.approx(scipy.special.chdtri(df, tail), 1e-9)


@pytest.mark.parametrize("tries", [1, 2, 38, 380, 20_000])
@pytest.mark.parametrize("chance", [0, 1 / 38, 18 / 38, 0.99, 1])
def test_the_binomial_tail(tries, chance):
    for least in {1, tries, *(min(tries, 1 + int(times * chance * tries)) for times in (0.5, 1, 1.1, 2))}:
        arguments = least, tries - least + 1, chance
        assert special.betainc(*arguments) == pytest.approx(scipy.special.betainc(*arguments), 1e-8, 1e-250)


def test_it_has_all_of_scipy_that_a_lesson_calls_for_itself():
    sources = (path.read_text("utf-8") for path in Path(roulette.__file__).parent.glob("lessons/**/*.py"))
    called = {each for text in sources for each in re.findall(r'scipy_part\("(.+?)"\)\.?(\w*)', text)}
    assert called and all(module == "special" and hasattr(special, name) for module, name in called)
