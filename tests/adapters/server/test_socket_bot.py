import subprocess
import sys

import pytest


@pytest.mark.parametrize("exercises", [False, True])
def test_the_example_joins_a_live_table_and_plays_to_the_end(server, pytestconfig, exercises):
    """The example, like bots copied from it, treats every message but a reply as a state."""
    code, [token] = server.create_table("lemonade-stand", 2, options={"days": 3}, start=False)
    with server.connect(code, token) as host:
        assert host.request("configure", sums={"on": exercises})["type"] == "ack"
    command = [
        sys.executable,
        pytestconfig.rootpath / "examples/socket_bot.py",
        f"{server.url}t/{code}",
    ]
    with (
        server.connect(code, token, table=True) as ana,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot,
    ):
        try:
            ana.wait_for_message("table", lambda table: all(table["seats"]))
            ana.request("start")
            while not ana.wait_for_state(lambda state: state["moves"] or state["result"])["result"]:
                ana.move("price 5 cups 5")
            output = bot.communicate(timeout=30)[0]
        finally:
            bot.kill()
    assert output == f"Seat 1 scored {ana.state['result']['scores'][1]}.\n"
