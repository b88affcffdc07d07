"""The `program` folder: Python, the libraries and Lemontable, compiled and in few files.

Explorer, a USB stick and an antivirus are all slow by the file rather than by the byte.
"""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from lemontable._catalog import LANGUAGES
from scripts.editions import dependencies
from scripts.editions.browser_python import remove_files, remove_other_languages
from scripts.editions.build_context import BuildContext
from scripts.editions.wheel import build_wheel
from scripts.editions.windows import conda

PYTHON = "3.14"

_STEM = f"python{PYTHON.replace('.', '')}"
# Windows 10 has its own ucrt, and nothing here draws a window or uses OpenMP.
_UNUSED_PACKAGES = ("ca-certificates", "python_abi", "tk", "tzdata", "ucrt", "vc", "vcomp14")
_BINARIES = ("python.exe", "python*.dll", "DLLs/*.pyd", "Library/bin/*.dll")
_UNUSED_BINARIES = "_test* *_test.pyd _tkinter.pyd libzstd.dll vcamp* vccorlib* concrt*"
_UNUSED_STANDARD = """*__pycache__/* ensurepip/* idlelib/* pydoc_data/* site-packages/* test/*
tkinter/* turtle* venv/*"""
# pytz keeps its few zones outside a region, and so stays a folder: a zip slows its import badly.
_UNUSED_LIBRARIES = """bin/* .lock */tests/* */testing/* *.pyi *.pyx *.pxd *.h *.c *.lib */py.typed
*_tests.*.pyd numpy/f2py/* numpy/_pyinstaller/* numpy/random/_examples/* share/*
*.dist-info/[!M]* olefile/olefile2.py tzdata* pytz/zoneinfo/*/*"""
# Their licences say that the source goes with them.
_WITH_SOURCE = ("certifi", "pebble")


def assemble_program(context: BuildContext, output_directory: Path) -> str:
    """Gives the licences of what is in it, but for Lemontable's own."""
    requirements, constraints = (
        dependencies.read_requirements(excluded=["numba"]),
        dependencies.read_constraints({}),
    )
    inputs = repr([requirements, constraints, LANGUAGES, Path(__file__).read_bytes()]).encode()
    cache_directory = context.get_cached_directory(
        "windows", inputs, partial(_build_third_party_files, context, requirements, constraints)
    )
    shutil.copytree(cache_directory / "program", output_directory)
    # Beside its source, which is how Alembic finds a migration.
    shutil.unpack_archive(context.run_once(build_wheel), output_directory / "ours", "zip")
    _compile_directory(context, output_directory / "ours")
    # With this file, Python ignores any other that the computer has, and its settings.
    path = [f"{_STEM}.zip", ".", "libraries.zip", "libraries", "ours"]
    (output_directory / f"{_STEM}._pth").write_text("\n".join(path) + "\n", "utf-8")
    return (cache_directory / "LICENSES.txt").read_text("utf-8")


def _build_third_party_files(
    context: BuildContext, requirements: list[str], constraints: list[str], cache_directory: Path
) -> None:
    (program := cache_directory / "program").mkdir()
    licenses = [
        *_install_python(context, program),
        _install_libraries(context, requirements, constraints, program),
    ]
    (cache_directory / "LICENSES.txt").write_text("\n\n".join(licenses), "utf-8")


def _install_python(context: BuildContext, program: Path) -> list[str]:
    packages, licenses = context.create_directory(), []
    for name, record in sorted(conda.unpack_for_windows(f"python={PYTHON}", packages).items()):
        if name in _UNUSED_PACKAGES:
            continue
        for file in (file for pattern in _BINARIES for file in (packages / name).glob(pattern)):
            shutil.copy(file, program)
        files = sorted((packages / name).glob("info/licenses/*"))
        texts = [
            f.read_text("utf-8", "replace") for f in files if f.suffix not in (".DOCX", ".RTF")
        ]
        text = "\n\n".join([f"License: {record.license}", *texts])
        licenses.append(dependencies.format_section(f"{name} {record.version}", text))
    remove_files(program, _UNUSED_BINARIES)
    standard = packages / "python/Lib"
    remove_files(standard, _UNUSED_STANDARD)
    _replace_with_bytecode(context, standard)
    shutil.make_archive(str(program / _STEM), "zip", standard)
    return licenses


def _install_libraries(
    context: BuildContext, requirements: list[str], constraints: list[str], program: Path
) -> str:
    libraries, zipped = program / "libraries", context.create_directory()
    (pins := context.create_directory() / "constraints.txt").write_text(
        "\n".join(constraints), "utf-8"
    )
    # Not pip, which would choose what this system needs rather than what Windows does.
    uv = [sys.executable, "-m", "uv", "pip", "install", "--quiet", f"--python={sys.executable}"]
    target_options = ["--python-platform=x86_64-pc-windows-msvc", f"--python-version={PYTHON}"]
    options = ["--only-binary=:all:", "--link-mode=copy", f"--constraints={pins}"]
    subprocess.run(
        [*uv, *target_options, *options, f"--target={libraries}", *requirements], check=True
    )
    licenses = dependencies.collect_licenses(libraries)
    remove_files(libraries, _UNUSED_LIBRARIES)
    remove_other_languages(libraries / "babel/locale-data")
    _replace_with_bytecode(context, libraries)
    for package in sorted(libraries.iterdir()):
        kinds = {file.suffix for file in (package, *package.rglob("*")) if file.is_file()}
        if kinds == {".pyc"}:
            shutil.move(package, zipped)
    shutil.make_archive(str(libraries), "zip", zipped)
    return licenses


def _replace_with_bytecode(context: BuildContext, directory: Path) -> None:
    _compile_directory(context, directory, "-b")
    for source in directory.rglob("*.py"):
        keep = source.relative_to(directory).parts[0] in _WITH_SOURCE
        (source.with_suffix(".pyc") if keep else source).unlink()
    _compile_directory(context, directory)
    for inner in sorted(directory.rglob("*"), reverse=True):
        if inner.is_dir() and not any(inner.iterdir()):
            inner.rmdir()


def _compile_directory(context: BuildContext, directory: Path, *options: str) -> None:
    """Unzipping changes a file's date, and the folder may be one that cannot be written to."""
    spec = f"python={PYTHON}"
    python = context.get_cached_directory(
        "compiler", spec.encode(), partial(conda.install_package, spec)
    )
    compile_all = [f"{python}/bin/python", "-I", "-Wignore", "-m", "compileall", "-q", *options]
    subprocess.run(
        [*compile_all, "--invalidation-mode=unchecked-hash", "-s", directory, directory], check=True
    )
