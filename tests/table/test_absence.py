from lemontable.table import commands, messages
from tests.table.table_session import TableSession, expect_error

PLAN = "price 10 cups 10"


def test_the_host_role_transfers_after_a_timeout_and_returns_on_reconnect():
    session = TableSession("good-deals", players=3)
    session.disconnect("ana")
    session.advance_time(19)
    with expect_error("host-only"):
        session.send_command("ben", commands.StartGame, "easy")
    session.advance_time(2)
    assert session["ben"].table.host == 1
    session.send_command("ben", commands.StartGame, "easy")
    assert session.connect("ana").table.host == 0


def test_a_bot_stands_in_for_a_disconnected_player_until_they_reconnect():
    session = TableSession("lemonade-stand", options={"dollar_effects": False}).start()
    session.disconnect("ben")
    session.play_moves("ana", PLAN)
    session.advance_time(59)
    assert session["ana"].state.view.day == 1
    session.advance_time(4)
    assert session["ana"].state.view.day == 2
    assert session["ana"].table.seats[1].stand_in
    assert session.lines[1].by == "bot"

    session.connect("ben")
    move_count = len(session.lines)
    session.advance_time(100)
    assert len(session.lines) == move_count
    assert not session["ana"].table.seats[1].stand_in


def test_the_stand_in_timeout_starts_on_the_offline_players_turn_and_runs_only_once():
    session = TableSession("lemonade-stand", options={"dollar_effects": False}).start()
    session.play_moves("ben", PLAN)
    session.disconnect("ben")
    session.advance_time(300)
    session.play_moves("ana", PLAN, "price 5 cups 5")
    session.advance_time(59)
    assert [line.by for line in session.lines] == [None] * 3
    session.advance_time(10)
    assert [line.by for line in session.lines[3:]] == ["bot", "bot"]


def test_a_move_sealed_before_leaving_is_preserved():
    session = TableSession("lemonade-stand").start()
    session.play_moves("ben", "price 15 signs 25")
    session.send_command("ben", commands.Leave)
    session.advance_time(5)
    session.play_moves("ana", PLAN)
    assert session["ana"].state.view.ledger[0].sales[1].plan.text == "price 15 signs 25"
    session.advance_time(10)
    assert session["ana"].state.view.stands[1].sealed
    session.send_command("ben", commands.Return)
    session.play_moves("ana", "price 5 cups 5")
    session.advance_time(100)
    assert session["ben"].state.moves


def test_no_bot_stands_in_while_no_player_is_waiting():
    session = TableSession("lemonade-stand").start()
    session.connect(None)
    session.disconnect("ana")
    session.disconnect("ben")
    session.advance_time(1000)
    session.connect("ana")
    session.advance_time(59)
    assert session.lines == []


def test_bots_pause_while_the_only_human_is_disconnected():
    session = TableSession("lemon", people=1).start()
    session.advance_time(10)
    session.disconnect("ana")
    move_count = len(session.lines)
    session.advance_time(1000)
    assert 0 < move_count == len(session.lines)


def test_the_host_lets_a_new_device_take_a_seat_with_all_its_history():
    session = TableSession("lemonade-stand").start()
    history = session["ben"].state.events
    with expect_error("seat-in-use"):
        session.execute(commands.ClaimSeat("new", 1, None))
    session.disconnect("ben")
    session.execute(commands.ClaimSeat("new", 1, None))
    assert session.connect("new").state.view.hand is None

    session.send_command(
        "ana", commands.AnswerClaim, session["ana"].table.claims[0].id, approve=True
    )
    assert (session["new"].state.seat, session["new"].state.events) == (1, history)
    assert session["ana"].table.claims == ()
    with expect_error("bad-token"):
        session.connect("ben")


def test_a_denied_claim_disconnects_the_client():
    session = TableSession("good-deals", players=3).start()
    session.execute(commands.ClaimSeat("late", 2, "Late"))
    session.connect("late")
    session.send_command(
        "ana", commands.AnswerClaim, session["ana"].table.claims[0].id, approve=False
    )
    assert session["late"].disconnect_code == "bad-token"
    assert session["ana"].table.seats[2].bot == "easy"


def test_a_player_removed_in_a_game_is_replaced_by_a_bot():
    session = TableSession("good-deals").start()
    session.send_command("ana", commands.Remove, 1)
    session.play_moves("ana", "bid 1")
    session.advance_time(5)
    assert (session.lines[1].seat, session.lines[1].by) == (1, "bot")


def test_a_duplicate_move_with_a_stale_seq_is_rejected():
    session = TableSession("lemonade-stand", players=1, people=1).start()
    seq = session["ana"].state.seq
    session.send_command("ana", commands.Move, "price 5 cups 5", seq=seq)
    with expect_error("stale"):
        session.send_command("ana", commands.Move, "price 5 cups 5", seq=seq)


def test_a_restart_restores_the_state_and_sequence_numbers():
    session = TableSession("lemonade-stand", players=3, stack={"dollars": [1, 2, 3]}).start()
    session.play_moves("ana", PLAN)
    session.send_command("ana", commands.StopGame)
    session.send_command("ana", commands.Rematch, same_deal=True)
    session.play_moves("ben", "dollar 2", PLAN)
    before = {token_hash: session[token_hash].state for token_hash in ("ana", "ben")}
    session.restart()
    for token_hash, old in before.items():
        new = session.connect(token_hash).state
        assert (new.seq, new.view, new.moves) == (old.seq, old.view, old.moves)


def test_a_rematch_keeps_spectators_and_flags_a_replayed_deal():
    session = TableSession("good-deals").start()
    spectator = session.connect(None)
    deals = [spectator.state.view.products]
    for same_deal, deal_kind in ((True, "replayed"), (False, "fresh")):
        session.send_command("ana", commands.StopGame)
        session.send_command("ana", commands.Rematch, same_deal)
        assert (spectator.table.deal, spectator.state.result) == (deal_kind, None)
        deals.append(spectator.state.view.products)
    assert deals[0] == deals[1] != deals[2]
    seqs = [
        message.seq for message in spectator.messages if isinstance(message, messages.StateMessage)
    ]
    assert seqs == sorted(set(seqs))
