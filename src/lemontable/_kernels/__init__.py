"""What the games' compiled code shares. Importing any module in this package requires Numba."""

from importlib.util import find_spec

if find_spec("numba") is None:
    raise ModuleNotFoundError(
        "Batch and the PettingZoo environments need Numba, which is not installed because it has no"
        " wheel for this Python or this computer. The rest of Lemontable works without it,"
        " including lemontable.lab.gym.",
        name="numba",
    )
