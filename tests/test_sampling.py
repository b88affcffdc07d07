"""`sample_match` gives a match that its seat cannot tell from the real one, and nothing more."""

import pytest
from msgspec.structs import replace

import lemontable
from lemontable import SetupError, new_match, sample_match
from tests.games.setups import (
    HANDICAPPED,
    SETUPS,
    Setup,
    Wanderer,
    every_game_with,
    games_with,
    play,
)

SAMPLED = [
    setup
    for setup in (*SETUPS, *HANDICAPPED, Setup("lemon", 4, {"teams": True, "helped": 6}))
    # A bot takes a while to solve each new pack.
    if setup.game in games_with("retelling") and (setup.players == 2 or "pack" not in setup.options)
]


def positions(match, seed, most=400):
    wanderer = Wanderer(match.game, seed)
    yield match.copy()
    while match.result is None and len(match.history) < most:
        match.play(*wanderer.next_move(match))
        yield match.copy()
    match.stop()
    yield match


@pytest.mark.parametrize("setup", SAMPLED, ids=str)
def test_no_viewer_can_tell_a_sample_from_the_real_match(setup):
    seen = list(positions(setup.match(seed=5), seed=setup.players))
    viewers = [None, *range(setup.players)]
    for turn, match in enumerate([*seen[:: len(seen) // 5 + 1], *seen[-3:]]):
        observation = match.observe(viewers[turn % len(viewers)])
        sample = sample_match(match.game, observation, turn)
        assert sample.observe(observation.seat) == observation
        assert (sample.waiting, sample.result) == (match.waiting, match.result)


@every_game_with("retelling")
def test_a_sample_follows_its_seed_and_saves_as_a_record(game, tmp_path):
    match = list(positions(new_match(game, 3, seed=1), seed=0, most=7))[-2]
    one, same, other = (sample_match(match.game, match.observe(0), seed) for seed in (1, 1, 2))
    assert (one.deal, one.history) == (same.deal, same.history)
    assert match.deal != one.deal != other.deal
    one.save(tmp_path / "sample.jsonl")
    assert lemontable.load_record(tmp_path / "sample.jsonl").observe(0) == match.observe(0)


def test_a_rivals_sealed_sale_is_any_of_its_products_and_the_own_one_is_kept():
    match = new_match("good-deals", 3, seed=2)
    while match.view(None).phase == "buying":
        match.play(match.waiting[0], match.moves(match.waiting[0])[0])
    hand, own = match.moves(2), match.moves(0)[1]
    play(match, f"2: {hand[0]}; 0: {own}")
    samples = [sample_match(match.game, match.observe(0), seed) for seed in range(60)]
    assert {sample.history[-2].move for sample in samples} == set(hand)
    assert {sample.history[-1].move for sample in samples} == {own}


def test_a_rivals_sealed_plan_and_dollar_card_are_guesses():
    match = new_match("lemonade-stand", 3, seed=0, stack={"dollars": [1, 2, 3]})
    play(match, "2: dollar 3; 2: price 5 cups 5; 0: dollar 1")
    hands = [sample_match(match.game, match.observe(0), seed).view(2).hand for seed in range(80)]
    assert len({hand.plan for hand in hands}) > 20
    assert {bool(hand.laid) for hand in hands} == {True, False}
    cards = {card for hand in hands for card in (*hand.laid, *hand.dollars)}
    assert cards == set(match.game.rules.decks["dollars"]) - {1}


def test_a_pile_that_was_seen_is_remembered_and_the_others_are_guesses():
    match = play(new_match("lemon", seed=3), "0: look 1; 0: rest")
    samples = [sample_match(match.game, match.observe(0), seed) for seed in range(5)]
    for pile, kinds in ((1, 1), (2, 5)):
        assert len({play(s.copy(), f"0: look {pile}").view(0).hand for s in samples}) == kinds


def test_samples_respect_what_a_catch_gave_away():
    """Whether a freeze lifts at once depends on hidden cards."""
    thaws = set()
    for seed in range(12):
        match = new_match("limonada", 3, seed=seed, options={"piles": 2})
        for now in positions(match, seed):
            if now.history and (now.history[-1].move or "").startswith("catch"):
                assert sample_match(now.game, now.observe(None), seed).events(None) == now.events(
                    None
                )
                thaws.add(type(now.events(None)[-1]).__name__)
    assert thaws == {"Caught", "Thawed"}


@every_game_with("retelling")
def test_an_observation_from_elsewhere_is_refused(game):
    match = list(positions(new_match(game, 4, seed=1), seed=0, most=12))[-2]
    observation = match.observe(3)
    for other in games_with("retelling"):
        with pytest.raises(SetupError, match="observation"):
            sample_match(new_match(other, 2).game, observation, 0)
    for events in (observation.events[1:], ()):
        with pytest.raises(SetupError, match="all of its seat's events"):
            sample_match(match.game, replace(observation, events=events), 0)
    with pytest.raises(SetupError, match=r"needs match\.game"):
        sample_match(game, observation, 0)
    with pytest.raises(SetupError, match="needs an observation"):
        sample_match(match.game, observation.view, 0)
