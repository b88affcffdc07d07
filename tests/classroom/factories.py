"""These helpers build matches, class results and debriefs without a server."""

import datetime
import random

import lemontable
from lemontable.classroom.debrief.analysis import analyze_table
from lemontable.classroom.debrief.report import build_debrief
from lemontable.classroom.debrief.results import ClassResults, GameOccasion, PlayedTable
from lemontable.core.record import record_of


def play_match(game, levels, seed=1, *, by=(), moves=None, bot_seed=0, **options):
    """Play a match, stopping after `moves` moves. `by` names each seat's stand-in."""
    match = lemontable.new_match(game, len(levels), seed=seed, options=options)
    rng = random.Random(bot_seed)
    bots = [match.game.new_bot(level, 10 * bot_seed + seat) for seat, level in enumerate(levels)]
    for number in range(moves or 2000):
        if match.waiting:
            seat = rng.choice(match.waiting)
            move = bots[seat].choose(match.observe(seat))
            match.play(seat, move, at=number / 2, by=dict(enumerate(by)).get(seat))
    match.stop()
    return match


def build_results(*games, names=(), bots=()):
    """Number the pupils in seating order. The ids in `bots` become bot seats."""
    played_games, names_by_id = [], {}
    for matches in games:
        tables, first_id = [], 0
        for match in matches:
            ids = range(first_id, first_id := first_id + match.game.players)
            pupils = tuple(None if id in bots else id for id in ids)
            tables.append(PlayedTable(f"T{first_id}", len(tables) + 1, record_of(match), pupils))
            names_by_id |= {id: f"Pupil {id}" for id in pupils if id is not None}
        played_games.append(tuple(tables))
    occasions = tuple(
        GameOccasion(game[0].game.name, 1, datetime.date(2026, 3, 2)) for game in games
    )
    return ClassResults(occasions, names_by_id | dict(enumerate(names)), tuple(played_games))


def analyze_results(results):
    records = {table.record for game in results.games for table in game}
    return {record: analyze_table("T", record) for record in records}


def debrief_matches(*games, **pupil_options):
    results = build_results(*games, **pupil_options)
    return build_debrief(results, analyze_results(results), len(games))
