"""What the one file and the site share: the client, its Python, and the page that holds them."""

import base64
import html
import json
from dataclasses import dataclass

from lemontable.adapters.browser.static_responses import build_static_responses
from scripts.bundle_hook import run_node
from scripts.editions.browser_python import WEB, build_python_parts, compress_bytes
from scripts.editions.build_context import ROOT, BuildContext, hash_bytes
from scripts.editions.dependencies import format_section


@dataclass(frozen=True)
class BrowserBundle:
    """`scripts` are the bundles by name, and `parts` are gzipped."""

    template: str
    scripts: dict[str, str]
    style: str
    parts: dict[str, bytes]
    licenses: str

    def render_page(self, parts: str, head: str = "") -> str:
        """`parts` are the elements that hold or name them. Whatever is large comes last."""
        answers = json.dumps(build_static_responses(), ensure_ascii=False).replace("<", "\\u003c")
        body = (
            f'<script type="application/json" id="ready-answers">{answers}</script>\n'
            f"<script>{self.scripts['old-browser']}</script>\n"
            f"<script>{self.scripts['client']}</script>\n"
            f'<template id="licences">{html.escape(self.licenses)}</template>\n'
        )
        icon = base64.b64encode((WEB / "src/icon.svg").read_bytes()).decode()
        before, after = self.template.split("<!-- body -->")
        before = (
            before.replace("{build}", self.build)
            .replace("{icon}", f"data:image/svg+xml;base64,{icon}")
            .replace("<!-- head -->", f"{head}<style>{self.style}</style>")
        )
        return before + body + parts + after

    @property
    def build(self) -> str:
        """It differs whenever anything does."""
        texts = [self.template, self.scripts, self.style, self.licenses]
        return hash_bytes(repr([*texts, *map(hash_bytes, self.parts.values())]).encode())


def build_bundle(context: BuildContext) -> BrowserBundle:
    bundles = context.create_directory()
    run_node(WEB, "build-browser-host.mjs", str(bundles))
    scripts = {file.stem: file.read_text("utf-8") for file in sorted(bundles.glob("*.js"))}
    parts, licenses = build_python_parts(context)
    sections = [
        format_section("Lemontable", (ROOT / "LICENSE").read_text("utf-8")),
        format_section(
            "The browser client's libraries", (bundles / "LICENSES.txt").read_text("utf-8")
        ),
        licenses,
    ]
    parts["worker"] = compress_bytes(scripts.pop("python-worker").encode())
    template = (WEB / "src/app/browser-edition/page.html").read_text("utf-8")
    style = (bundles / "client.css").read_text("utf-8")
    return BrowserBundle(template, scripts, style, parts, "\n\n".join(sections))
