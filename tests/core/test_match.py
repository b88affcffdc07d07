import contextlib
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lemontable import IllegalMove, MalformedMove, SetupError, new_match
from lemontable.games import GAMES
from tests.games.setups import play, refusal

WORDS = "price cups signs dollar buy bid pass sell look drop take rest call uno catch 7H wild"


@pytest.mark.parametrize(
    ("game", "typed", "canonical"),
    [
        ("good-deals", " BID\t07\n", "bid 7"),
        ("lemonade-stand", "Price 10 signs 5 cups 10 5", "price 10 cups 5 10 signs 5"),
        ("lemonade-stand", "price 5 cup 10 cup 5 signs", "price 5 cups 5 10"),
        ("lemon", "LOOK\u00a02", "look 2"),
    ],
)
def test_move_text_is_read_forgivingly_and_written_canonically(game, typed, canonical):
    assert new_match(game).check(0, typed) == canonical


@pytest.mark.parametrize(
    "move", ["", "bid", "bid -1", "bid 1.5", "bid ²", "bid 1 2", 3, None, ["pass"]]
)
def test_text_that_is_no_move_is_malformed_and_gets_examples(move):
    with pytest.raises(MalformedMove, match=r"is not a move\. Try “bid 12”"):
        new_match("good-deals").play(0, move)


def test_a_long_or_hostile_move_is_repeated_short_and_harmless():
    with pytest.raises(MalformedMove) as caught:
        new_match("lemon").play(0, "\x1b[2J" + "9" * 1_000_000)
    assert len(caught.value.reason) < 200 and "\x1b" not in caught.value.reason


@pytest.mark.long
@settings(max_examples=300)
@given(
    st.sampled_from(list(GAMES)),
    st.lists(st.sampled_from(WORDS.split()) | st.integers(0, 30).map(str) | st.text(max_size=3)),
)
def test_any_text_is_either_a_legal_move_or_a_refusal(game, words):
    match = new_match(game, seed=0)
    with contextlib.suppress(IllegalMove):
        assert match.check(0, " ".join(words)) in match.moves(0)


def test_a_refusal_has_a_code_and_a_reason_and_survives_pickling():
    with pytest.raises(IllegalMove) as caught:
        new_match("good-deals").play(0, "bid 99")
    refused = pickle.loads(pickle.dumps(caught.value))
    assert (refused.code, refused.details) == ("not-enough-cash", {"cash": 60, "amount": 99})
    assert str(refused) == "You have A$60, so you cannot bid A$99."
    assert not isinstance(refused, MalformedMove)


@pytest.mark.parametrize("seat", [-1, 2, "0", None, 0.0])
def test_only_the_matchs_seats_can_move(seat):
    assert refusal(new_match("lemon"), seat, "look 1") == "no-such-seat"


@pytest.mark.parametrize("look", ["view", "observe", "events"])
def test_only_the_matchs_seats_and_spectators_can_look(look):
    with pytest.raises(SetupError, match="Seats run from 0 to 1, not -1"):
        getattr(new_match("lemon"), look)(-1)


@pytest.mark.parametrize("note", [{"by": "robot"}, {"at": float("nan")}, {"at": "noon"}])
def test_a_note_that_would_spoil_the_record_is_refused_before_the_move(note):
    match = new_match("good-deals")
    with pytest.raises(SetupError):
        match.play(0, "bid 1", **note)
    assert match.waiting == (0,)


def test_a_stopped_match_is_over_for_good():
    match = play(new_match("good-deals"), "0: bid 1")
    match.stop()
    events = match.events(0)
    match.stop()
    assert (match.waiting, match.moves(1), match.result.winners) == ((), (), (0, 1))
    assert (refusal(match, 1, "bid 2"), match.events(0)) == ("game-over", events)
