"""Run under Pyodide: turn each source below the working directory into its bytecode.

Compiling is most of the time that Python would take to start in a browser.
"""

import py_compile
from pathlib import Path

for source in Path().rglob("*.py"):
    # Lemontable keeps its assertions. Other people's docstrings are a quarter of their size.
    py_compile.compile(
        str(source),
        str(source.with_suffix(".pyc")),
        doraise=True,
        optimize=0 if source.parts[0] == "lemontable" else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
