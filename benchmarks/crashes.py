"""The crash test at length: `python -m benchmarks.crashes`."""

import tempfile

from tests.adapters.server.crash_audit import crash_repeatedly
from tests.server_harness import Server

KILLS = 200

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, stall_seconds=0, bot_pace=0.05) as server,
    ):
        audited = crash_repeatedly(server, KILLS, seed=2)
    print(f"{KILLS} kills: each of {audited} acknowledged moves is in its record exactly once")
