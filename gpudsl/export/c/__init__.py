"""A C99 header and source with the descriptors, a decoder, a printer and an encoder.

The source is `target.c`, which interprets tables, with one target's tables put in.
"""

from __future__ import annotations

import re
from importlib import resources

from gpudsl.export.c.descriptors import declarations, descriptor_tables
from gpudsl.export.c.machine_code import MachineCode
from gpudsl.export.text import identifier, one_line
from gpudsl.model.target import Model


def files(model: Model) -> dict[str, str]:
    stem = identifier(model.name).lstrip("_").lower()
    stem = stem if stem[:1].isalpha() else f"target{stem}"
    code = MachineCode(model)
    parts = {
        "banner": f"The target {one_line(model.name)}, written by gpudsl.",
        "header": f"{stem}.h",
        "declarations": declarations(model, code, stem.upper()),
        "tables": descriptor_tables(model, code, stem) + code.tables.source(),
        "expressions": code.tables.expression_cases(),
    }

    def filled(name: str) -> str:
        """In one pass, so that nothing in an author's text is taken for a placeholder."""
        text = resources.files(__package__).joinpath(name).read_text(encoding="utf-8")
        names = {"target_": f"{stem}_", "TARGET_": f"{stem.upper()}_"}
        pattern = r"@(\w+)@|\b(target_|TARGET_)"
        return re.sub(pattern, lambda found: names.get(found[0]) or parts[found[1]], text)

    return {
        f"{stem}.h": filled("target.h"),
        f"{stem}.c": filled("target.c"),
        f"{stem}_example.c": filled("example.c"),
    }
