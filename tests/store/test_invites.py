from roulette.store.database import Database
from roulette.store.invites import check_invite, new_invite
from tests.store.test_accounts import refusal

pytest_plugins = ["tests.store.people"]


def test_an_invite_is_accepted_as_people_type_it(database):
    invite = new_invite()
    assert invite != new_invite()
    for typed in (invite, f" {invite.lower()} ", invite.replace("-", ""), invite.replace("-", " – ")):
        check_invite(database, invite, typed, "a visitor")
    assert "needs the invite code" in refusal(check_invite, database, invite, " ", "a visitor")


def test_wrong_invites_make_one_address_wait_longer_each_time(database, wait):
    for left in range(9, 0, -1):
        with Database(database.path.parent) as reloaded:
            assert f"{left} tr" in refusal(check_invite, reloaded, "AAAA", "BBBB", "guesser")
    for seconds in (30, 60, 120, 240, 300, 300):
        assert "Too many" in refusal(check_invite, database, "AAAA", "BBBB", "guesser")
        wait(seconds - 10)
        assert "Too many" in refusal(check_invite, database, "AAAA", "AAAA", "guesser")
        check_invite(database, "AAAA", "AAAA", "neighbour")
        wait(10)
    check_invite(database, "AAAA", "AAAA", "guesser")


def test_a_school_behind_one_address_is_not_shut_out_by_mistyped_invites(database):
    with database.writing():
        for _ in range(30):
            for _ in range(2):
                assert "not the invite code" in refusal(check_invite, database, "AAAA", "BBBB", "school")
            check_invite(database, "AAAA", "AAAA", "school")
