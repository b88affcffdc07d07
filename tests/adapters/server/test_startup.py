"""Starting a second server, and the launcher that a double-click runs."""

import json
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from lemontable.adapters.server.instance import find_instance
from tests.programs import find_free_port, is_listening, wait_until
from tests.released.fixture_files import load_fixture
from tests.server_harness import create_operator_server

pytestmark = pytest.mark.long

LAUNCH_SCRIPT = """
import sys
from lemontable.cli import launcher
launcher.PORTS = {}
sys.exit(launcher.main())
"""


def test_a_second_serve_opens_the_first_unless_its_settings_differ(tmp_path):
    def serve_again(*extra_arguments):
        (tmp_path / "opened").unlink(missing_ok=True)
        return subprocess.run(
            [*command, *extra_arguments], env=server.env, capture_output=True, text=True
        )

    server = create_operator_server(tmp_path)
    command = server.build_command()
    with server:
        first, instance_file = server.get_operator_url(), tmp_path / "tables.db.running"
        assert instance_file.stat().st_mode & 0o777 == 0o600
        second = serve_again()
        assert (second.returncode, server.get_operator_url()) == (0, first)
        assert second.stdout == f"Lemontable is already running at {server.url}\n"
        other = serve_again("--public-url=https://games.example")
        assert other.returncode == 1 and "already using" in other.stderr
    assert not instance_file.exists()


def test_a_format_1_instance_file_finds_its_server_if_the_token_is_valid(tmp_path):
    database, instance_file = tmp_path / "other.db", tmp_path / "other.db.running"
    with create_operator_server(tmp_path) as server:
        stale = load_fixture("running-1.json") | {"port": urlsplit(server.url).port}
        instance_file.write_text(json.dumps(stale))
        assert find_instance(database) is None
        token = server.get_operator_url().partition("=")[2]
        instance_file.write_text(json.dumps(stale | {"token": token}))
        assert find_instance(database).operator_url == f"{stale['url']}#operator={token}"


class LauncherEnvironment:
    """Keeps its data in `directory`, logs each URL opened, and has its first port in use."""

    def __init__(self, directory, busy_port):
        self.directory, self.port = directory, find_free_port()
        self.data, self.ports = directory / "Área de João" / "lemontable", [busy_port, self.port]
        (browser_script := directory / "opener").write_text(
            f'#!/bin/sh\necho "$1" >> {directory}/links\n'
        )
        browser_script.chmod(0o755)
        self.env = {"XDG_DATA_HOME": str(self.data.parent), "BROWSER": str(browser_script)}

    def launch(self, *arguments):
        command = [sys.executable, "-c", LAUNCH_SCRIPT.format(self.ports), *arguments]
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

    def read_opened_urls(self):
        return (self.directory / "links").read_text().split()

    def find_servers(self):
        processes = psutil.process_iter(["cwd", "cmdline"])
        return [
            p for p in processes if p.info["cwd"] == str(self.data) and "serve" in p.info["cmdline"]
        ]


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        launcher = LauncherEnvironment(tmp_path, other_program.getsockname()[1])
        for name, value in {**launcher.env, "LC_ALL": "pt_BR.UTF-8", "PYTHONUTF8": "1"}.items():
            monkeypatch.setenv(name, value)
        yield launcher
    for server in launcher.find_servers():
        server.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="it sets XDG_DATA_HOME")
class TestTheLauncher:
    def test_two_launches_share_one_server_and_a_later_launch_recovers_from_a_kill(self, launcher):
        (file := launcher.directory / "lemontable.html").write_text("<p>Limão")
        processes = [launcher.launch(f"--take-home={file}") for _ in range(2)]
        assert [process.wait(120) for process in processes] == [0, 0]
        first, second = launcher.read_opened_urls()
        assert first == second and urlsplit(first).port == launcher.port
        with httpx.Client(base_url=first.partition("#")[0], trust_env=False) as http:
            assert http.get("lemontable.html").text == "<p>Limão"
            table = {"game": "lemon", "players": 2, "name": "Ana"}
            code = http.post("api/tables", json=table).json()["code"]

        [server] = launcher.find_servers()
        server.kill()
        wait_until(lambda: not is_listening(launcher.port))
        file.unlink()
        assert launcher.launch(f"--take-home={file}").wait(120) == 0
        url, _, token = launcher.read_opened_urls()[2].partition("#operator=")
        with httpx.Client(base_url=url, trust_env=False) as http:
            assert http.get(f"api/tables/{code}").status_code == 200
            assert http.get("lemontable.html").status_code == 404
            assert http.post("api/stop", headers={"authorization": f"Bearer {token}"}).is_success
        wait_until(lambda: not launcher.find_servers())
        assert token not in (launcher.data / "lemontable.log").read_text()

    def test_a_failure_is_reported_with_its_cause(self, launcher):
        launcher.data.mkdir(parents=True)
        (launcher.data / "lemontable.db").write_text("not a database, but a shopping list")
        process = launcher.launch()
        output = process.communicate(timeout=120)[0]
        assert process.returncode == 1
        assert "não conseguiu iniciar" in output and "lemontable.db is damaged" in output
