"""Every release must open the database fixture of each schema version.

The JSON file next to each database lists its codes, tokens and expected results.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.programs import wait_until
from tests.released.fixture_files import FIXTURES, load_fixture
from tests.server_harness import Client, Server

EXPECTED = load_fixture("database-schema-1.json")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, schema, tmp_path):
    original = FIXTURES / f"database-schema-{schema}.db"
    path = Path(shutil.copy(original, tmp_path))
    if request.param == "sqlite":
        return path
    url = request.getfixturevalue("postgres_url")
    command = [sys.executable, "-m", "lemontable", "copy-db", url, f"--db={path}"]
    process = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert "Tables and classes: 3." in process.stdout, process.stderr
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], original.read_bytes())
    return url


@pytest.mark.long
@pytest.mark.parametrize("schema", [1])
def test_a_schema_1_database_loads(database, tmp_path):
    with Server(tmp_path, db=database, keep_days=0, keep_class_days=0) as server:
        for game in EXPECTED["finished"]:
            with server.connect(game["code"], game["token"]) as player:
                assert player.state["result"]["scores"] == game["scores"]
            bearer = {"authorization": f"Bearer {game['token']}"}
            record = server.http.get(f"api/tables/{game['code']}/record", headers=bearer).text
            assert [json.loads(line)["move"] for line in record.splitlines()[1:]] == game["moves"]

        with server.connect(EXPECTED["sealed"]["code"], EXPECTED["sealed"]["tokens"][0]) as ana:
            assert ana.state["view"]["stands"][1]["sealed"]
            ana.move("price 5 cups 5")
            assert ana.state["view"]["ledger"][0]["sales"][1]["plan"]["signs"] == [25]

        class_socket = server.get_socket_url(EXPECTED["class"]["code"], "classes")
        with Client(class_socket, EXPECTED["class"]["token"]) as teacher:
            board = teacher.last["board"]
        assert (board["phase"], len(board["tables"])) == ("over", 2)
        assert {pupil["name"] for pupil in board["pupils"]} == {"Zoë", "João", "Mei"}


@pytest.mark.parametrize("schema", [2])
def test_a_schema_2_database_loads_with_its_metadata(database, tmp_path):
    expected = load_fixture("database-schema-2.json")
    with Server(tmp_path, db=database) as server:

        def fetch(method, path, name):
            bearer = {"authorization": f"Bearer {expected[name]['token']}"}
            return server.http.request(method, path.format(expected[name]["code"]), headers=bearer)

        assert server.http.get(f"api/tables/{expected['expired']['code']}").status_code == 404
        with server.connect(expected["expired"]["code"], expected["expired"]["token"]) as ana:
            assert ana.state["view"]["day"] == 2

        def fetch_debrief():
            reply = fetch("GET", "api/classes/{}/debrief", "class").json()
            return reply.get("unstudied") == 0 and reply

        pupils = wait_until(fetch_debrief)["pupils"]
        assert {pupil["name"]: pupil["score"] for pupil in pupils} == expected["class"]["scores"]
        assert [marks["choices"] for pupil in pupils for marks in pupil["marks"]] == [1] * 4

        # The class's first entry is damaged, so only the metadata identifies its teacher.
        assert fetch("DELETE", "api/classes/{}", "damaged").status_code == 200
