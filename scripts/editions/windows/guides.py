"""The teachers' start guides, as pages that open with a double-click and print on one sheet."""

import base64
import html
import re

from markdown_it import MarkdownIt

from lemontable._catalog import LANGUAGES
from scripts.editions.build_context import ROOT

_GUIDE_DIRECTORY = ROOT / "docs/teachers/start"
_STYLE = """
:root { color-scheme: light dark; font: 1.1rem/1.45 system-ui, sans-serif }
body { max-width: 44rem; margin: 0 auto; padding: 0 1rem 2rem; overflow-wrap: anywhere }
h1 { border-bottom: 0.3rem solid #fc3 }
h2 { margin: 1.1em 0 0; font-size: 1.2rem }
p, ol, ul { margin: 0.4em 0 }
img { max-width: 100%; border-radius: 0.5rem }
@page { margin: 15mm }
@media print {
  :root { font-size: 9.5pt; line-height: 1.25 }
  body { max-width: none; padding: 0 }
  img { display: none }
}
"""


def render_pages() -> dict[str, str]:
    """By file name, which is each guide's own title."""
    return dict(map(_render_page, LANGUAGES))


def _to_data_url(picture: re.Match[str]) -> str:
    content = (_GUIDE_DIRECTORY / picture[0]).read_bytes()
    return f"data:image/jpeg;base64,{base64.b64encode(content).decode()}"


def _render_page(language: str) -> tuple[str, str]:
    text = (_GUIDE_DIRECTORY / f"{language}.md").read_text("utf-8")
    text = re.sub(r"(?<=\]\()[^)]+\.jpg", _to_data_url, text)
    title = text.partition("\n")[0].removeprefix("# ")
    return f"{title}.html", (
        f'<!doctype html>\n<html lang="{language}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width">\n'
        f"<title>Lemontable: {html.escape(title)}</title>\n<style>{_STYLE}</style>\n"
        f"<main>\n{MarkdownIt().render(text)}</main>\n"
    )
