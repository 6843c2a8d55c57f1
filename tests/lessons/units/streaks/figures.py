import numpy as np

from tests.lessons.textbook import RED


def run_of(length, spins, chance):
    """By a Markov chain on the length of the current run."""
    step = np.zeros((length + 1, length + 1))
    step[:length, 0], step[length, length] = 1 - chance, 1
    step[range(length), range(1, length + 1)] = chance
    return np.linalg.matrix_power(step, spins)[0, length]


def truth():
    assert RED**7 < 1 / 100
    return {
        "given": "38 18 100 1",
        "claims": [
            f"The chance is {run_of(5, 100, RED):.0%}",
            f"which is {RED**2:.3f}",
            f"the chance is {RED**7:.2%}",
        ],
    }
