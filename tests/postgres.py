"""A real PostgreSQL server on loopback, in a temporary directory."""

import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg

from tests.programs import find_free_port, require_program, wait_until


class PostgresCluster:
    """A context manager. `directory` must be accessible to the user `nobody`."""

    def __init__(self, directory=None):
        self._initdb, self._postgres = require_program("initdb"), require_program("postgres")
        self.directory = Path(tempfile.mkdtemp(prefix="lemontable-postgres-", dir=directory))
        self.port, self.password = find_free_port(), secrets.token_hex(8)
        self._names = (f"games{n}" for n in itertools.count())
        self._process_options = {"cwd": self.directory}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            shutil.chown(self.directory, "nobody")
            self._process_options |= {"user": "nobody", "group": 65534, "extra_groups": []}

    def __enter__(self):
        (self.directory / "password").write_text(self.password)
        login = ["--username=lemontable", "--pwfile=password", "--auth=scram-sha-256"]
        command = [self._initdb, "data", "--no-sync", "--encoding=UTF8", "--locale=C", *login]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._process_options)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self.directory)

    def start(self):
        listen_options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (self.directory / "log").open("a") as log:
            self.process = subprocess.Popen(
                [self._postgres, "-D", "data", *listen_options], stderr=log, **self._process_options
            )
        wait_until(self._is_ready)

    def stop(self, crash=False):
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait(60)

    def get_cpu_seconds(self):
        """Return the total over all of its processes, including those that have exited."""
        postmaster = psutil.Process(self.process.pid)
        return sum(sum(process.cpu_times()[:4]) for process in (postmaster, *postmaster.children()))

    def build_url(self, name, port=None):
        return f"postgresql://lemontable:{self.password}@127.0.0.1:{port or self.port}/{name}"

    def create_database(self, options=""):
        name = next(self._names)
        execute_sql(self.build_url("postgres"), f"CREATE DATABASE {name} {options}")
        return self.build_url(name)

    def _is_ready(self):
        assert self.process.poll() is None, (self.directory / "log").read_text()
        try:
            return execute_sql(self.build_url("postgres"), "SELECT 1")
        except psycopg.OperationalError:
            return False


def execute_sql(url, statement, *values):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else None
