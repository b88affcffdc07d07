"""Games to review, and ways to look at a review."""

import random

import msgspec

import lemontable
from lemontable._catalog import LANGUAGES
from lemontable.analysis.review import Grade, Phrase
from tests.games.setups import Wanderer


def play_on(match, levels=None, seed=0, moves=None):
    """With a bot of each level, or else a wanderer, to the end or for so many moves."""
    game, chance = match.game, random.Random(seed)
    bots = [game.new_bot(level, seed + s) for s, level in enumerate(levels or ())]
    bots = bots or [Wanderer(game, seed)] * game.players
    for _ in range(5000 if moves is None else moves):
        if match.result is None:
            seat = chance.choice(match.waiting)
            match.play(seat, bots[seat].choose(match.observe(seat)))
    return match


def played(game, levels, seed, **options):
    return play_on(
        lemontable.new_match(game, len(levels), seed=seed, options=options), levels, seed
    )


def review_of(match):
    return match.game.descriptor.review(match)


def explained(seat):
    return seat.expected + seat.luck + seat.rivals - seat.cost


def phrases_in(value):
    if isinstance(value, Grade):
        yield from (Phrase(f"{kind}-{value.idea}") for kind in ("idea", "lesson", "fault"))
    if isinstance(value, Phrase):
        yield value
    elif isinstance(value, msgspec.Struct):
        yield from phrases_in(msgspec.structs.astuple(value))
    elif isinstance(value, tuple | list):
        for part in value:
            yield from phrases_in(part)


def check_wording(game, value):
    """A missing detail raises a `WordingWarning`."""
    for phrase in phrases_in(value):
        for language in LANGUAGES:
            text = game.descriptor.say(phrase.message, phrase.details_in(language), language)
            assert text and "{" not in text and "None" not in text, (phrase, text)
