"""Finds, starts and waits for external programs. `scripts/test` installs them where it can."""

import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

NGINX_CONF = Path(__file__).parents[1] / "deploy/nginx.conf"


def require_program(program):
    # Debian installs these outside PATH.
    directories = ["/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]
    path = shutil.which(program) or shutil.which(
        program, path=os.pathsep.join(map(str, directories))
    )
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return path


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(predicate, timeout=60):
    deadline = time.monotonic() + timeout
    while not (outcome := predicate()):
        assert time.monotonic() < deadline, f"the condition was not met within {timeout} s"
        time.sleep(0.05)
    return outcome


def is_listening(port, address="127.0.0.1"):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


@contextmanager
def run_process(command, port, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None
            yield process
        finally:
            process.terminate()


@contextmanager
def run_nginx(directory, upstream_ports, edit=str):
    """Run nginx with the shipped configuration, and yield its URL."""
    port = find_free_port()
    site = NGINX_CONF.read_text().replace("listen 80;", f"listen 127.0.0.1:{port};")
    # Not every machine has IPv6, even on loopback.
    site = site.replace("listen [::]:80;", "")
    [line] = re.findall(r"server 127\.0\.0\.1:8000.*", site)
    site = edit(site.replace(line, "".join(line.replace("8000", str(p)) for p in upstream_ports)))
    temp_path_types = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temp_paths = "".join(
        f"{path_type}_temp_path {directory}/{path_type};" for path_type in temp_path_types
    )
    (directory / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {directory}/nginx.pid;\n"
        "events { worker_connections 8192; }\n"
        f"http {{ access_log {directory}/access.log; {temp_paths}\n{site} }}"
    )
    command = [
        require_program("nginx"),
        "-e",
        directory / "error.log",
        "-c",
        directory / "nginx.conf",
    ]
    with run_process(command, port):
        yield f"http://127.0.0.1:{port}/games/"


def restore_sigint():
    """A process that a shell starts in the background inherits an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
