"""A pretend Windows laptop, with the zip unpacked on it."""

import os
import shutil
import subprocess
from urllib.parse import urlsplit

import httpx

from scripts.editions.windows import LAUNCHER, conda
from tests.programs import is_listening, wait_until
from tests.server_harness import Server

# Any wheel that is written in Rust needs this, and Wine 8 lacks it. The other is RtlGenRandom.
RANDOM_BYTES = """
char SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
    return SystemFunction036(bytes, count);
}
"""


class Laptop:
    def __init__(self, folder):
        self.folder, self.drive = folder, folder / "wine/drive_c"
        self.env = {
            **os.environ,
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            # Wine's own C library lacks what NumPy needs. The rest stops it fetching add-ons.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8",
            "TZ": "America/Sao_Paulo",
            # Another Python's settings, which the folder's must ignore.
            "PYTHONHOME": "C:\\Python27",
        }
        for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"):
            self.env.pop(name, None)

    def __enter__(self):
        (browser := self.folder / "browser").write_text(
            f'#!/bin/sh\necho "$1" >> "{self.folder}/links"\n'
        )
        browser.chmod(0o755)
        (self.folder / "links").touch()
        conda.unpack_for_windows("ucrt", self.folder)
        self.run("wineboot", "--init")
        library = self.drive / "windows/system32/bcryptprimitives.dll"
        if not library.exists():
            build = ["x86_64-w64-mingw32-gcc", "-shared", "-o", library, "-xc", "-", "-ladvapi32"]
            subprocess.run(build, input=RANDOM_BYTES, text=True, check=True)
        self.run("winecfg", "-v", "win10")
        self.run("reg", "add", r"HKCU\Software\Wine\WineBrowser", "/v", "Browsers", "/d", browser)
        return self

    def __exit__(self, *_):
        subprocess.run(["wineserver", "--kill"], env=self.env)

    def run(self, *command, cwd=None, status=0):
        """What it printed. It is given a key press, for `pause`."""
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(["wine", *command], env=self.env, cwd=cwd, **streams) as process:
            os.write(process.stdin.fileno(), b"\n")
            process.wait(600)
            # Whatever it leaves running holds the pipe open.
            os.set_blocking(process.stdout.fileno(), False)
            printed = (process.stdout.read() or b"").decode(errors="replace")
        assert process.returncode == status, printed
        return printed

    def unzip(self, file, place):
        shutil.unpack_archive(file, folder := self.drive / place)
        # What Wine needs and Windows does not. Without _wmi, Python asks in another way.
        (folder / "program/_wmi.pyd").unlink()
        shutil.copy(self.folder / "ucrt/ucrtbase.dll", folder / "program")
        return folder

    def double_click(self, folder):
        """The server that the browser was sent to."""
        before = len(self._links())
        self.run("cmd", "/c", LAUNCHER, cwd=folder)
        return Opened(self.folder, *wait_until(lambda: self._links()[before:]))

    def _links(self):
        return (self.folder / "links").read_text().split()


class Opened(Server):
    def __init__(self, folder, link):
        super().__init__(folder)
        self.url, _, self.token = link.partition("#operator=")
        self.http = httpx.Client(base_url=self.url, timeout=180, trust_env=False)

    def stop(self):
        self.post("api/stop", self.token).raise_for_status()
        wait_until(lambda: not is_listening(urlsplit(self.url).port))
