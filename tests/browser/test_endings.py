"""The result says what the scores alone do not."""

from playwright.sync_api import expect

import lemontable
from lemontable.games.lemon.decks import STANDARD_DECK
from tests.browser.lemon_tables import build_deal, play_moves

ALL_PILES = [f"look {pile}" for pile in range(1, 7)]


def get_ending_note(visitor):
    return visitor.page.locator(".result-ending")


def test_a_race_lost_at_six_piles_each_says_who_shouted_first(server, visit):
    code, tokens = server.create_table("lemon", people=2, stack=build_deal(STANDARD_DECK))
    phone = visit().open_table(code, tokens[0])
    with server.connect(code, tokens[0]) as ana, server.connect(code, tokens[1]) as ben:
        play_moves(ana, *ALL_PILES)
        play_moves(ben, *ALL_PILES, "call")
    expect(get_ending_note(phone)).to_have_text("Level on piles, but Ben shouted “Lemon!” first.")
    phone.check_screen()


def test_partners_who_win_together_have_not_tied(server, visit):
    settings = {"stack": build_deal(STANDARD_DECK), "options": {"teams": True}}
    code, tokens = server.create_table("lemon", 4, people=4, **settings)
    with server.connect(code, tokens[2]) as cleo:
        play_moves(cleo, *ALL_PILES, "call")
    expect(get_ending_note(visit().open_table(code, tokens[0]))).to_have_text(
        "Cleo shouted “Lemon!”"
    )


def test_a_stopped_game_says_how_it_was_scored_and_a_tie_that_it_is_shared(server, visit):
    code, tokens = server.create_table("good-deals", people=2)
    with server.connect(code, tokens[0]) as ana, server.connect(code, tokens[1]) as ben:
        ana.request("stop")
        phone = visit().open_table(code, tokens[0])
        expect(get_ending_note(phone)).to_have_text(
            "The game was ended early. It’s a tie, so the win is shared."
        )
        ana.request("rematch")
        play_moves(ana, "bid 1")
        play_moves(ben, "bid 2")
        play_moves(ana, "pass")
        ana.request("stop")
    expect(get_ending_note(visit().open_table(code, tokens[1]))).to_contain_text(
        "5 times its number"
    )


def choose_cheapest_move(moves):
    return "pass" if "pass" in moves else moves[0]


def find_game_decided_by_challenge(settings):
    for seed in range(200):
        match = lemontable.new_match("good-deals", 2, seed=seed, **settings)
        while match.result is None:
            match.play(match.waiting[0], choose_cheapest_move(match.moves(match.waiting[0])))
        first, second = (shop.score - shop.challenge.amount for shop in match.view(None).shops)
        if first > second and match.result.winners == (1,):
            return seed, match
    raise AssertionError("no such deal")


def test_challenge_cards_that_changed_the_winner_are_named(server, visit):
    settings = {"options": {"challenge": True}}
    seed, match = find_game_decided_by_challenge(settings)
    code, tokens = server.create_table("good-deals", people=2, seed=seed, **settings)
    with server.connect(code, tokens[0]) as ana, server.connect(code, tokens[1]) as ben:
        for line in match.history:
            play_moves((ana, ben)[line.seat], line.move)
    expect(get_ending_note(visit().open_table(code, tokens[0]))).to_have_text(
        "The challenge cards changed who won."
    )
