"""The skills that a question can test, and where two curricula ask for them.

The mapping is model-made: no teacher or curriculum body has reviewed it. A skill practises a part
of what its codes describe. Its id is stored with each attempt, and the catalogs word `skill-<id>`.
"""

from typing import Literal

from msgspec import Struct

type SkillId = Literal[
    "comparing",
    "adding",
    "subtracting",
    "multiplying",
    "percentages",
    "percent-change",
    "tables",
    "chance",
]


class Skill(Struct, frozen=True):
    id: SkillId
    bncc: tuple[str, ...]
    common_core: tuple[str, ...]


SKILLS = (
    Skill("comparing", ("EF05MA01",), ("4.NBT.A.2",)),
    Skill("adding", ("EF05MA07",), ("4.NBT.B.4", "4.MD.A.2")),
    Skill("subtracting", ("EF05MA07",), ("4.NBT.B.4", "4.MD.A.2")),
    Skill("multiplying", ("EF05MA08",), ("4.NBT.B.5", "4.MD.A.2")),
    Skill("percentages", ("EF05MA06", "EF06MA13"), ("6.RP.A.3c",)),
    Skill("percent-change", ("EF07MA02",), ("7.RP.A.3",)),
    Skill("tables", ("EF06MA32",), ("6.SP.B.5",)),
    Skill("chance", ("EF07MA34",), ("7.SP.C.6",)),
)
