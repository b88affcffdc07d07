"""Whatever a coach says to a player, a nine-year-old can read, in every language."""

import re
from functools import cache

import pytest

import lemontable
from lemontable._catalog import LANGUAGES, SHARED, source
from lemontable.analysis.review import Phrase
from lemontable.games import GAMES
from tests.games.coaching import phrases_in, play_on, review_of
from tests.games.setups import every_game_with

MOST_WORDS, MOST_SENTENCES = 12, 2
# A move in words is a list of steps: a card, cups, signs and a price.
MOST_STEPS = 4
SPELT_NUMBERS = {
    "en": "two|three|four|five|six|seven|eight|nine|ten|half|twice",
    "es": "dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|mitad|doble",
    "pt-BR": "dois|duas|três|quatro|cinco|seis|sete|oito|nove|dez|metade|dobro",
}
JARGON = re.compile(
    r"%|per ?cent|por ?c[ei]+nto|chance (of|that|de)|probab|likel|odds|average"
    r"|promedio|m[eé]di[ao]\b"
    r"|expect|estimat|estrat|strateg|optim|ótim|marg[ie]|profit|lucro|ganancia|revenue|demand",
    re.I,
)
FOR_GROWN_UPS = re.compile(r"coach-(method|money|start)")
MOVES = re.compile(r"coach-(plan|lay-then)$")


def faults(text, language, most_sentences=MOST_SENTENCES):
    sentences = re.split(r"(?<=[.!?])\s+", text)
    number = re.compile(rf"\d+|\b(?:{SPELT_NUMBERS[language]})\b", re.I)
    broken = {
        "too many sentences": len(sentences) > most_sentences,
        "too long": any(len(sentence.split()) > MOST_WORDS for sentence in sentences),
        "too many numbers": any(len(number.findall(sentence)) > 1 for sentence in sentences),
        "jargon": JARGON.search(text),
    }
    return [fault for fault, found in broken.items() if found]


def check_voice(descriptor, phrases):
    for phrase in phrases:
        most = MOST_STEPS if MOVES.match(phrase.message) else MOST_SENTENCES
        for language in LANGUAGES:
            # A card's name is the pack's wording and not the coach's, so it counts as one word.
            named = {name: "Name" for name in ("card", "product") if is_named(phrase, name)}
            text = descriptor.say(
                phrase.message, {**phrase.details_in(language), **named}, language
            )
            assert faults(text, language, most) == [], (phrase.message, text)


def is_named(phrase, detail):
    return not isinstance(phrase.details.get(detail, 0), int)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("You made 11 cups, but only 6 came.", "too many numbers"),
        ("You made four cups for 10¢.", "too many numbers"),
        ("It rains 30% of the time.", "jargon"),
        ("On average it pays.", "jargon"),
        ("Spend less. Make more. Sell it.", "too many sentences"),
        ("There is little to earn today, so it is wise to risk only a little.", "too long"),
    ],
)
def test_the_standard_catches_each_kind_of_fault(text, fault):
    assert faults(text, "en") == [fault]
    assert faults("You made 11 cups. Only 6 people came.", "en") == []


@cache
def said_in_games(game):
    """Each different thing said, in reviews and hints, to poor and to good players."""
    said = []
    for seed, moves in enumerate((0, 9, 400)):
        match = lemontable.new_match(game, 3, seed=seed)
        coach = match.game.descriptor.create_coach(match.game)
        levels = ["random", "easy", "medium"]
        while len(match.history) < moves and match.result is None:
            said += phrases_in(coach.hint(match.observe(match.waiting[0])))
            play_on(match, levels, len(match.history), moves=5)
        said += phrases_in(review_of(match))
    return list({repr(phrase): phrase for phrase in said}.values())


@every_game_with("coach")
def test_remarks_and_hints_in_seeded_games_keep_to_the_voice(game):
    told = [
        phrase
        for phrase in said_in_games(game)
        if not re.match(r"review-|idea-|fault-|.*-round-", phrase.message)
        and not FOR_GROWN_UPS.match(phrase.message)
    ]
    assert len(told) > 2
    check_voice(GAMES[game], told)


@pytest.mark.parametrize("package", [SHARED, *dict.fromkeys(g.package for g in GAMES.values())])
@pytest.mark.parametrize("number", [0, 1, 12, 100])
def test_so_does_every_wording_of_the_remarks_that_games_seldom_reach(package, number):
    catalog = source(package, "en", "coach")
    details = dict.fromkeys(re.findall(r"\$([a-z_]+)", catalog), number)
    details |= {"card": "Name", "product": "Name", "name": "Ana", "suit": "H", "rank": "7"}
    messages = re.findall(r"^((?:coach|lesson)-[\w-]+) =", catalog, re.M)
    descriptor = next(game for game in GAMES.values() if package in (SHARED, game.package))
    check_voice(descriptor, [Phrase(m, details) for m in messages if not FOR_GROWN_UPS.match(m)])
