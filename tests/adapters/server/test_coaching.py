"""Reviews, second tries and hints, through a real server."""

import json

import msgspec
import pytest

import lemontable
from lemontable.core.record import record_of
from tests.games.coaching import play_on, review_of
from tests.programs import wait_until


def play_lemonade_stand(seed=1, moves=None, **options):
    match = lemontable.new_match("lemonade-stand", 2, seed=seed, options={"days": 2, **options})
    return play_on(match, ["easy", "easy"], moves=moves)


def wait_for_review(server, record):
    def poll_review():
        reply = server.post("api/reviews", record=record)
        return (reply.is_error or reply.json()["review"]) and reply

    return wait_until(poll_review)


@pytest.mark.long
def test_the_servers_review_equals_the_local_review(server):
    match = play_lemonade_stand()
    reply = wait_for_review(server, record_of(match)).json()
    assert reply == {"progress": 1, "review": json.loads(msgspec.json.encode(review_of(match)))}


@pytest.mark.parametrize(
    ("record", "code"),
    [
        (record_of(play_lemonade_stand(moves=1)), "game-not-over"),
        ("{}", "bad-record"),
        ("", "bad-record"),
    ],
    ids=["unfinished", "damaged", "empty"],
)
def test_only_a_valid_finished_game_is_reviewed_or_reopened(server, record, code):
    assert wait_for_review(server, record).json()["code"] == code
    assert server.post("api/positions", record=record, line=0, seat=0).json()["code"] == code


def test_a_second_try_is_graded_as_the_review_would_grade_it(server):
    match = play_lemonade_stand()
    decision = review_of(match).seats[1].decisions[0]

    def post_position(**overrides):
        body = {"record": record_of(match), "line": decision.line, "seat": 1}
        return server.post("api/positions", **{**body, **overrides}).json()

    assert post_position(grade=decision.move)["grade"]["cost"] == decision.cost
    assert post_position(grade=decision.best)["grade"]["verdict"] == "best"
    dollar_move = next(move for move in post_position()["moves"] if move.startswith("dollar"))
    assert (
        post_position(grade=dollar_move)["goes_on"]
        and not post_position(grade="price 5 cups 5")["goes_on"]
    )
    assert post_position(first=[dollar_move])["view"]["hand"]["laid"] == [
        int(dollar_move.split()[1])
    ]
    assert len(post_position(preview="price 5 cups 5")["preview"]) == 5
    assert post_position(grade="price 5 cups 25 25")["code"] == "not-enough-cash"
    assert post_position(seat=2)["code"] == "no-such-seat"
    assert "only" in post_position(line=99)["reason"]


def test_a_hint_is_a_legal_move_and_shows_in_the_record(server):
    code, tokens = server.create_table(
        "lemonade-stand", people=2, options={"days": 1, "dollar_effects": False}
    )
    with server.connect(code, tokens[0]) as ana, server.connect(code, tokens[1]) as ben:
        assert ben.request("hint")["code"] == "hints-off"
        ana.request("configure", hints=True)
        assert ben.move(ben.request("hint")["hint"]["move"])["type"] == "ack"
        ana.move("price 5 cups 5")
    review = wait_for_review(server, server.http.get(f"api/tables/{code}/record").text).json()[
        "review"
    ]
    assert [seat["decisions"][0]["hint"] for seat in review["seats"]] == [False, True]
    assert review["seats"][1]["cost"] == 0
