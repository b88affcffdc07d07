"""What every game promises, at every player count and option.

A new game brings a `books.py` in its own folder here, and passes the rest as it stands.
"""

import random
from functools import cache
from importlib import import_module
from itertools import pairwise

import msgspec
import pytest

import lemontable
from lemontable import IllegalMove, Match, _catalog
from lemontable.core.encoding import Act
from lemontable.core.rules import Draw, Sealed
from lemontable.core.tuples import without
from lemontable.games.lemon.view import PileFinished, Thawed
from tests.games.setups import HANDICAPPED, SETUPS, Wanderer

ALL_SETUPS = [*SETUPS, *HANDICAPPED]

# Events by which the rules make a hidden card public: a set goes up, or a deadlock is ruled.
TELLING = (PileFinished, Thawed)


@cache
def _positions(index):
    match = ALL_SETUPS[index].match(seed=index)
    player, positions = Wanderer(match.game, index), [match.copy()]
    while match.result is None:
        assert len(positions) < 10_000, "the game does not end"
        match.play(*player.next_move(match))
        positions.append(match.copy())
    return positions


@pytest.fixture(params=range(len(ALL_SETUPS)), ids=lambda index: str(ALL_SETUPS[index]))
def positions(request):
    """One whole game, as a match after each move. Copy one before playing on it."""
    return _positions(request.param)


def some(positions, count):
    return positions[:: max(1, len(positions) // count)]


def viewers(match):
    return [None, *range(match.game.players)]


def everything(match):
    return match._state, match.history, match.waiting, [match.observe(v) for v in viewers(match)]


def refused(match, seat, move):
    try:
        match.play(seat, move)
    except IllegalMove as refusal:
        return refusal
    raise AssertionError(f"seat {seat} was allowed {move}")


def worded_in_full(game, refusal):
    """Fluent reports a message that asks for a detail which the rules did not give."""
    for package in (game.descriptor.package, _catalog.SHARED):
        bundle, name = _catalog._bundle(package, "en"), f"refused-{refusal.code}"
        if bundle.has_message(name):
            pattern = bundle.get_message(name).value
            return bundle.format_pattern(pattern, refusal.details) == (refusal.reason, [])
    return False


def test_cards_and_money_are_conserved(positions):
    folder = positions[0].game.descriptor.package.rpartition(".")[2]
    books = import_module(f"tests.games.{folder}.books")
    for match in [*some(positions, 100), positions[-1]]:
        books.check_books(match)


def test_some_seat_can_move_until_the_end_and_those_are_the_waiting_seats(positions):
    rules = positions[0].game.rules
    for match in positions[:-1]:
        assert match.waiting
        assert all(rules.moves(match._state, seat) for seat in match.waiting)
    end = positions[-1]
    assert end.waiting == () and end.result.winners
    assert {end.result.scores[seat] for seat in end.result.winners} == {max(end.result.scores)}


def test_every_offered_move_applies_and_reads_back_as_itself(positions):
    for match in some(positions[:-1], 5):
        seat = match.waiting[-1]
        assert len(set(match.moves(seat))) == len(match.moves(seat))
        for move in match.moves(seat):
            after = match.copy()
            after.play(seat, f" {move.upper().replace(' ', '  ')} ")
            assert after.history[-1].move == move
            assert len(after.events(seat)) > len(match.events(seat))


def test_every_other_move_is_refused_in_words_and_changes_nothing(positions):
    game, chance = positions[0].game, random.Random(0)
    actions = game.descriptor.encoding(game).actions
    for match in [*some(positions, 8), positions[-1]]:
        tried = match.copy()
        for seat in {*match.waiting[:1], chance.randrange(game.players)}:
            others = sorted(set(actions) - set(match.moves(seat)))
            # Shortest first, so that the rare verbs are always among them.
            for move in [
                *sorted(others, key=len)[:15],
                *chance.sample(others, min(25, len(others))),
            ]:
                refusal = refused(tried, seat, move)
                assert refusal.code != "malformed"
                assert worded_in_full(game, refusal)
        assert everything(tried) == everything(match)


def test_a_replay_is_identical(positions, tmp_path):
    end, halfway = positions[-1], len(positions) // 2
    end.save(tmp_path / "game.jsonl")
    again = lemontable.load_record(tmp_path / "game.jsonl")
    assert everything(again) == everything(end) and again.result == end.result
    assert everything(lemontable.load_record(tmp_path / "game.jsonl", halfway)) == everything(
        positions[halfway]
    )


def test_views_and_events_have_the_declared_types(positions):
    descriptor = positions[0].game.descriptor
    for match in (positions[len(positions) // 2], positions[-1]):
        for viewer in (None, 0):
            seen = match.observe(viewer)
            view = msgspec.json.decode(msgspec.json.encode(seen.view), type=descriptor.view_type)
            events = msgspec.json.encode(seen.events)
            assert (
                msgspec.json.decode(events, type=tuple[descriptor.event_type, ...]) == seen.events
            )
            assert view == seen.view


def test_a_view_never_changes_without_an_event_to_its_viewer(positions):
    for viewer in viewers(positions[0]):
        follower = positions[0].copy()
        for before, after in pairwise(positions):
            heard = len(follower.events(viewer))
            follower.play(after.history[-1].seat, after.history[-1].move)
            if len(follower.events(viewer)) == heard:
                assert after.observe(viewer) == before.observe(viewer)


def test_sealed_moves_commute(positions):
    """All but those that draw a card: buying is public, and the order decides who gets which."""
    rules, chance = positions[0].game.rules, random.Random(0)
    for match in positions[:-1]:
        if not isinstance(rules.prompt(match._state), Sealed) or len(match.waiting) < 2:
            continue
        picks = [(seat, chance.choice(match.moves(seat)[:4])) for seat in match.waiting]
        picks = [(s, m) for s, m in picks if not draws(rules, match._state, s, m)]
        one, other = match.copy(), match.copy()
        for forward, backward in zip(picks, reversed(picks), strict=True):
            one.play(*forward)
            other.play(*backward)
        assert one._state == other._state


def draws(rules, state, seat, move):
    return isinstance(rules.prompt(rules.apply(state, seat, move)[0]), Draw)


def history_of(match):
    rules, lines, history = match.game.rules, iter(match.history), []
    state = rules.start()
    while True:
        if isinstance(draw := rules.prompt(state), Draw):
            cards = match.deal[draw.deck][-len(draw.left) :][: draw.count]
            state, events = rules.deal(state, cards)
            history.append((draw.deck, Act(None, "", cards, events)))
        elif line := next(lines, None):
            state, events = rules.apply(state, line.seat, line.move)
            history.append((None, Act(line.seat, line.move, (), events)))
        else:
            return history


def with_other_secrets(match, viewer, chance):
    """The match with all that `viewer` has not seen changed, the undealt cards included.

    None if the new secrets would, by the rules, have made other cards public.
    """
    game, (decks, history) = match.game, zip(*history_of(match), strict=True)
    acts = game.descriptor.encoding(game).redeal(history, viewer, chance)
    drawn = dict.fromkeys(game.rules.decks, ())
    for deck, act in zip(filter(None, decks), [a for a in acts if a.seat is None], strict=True):
        drawn[deck] += act.cards
    rest = {deck: without(game.rules.decks[deck], cards) for deck, cards in drawn.items()}
    twin = Match(game, {d: (*drawn[d], *chance.sample(rest[d], len(rest[d]))) for d in drawn})
    real = iter([act for act in history if act.seat is not None])
    for act in acts:
        if act.seat is not None:
            heard = len(twin._events)
            twin.play(act.seat, act.move)
            if told(twin._events[heard:]) != told(next(real, act).events):
                return None
    return twin


def told(events):
    return [type(event) for event in events if isinstance(event, TELLING)]


def test_changing_a_secret_changes_nothing_that_others_receive(positions):
    game, chance, changed = positions[0].game, random.Random(0), 0
    actions = game.descriptor.encoding(game).actions
    for match in some(positions[:-1], 3 if game.descriptor.real_time else 10):
        for viewer in (None, chance.randrange(game.players)):
            twin = with_other_secrets(match, viewer, chance)
            if twin is None:
                continue
            changed += twin.deal != match.deal
            assert twin.observe(viewer) == match.observe(viewer)
            assert (twin.waiting, twin.standings()) == (match.waiting, match.standings())
            for move in chance.choices(actions, k=8):
                if viewer is not None and move not in match.moves(viewer):
                    assert refused(twin, viewer, move).args == refused(match, viewer, move).args
    assert changed
