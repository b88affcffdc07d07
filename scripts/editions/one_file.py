"""`lemontable.html`: the whole product in one file."""

import base64
from pathlib import Path

from scripts.editions.browser_bundle import build_bundle
from scripts.editions.build_context import BuildContext

# What e-mail will carry.
MAX_BYTES = 20_000_000


def build(context: BuildContext, dist: Path) -> Path:
    bundle = context.run_once(build_bundle)
    parts = "".join(
        f'<script type="application/gzip" data-part="{name}" data-size="{len(data)}">'
        f"{base64.b64encode(data).decode()}</script>\n"
        for name, data in bundle.parts.items()
    )
    page = bundle.render_page(parts).encode()
    if len(page) > MAX_BYTES:
        raise SystemExit(f"lemontable.html would be {len(page):,} bytes, over {MAX_BYTES:,}.")
    (dist / "LICENSES.txt").write_text(bundle.licenses, "utf-8")
    (file := dist / "lemontable.html").write_bytes(page)
    return file
