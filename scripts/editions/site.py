"""`site/`: the same as the one file, for any static host and under any path."""

import json
import shutil
from pathlib import Path

from scripts.editions.browser_bundle import BrowserBundle, build_bundle
from scripts.editions.browser_python import WEB
from scripts.editions.build_context import BuildContext, hash_bytes

BACKGROUND_COLOR = "#fff6d6"
MANIFEST = {
    "name": "Lemontable",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": BACKGROUND_COLOR,
    "theme_color": BACKGROUND_COLOR,
    "icons": [
        {"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": purpose}
        for purpose in ("any", "maskable")
    ],
}
HEAD = '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon.png">'


def build(context: BuildContext, dist: Path) -> Path:
    return write_site(context.run_once(build_bundle), dist / "site")


def write_site(bundle: BrowserBundle, site: Path) -> Path:
    shutil.rmtree(site, ignore_errors=True)
    site.mkdir()
    # Not .gz, which some hosts would unzip on the way.
    files = {name: f"{name}-{hash_bytes(data)}.bin" for name, data in bundle.parts.items()}
    elements = ""
    for name, data in bundle.parts.items():
        (site / files[name]).write_bytes(data)
        attributes = f'data-part="{name}" data-size="{len(data)}" data-file="{files[name]}"'
        elements += f"<template {attributes}></template>\n"
    worker = (WEB / "src/platform/browser-host/service-worker.js").read_text("utf-8")
    sizes = {files[name]: len(data) for name, data in bundle.parts.items()}
    constants = f'const BUILD = "{bundle.build}";\nconst PARTS = {json.dumps(sizes)};\n'
    texts = {
        "index.html": bundle.render_page(elements, HEAD),
        "service-worker.js": constants + worker,
        "manifest.json": json.dumps(MANIFEST, indent=2),
        "LICENSES.txt": bundle.licenses,
    }
    for name, text in texts.items():
        (site / name).write_text(text, "utf-8")
    shutil.copy(WEB / "src/app/browser-edition/icon.png", site)
    return site
