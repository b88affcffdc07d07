"""Python for a browser, as the gzipped parts that the client's `browser-host/parts.ts` reads."""

import gzip
import io
import json
import shutil
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

from lemontable._catalog import LANGUAGES
from scripts.bundle_hook import run_node
from scripts.editions import dependencies
from scripts.editions.build_context import ROOT, BuildContext

HERE, WEB = Path(__file__).parent, ROOT / "web"
PYODIDE = WEB / "node_modules/pyodide"

# These serve, store, compile or draw on a terminal. Every other dependency goes in.
SERVER_ONLY_DEPENDENCIES = """alembic filelock httptools ifaddr litestar numba pebble platformdirs
prometheus-client prompt-toolkit psutil rich segno sqlalchemy typer uvicorn uvloop websockets"""
EXCLUDED_PACKAGES = ("cli", "lab", "static", "_kernels", "adapters/server", "adapters/storage")
# NumPy publishes a Pyodide wheel from 2.6, and Numba holds constraints.txt below that.
VERSION_OVERRIDES = {"numpy": "2.6.0"}

_UNUSED_STANDARD = """_pyrepl/* pydoc* pdb.py doctest.py unittest/* xmlrpc/* wsgiref/* dbm/*
sqlite3/* multiprocessing/* imaplib.py mailbox.py smtplib.py ftplib.py optparse.py pickletools.py"""
_UNUSED_LIBRARIES = """*/tests/* *.pyi *.pxd *.h *.c *.a *_tests.*.so numpy/f2py/*
numpy/testing/* numpy/_pyinstaller/* numpy/random/_examples/* pytz/zoneinfo/* babel/messages/*
olefile/olefile2.py"""


def build_python_parts(context: BuildContext) -> tuple[dict[str, bytes], str]:
    """The parts by name, and the licences of what is in them."""
    requirements = dependencies.read_requirements(excluded=SERVER_ONLY_DEPENDENCIES.split())
    constraints = dependencies.read_constraints(VERSION_OVERRIDES)
    build_scripts = [*HERE.glob("*.py"), PYODIDE / "package.json"]
    inputs = repr(
        [requirements, constraints, LANGUAGES, sorted(file.read_bytes() for file in build_scripts)]
    )
    cache_directory = context.get_cached_directory(
        "browser",
        inputs.encode(),
        partial(_build_third_party_parts, context, requirements, constraints),
    )
    parts = {file.stem: file.read_bytes() for file in sorted(cache_directory.glob("*.gz"))}
    licenses = _read_pyodide_licenses() + (cache_directory / "LICENSES.txt").read_text("utf-8")
    return parts | {"lemontable": _build_package_part(context)}, licenses


def compress_bytes(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def _build_third_party_parts(
    context: BuildContext, requirements: list[str], constraints: list[str], output_directory: Path
) -> None:
    work = context.create_directory()
    standard, libraries = work / "standard", work / "libraries"
    metadata = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    platform = f"pyemscripten_{metadata['abi_version']}_{metadata['arch']}"
    dependencies.install_for_platform(
        requirements, constraints, libraries, platform, metadata["python"]
    )
    (output_directory / "LICENSES.txt").write_text(
        dependencies.collect_licenses(libraries), "utf-8"
    )
    shutil.unpack_archive(PYODIDE / "python_stdlib.zip", standard)
    remove_files(standard, _UNUSED_STANDARD)
    remove_files(libraries, f"{_UNUSED_LIBRARIES} *.dist-info/[!M]*")
    remove_other_languages(libraries / "babel/locale-data")
    _precompile(work)
    numbers = _list_files(libraries / "numpy")
    parts = {
        "python": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "standard": _build_uncompressed_zip(standard),
        "libraries": _concatenate_files(libraries, sorted({*_list_files(libraries)} - {*numbers})),
        "numbers": _concatenate_files(libraries, numbers),
    }
    for name, data in parts.items():
        (output_directory / f"{name}.gz").write_bytes(compress_bytes(data))


def _build_package_part(context: BuildContext) -> bytes:
    work, package = context.create_directory(), ROOT / "src/lemontable"

    def get_ignored_names(directory: str, names: list[str]) -> Iterable[str]:
        excluded = [package / path for path in EXCLUDED_PACKAGES]
        return ["__pycache__", *(name for name in names if Path(directory, name) in excluded)]

    shutil.copytree(package, work / "lemontable", ignore=get_ignored_names)
    _precompile(work)
    return compress_bytes(_concatenate_files(work, _list_files(work)))


def _precompile(directory: Path) -> None:
    run_node(WEB, "run-python.mjs", str(HERE / "precompile.py"), str(directory))


def _list_files(directory: Path) -> list[Path]:
    return sorted(file for file in directory.rglob("*") if file.is_file())


def remove_files(directory: Path, patterns: str) -> None:
    for file in _list_files(directory):
        if any(
            fnmatch(file.relative_to(directory).as_posix(), pattern) for pattern in patterns.split()
        ):
            file.unlink()


def remove_other_languages(locale_data: Path) -> None:
    tags = {tag.replace("-", "_") for tag in LANGUAGES}
    supported_locales = {"root", *tags, *(tag.partition("_")[0] for tag in tags)}
    for file in locale_data.glob("*.dat"):
        if file.stem not in supported_locales:
            file.unlink()


def _concatenate_files(root: Path, files: list[Path]) -> bytes:
    """A line of JSON with each file's name and size, and then their bytes."""
    sizes = {file.relative_to(root).as_posix(): file.stat().st_size for file in files}
    return b"".join([json.dumps(sizes).encode(), b"\n", *(file.read_bytes() for file in files)])


def _build_uncompressed_zip(root: Path) -> bytes:
    """Not compressed file by file, since it shrinks far more as a whole."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for file in _list_files(root):
            archive.writestr(zipfile.ZipInfo(file.relative_to(root).as_posix()), file.read_bytes())
    return data.getvalue()


def _read_pyodide_licenses() -> str:
    """Its npm package carries none."""
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    note, mozilla, python = (
        (HERE / "licences" / name).read_text("utf-8")
        for name in ("Pyodide.txt", "MPL-2.0.txt", "Python.txt")
    )
    pyodide = dependencies.format_section(f"Pyodide {version}", f"{note}\n{mozilla}")
    return f"{pyodide}\n\n{dependencies.format_section('Python', python)}\n\n"
