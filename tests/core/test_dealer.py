from collections import Counter

import pytest

from lemontable import SetupError
from lemontable.core.dealer import shuffle

DECKS = {"numbers": (1, 2, 3, 4, 5, 6), "twins": ("a", "a", "b")}


def test_a_seed_deals_the_same_in_every_release():
    assert shuffle(DECKS, 7)["numbers"] == (6, 5, 4, 2, 1, 3)


def test_every_order_is_about_as_likely_as_any_other():
    orders = Counter(shuffle({"deck": (1, 2, 3)}, seed)["deck"] for seed in range(6000))
    assert len(orders) == 6 and all(880 < count < 1120 for count in orders.values())


def test_a_stack_goes_on_top_and_the_rest_follows_the_seed():
    plain, stacked = shuffle(DECKS, 1), shuffle(DECKS, 1, {"numbers": [5, 2]})
    assert stacked["numbers"] == (5, 2, *(n for n in plain["numbers"] if n not in (5, 2)))
    assert stacked["twins"] == plain["twins"]


@pytest.mark.parametrize(
    ("stack", "message"),
    [
        ([1], "stack must map a deck's name to a list of cards"),
        ({"cards": [1]}, "names no deck 'cards'. Use numbers, twins"),
        ({"twins": "ab"}, "stack.twins must be a list of cards"),
        ({"numbers": [7]}, "has no card 7. Its cards are 1, 2, 3"),
        ({"numbers": [True]}, "has no card True"),
        ({"numbers": [[1]]}, r"has no card \[1\]"),
        ({"twins": ["a"] * 3}, "lists 'a' 3 times, but the deck has only 2"),
    ],
)
def test_a_bad_stack_says_what_would_be_right(stack, message):
    with pytest.raises(SetupError, match=message):
        shuffle(DECKS, 0, stack)
