from tests.lessons.textbook import RED, tail


def truth():
    assert tail(60, 100, RED) < 0.01
    return {
        "given": "38 18 0 00 60% 10 100 1,000 10,000",
        "claims": [f"{tail(6, 10, RED):.0%} in 10 spins, and under 1% in 100"],
    }
