from tests.lessons.driving import explorer


def test_the_house_can_be_behind_even_after_a_million_bets():
    assert "behind under 1 in a trillion" in explorer("house").fill("Bets of $1 on red", 1_000_000)
