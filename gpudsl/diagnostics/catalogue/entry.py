"""One code, with an example that is a whole target once the prelude stands before it."""

from __future__ import annotations

import re
import textwrap
from importlib.resources import files
from typing import Literal, NamedTuple


class ErrorCode(NamedTuple):
    code: str
    summary: str
    example: str = ""
    """Each line starts with `-` (wrong example only), `+` (right one only) or a space."""
    found_by: Literal["loading", "rules", "mypy", "verify", "input"] = "loading"
    """Only what the `rules` find can be allowed: the rest leaves nothing to build."""
    inside: str = ""
    """Where the example is the body of an instruction class: that class's name."""
    severity: Literal["error", "warning"] = "error"
    """Of what the `rules` find."""

    @property
    def allowable(self) -> bool:
        if self.code == "behaviour-refuted":  # an instruction has no `approximate=` of its own
            return True
        return self.found_by == "rules" and not self.code.startswith("allowance-")

    def snippet(self, right: bool) -> str:
        lines = textwrap.dedent(self.example).strip("\n").splitlines()
        text = "".join(line[2:] + "\n" for line in lines if line[:1] != "+-"[right])
        if not (name := self.inside):
            return text
        body = textwrap.indent(text, "    ")
        return f"@instruction\nclass {name}(Instruction):\n{body}\n{name.upper()} = {name}()\n"

    def program(self, right: bool) -> str:
        """The example as a file that `gpudsl check` takes."""
        prelude = files("gpudsl.diagnostics.catalogue").joinpath("prelude.txt").read_text("utf-8")
        target = 'TARGET = Target("example", dialect=Dialect())\n'
        named = re.search(r"\bTARGET\b", self.example)
        return f"{prelude}\n\n{self.snippet(right)}" + ("" if named else f"\n{target}")
