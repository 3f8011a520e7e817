"""Labels, and branches that wait for a program to place theirs."""

from __future__ import annotations

from gpudsl.diagnostics import Diagnostic, Error, error
from gpudsl.mc import Inst
from gpudsl.mc.codec.operands import Argument
from gpudsl.mc.syntax.printer import Shown, printer
from gpudsl.model.syntax import Seq
from gpudsl.model.syntax_queries import numbers_in, with_mnemonic


class ProgramLabel:
    """A place in a `Program`, which makes it. Give it to a branch, and add it where it belongs."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return self.name


class Unplaced(Error):
    """A label is among a call's arguments, and has no number yet."""

    def __init__(self) -> None:
        super().__init__(Diagnostic("asm-operand", "a label can only be a branch's target"))


class LabelBranch(Inst, frozen=True, gc=False, kw_only=True):
    """A branch to a label. It has bytes only as part of a `Program`."""

    label: ProgramLabel

    def __bytes__(self) -> bytes:
        hint = "add it to a Program, and take the bytes of that"
        raise error("asm-symbol", f"the distance in `{self}` is not known yet", hint=hint)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LabelBranch) and (self.text, self.label) == (
            other.text,
            other.label,
        )

    def __hash__(self) -> int:
        return hash(self.text)

    def replace(self, **operands: Argument) -> Inst:
        changed = super().replace(**operands)
        return changed if _distance_of(self) in operands else branch_to(self.label, changed)


def branch_to(label: ProgramLabel, inst: Inst) -> LabelBranch:
    """`inst`, with the label in place of its distance."""
    opcode = inst._opcode
    state, shown = opcode.codec.read(inst._data), {_distance_of(inst): Shown(label.name, False)}
    text = printer(opcode.scope, Seq(opcode.scope.syntax))(state, shown) or ""
    return LabelBranch(
        opcode, inst._data, with_mnemonic(opcode.mnemonic, text).rstrip(), label=label
    )


def _distance_of(inst: Inst) -> str:
    numbers = numbers_in(Seq(inst._opcode.scope.syntax))
    return next((number.place[0].field for number in numbers if number.pc_relative), "")
