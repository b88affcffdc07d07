import os
import subprocess
import sys

import pytest
from filelock import FileLock

from scripts.editions.build_context import ROOT


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The file and the site, built once however many processes run the tests."""
    worker_directory = tmp_path_factory.getbasetemp()
    shared_directory = (
        worker_directory.parent if os.environ.get("PYTEST_XDIST_WORKER") else worker_directory
    )
    with FileLock(shared_directory / "dist.lock"):
        if not (shared_directory / "dist/site/icon.png").exists():
            release_command = [sys.executable, "-m", "scripts.editions", "file", "site"]
            subprocess.run(
                [*release_command, f"--into={shared_directory / 'dist'}"], cwd=ROOT, check=True
            )
    return shared_directory / "dist"


@pytest.fixture
def open_file(visit, dist):
    """A factory of visitors who have the single-file edition open, offline."""

    def create_visitor(*size, file=dist / "lemontable.html", init_script="", **settings):
        visitor = visit(*size, url=file.as_uri(), offline=True, **settings)
        visitor.context.add_init_script(init_script)
        visitor.page.goto(visitor.url)
        return visitor

    return create_visitor
