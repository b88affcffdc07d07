"""A change to the route table that the client has not followed fails the client's type check."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from scripts.bundle_hook import run_node
from scripts.generate_types import WEB_DIRECTORY, generate_files, write_files

RESPONSES, REQUESTS = "src/api/wire.generated.ts", "src/api/requests.generated.ts"

# In each generated file's schema, a string and its replacement.
RENAMES = [
    (RESPONSES, '"take_home"', '"renamed_field"'),
    (RESPONSES, '"POST /api/stop"', '"POST /api/renamed-path"'),
    (REQUESTS, '"POST /api/stop"', '"POST /api/renamed-path"'),
    (REQUESTS, '"text"', '"renamed_body_field"'),
]


@pytest.mark.long
def test_a_renamed_field_or_path_fails_tsc(tmp_path: Path, capfd: pytest.CaptureFixture[str]):
    shutil.copytree(WEB_DIRECTORY / "src", tmp_path / "src")
    for name in ("package.json", "tsconfig.json"):
        shutil.copy(WEB_DIRECTORY / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(WEB_DIRECTORY / "node_modules")
    files = dict(generate_files())
    for path, old, new in RENAMES:
        files[path] = json.loads(json.dumps(files[path]).replace(old, new))
    write_files({str(tmp_path / path): files[path] for path in (RESPONSES, REQUESTS)})

    with pytest.raises(subprocess.CalledProcessError):
        run_node(tmp_path, "node_modules/typescript/bin/tsc")

    errors = capfd.readouterr().out
    assert "Property 'take_home' does not exist on type 'ServerInfo'" in errors
    assert """Argument of type '"POST /api/stop"' is not assignable""" in errors
    assert "'text' does not exist in type 'PackTextBody'" in errors
