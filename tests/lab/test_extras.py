import importlib
import sys

import pytest


@pytest.mark.parametrize(("adapter", "package"), [("pettingzoo",) * 2, ("openspiel", "pyspiel")])
def test_a_missing_peer_gets_the_install_line(monkeypatch, adapter, package):
    monkeypatch.setitem(sys.modules, package, None)
    monkeypatch.delitem(sys.modules, f"lemontable.lab.{adapter}", raising=False)
    with pytest.raises(ImportError, match=rf'needs {package}.* pip install "\S*\[{adapter}\]"'):
        importlib.import_module(f"lemontable.lab.{adapter}")
