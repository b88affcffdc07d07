"""`lemontable-windows.zip`: the server, with a Python of its own, for a teacher's laptop."""

import shutil
from pathlib import Path

from scripts.editions import one_file
from scripts.editions.browser_bundle import build_bundle
from scripts.editions.build_context import BuildContext
from scripts.editions.windows import guides, program

NAME = "lemontable-windows.zip"
# Explorer hides the ending, so it cannot be plain "Lemontable" beside lemontable.html.
LAUNCHER = "Abrir - Open Lemontable.cmd"

MAX_BYTES = 100_000_000
# Explorer gives up at 260 characters, and the folder that it unzips into takes its share.
MAX_PATH_LENGTH = 130


def build(context: BuildContext, dist: Path) -> Path:
    # No folder around it all: Explorer makes one, from the zip's name.
    directory = context.create_directory()
    licenses = program.assemble_program(context, directory / "program")
    one_file.build(context, directory)
    # With a mark and its line ends, for an older Notepad.
    licenses = f"{context.run_once(build_bundle).licenses}\n\nIn the program folder:\n\n{licenses}"
    (directory / "LICENSES.txt").write_text(licenses, "utf-8-sig", newline="\r\n")
    script = Path(__file__).with_name("launcher.cmd").read_text("ascii")
    (directory / LAUNCHER).write_text(script, "ascii", newline="\r\n")
    for name, page in guides.render_pages().items():
        (directory / name).write_text(page, "utf-8")

    longest = max((str(file.relative_to(directory)) for file in directory.rglob("*")), key=len)
    if len(longest) > MAX_PATH_LENGTH:
        raise SystemExit(f"{longest} is over {MAX_PATH_LENGTH} characters.")
    zipped = Path(
        shutil.make_archive(str(context.create_directory() / "windows"), "zip", directory)
    )
    if (size := zipped.stat().st_size) > MAX_BYTES:
        raise SystemExit(f"{NAME} would be {size:,} bytes, over {MAX_BYTES:,}.")
    return Path(shutil.move(zipped, dist / NAME))
