"""Join a live table and play at random: python socket_bot.py http://127.0.0.1:8000/t/CODE"""

import json
import random
import sys
import time
import urllib.request
import uuid

from websockets.sync.client import connect

THINKING_SECONDS = 0.2


def play(link: str) -> None:
    table = link.replace("/t/", "/api/tables/")
    with urllib.request.urlopen(f"{table}/seats", json.dumps({"name": "Robo"}).encode()) as reply:
        token = json.load(reply)["token"]

    with connect(f"{table.replace('http', 'ws', 1)}/socket") as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        state, unanswered = json.loads(socket.recv()), False
        while state["result"] is None:
            if state["moves"] and not unanswered:
                time.sleep(THINKING_SECONDS)
                move = random.choice(state["moves"])
                socket.send(json.dumps({"type": "move", "id": uuid.uuid4().hex, "move": move}))
                unanswered = True
            message = json.loads(socket.recv())
            if message["type"] == "ack":
                # The state that shows our move comes next.
                message, unanswered = json.loads(socket.recv()), False
            if message["type"] == "refused":
                unanswered = False
            else:
                state = message
        print(f"Seat {state['seat']} scored {state['result']['scores'][state['seat']]}.")


if __name__ == "__main__":
    play(sys.argv[1])
