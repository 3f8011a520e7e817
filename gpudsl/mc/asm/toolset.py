"""What reads instructions for one set of features."""

from __future__ import annotations

from functools import cached_property

from gpudsl.mc.codec.encoding import Memo
from gpudsl.mc.codec.forms import MachineTables
from gpudsl.mc.syntax.explain import Explainer
from gpudsl.mc.syntax.fast_path import FastPath
from gpudsl.mc.syntax.matcher import LineMatcher
from gpudsl.model.syntax_queries import all_texts


class Toolset:
    def __init__(self, machine: MachineTables, cpu: str) -> None:
        self.machine, self.matcher = machine, LineMatcher(machine)
        self.encode = FastPath(self.matcher).encode
        self.remembered = Memo(self.encode).__getitem__
        """As `encode`, for source in which the same lines come again and again."""
        self.explainer = Explainer(self.matcher, cpu)

    @cached_property
    def assigns_registers(self) -> bool:
        """Whether an instruction may be written as `r0 = ...`."""
        nodes = (node for opcode in self.matcher.spelt("") for node in opcode.scope.syntax)
        return any(text.strip().startswith("=") for node in nodes for text in all_texts(node))
