"""How PTX writes an operand, and which operands of the description it may be."""

import re
from collections.abc import Mapping

from gpudsl import Model
from gpudsl.platform import (
    Const,
    MachineOperand,
    Operand,
    OperandReader,
    Virtual,
    Written,
    type_width,
)

from .module import NameScope
from .spellings import TYPE

WARP_SIZE = 32
SINK = "_"

_OPERAND = re.compile(
    r"(-?)0[fF]([\da-fA-F]{8})\b|(-?)0[dD]([\da-fA-F]{16})\b|(0[xX][\da-fA-F]{1,32}|[1-9]\d{0,40}|0)U\b"
    r"|([A-Za-z%$_][\w$]*(?:\.[xyzw]\b)?)",
    re.ASCII,
)
_RESIZED = 2
"""The cost of a register that is not as wide as the operand."""


class Registers:
    """The classes of a description's virtual registers, and its special registers."""

    def __init__(self, model: Model) -> None:
        self._by_prefix = {each.prefix: each for each in model.register_classes}
        self._by_type = {each.types[0]: each.name for each in reversed(model.register_classes)}
        self.special: Mapping[str, Virtual] = {
            each.asm: self.classed(Virtual(each.asm, f"i{each.bits}", ""))
            for each in model.registers
        }

    def classed(self, register: Virtual) -> Virtual:
        """In the class that has its prefix, if that is as wide, or else in the integers'."""
        own = self._by_prefix.get(register.name.rstrip("#0123456789"))
        if own and type_width(own.types[0]) == type_width(register.type):
            return Virtual(register.name, own.types[0], own.name)
        return Virtual(register.name, register.type, self._by_type.get(register.type, ""))


class PtxOperands(OperandReader):
    """Those of one statement, whose first word is `word`."""

    def __init__(self, registers: Registers, scope: NameScope, word: str) -> None:
        self._registers, self._scope = registers, scope
        self._root, *words = word.split(".")
        self._types = [found for each in words if (found := TYPE.fullmatch(each))]
        self._is_shared = any(each.startswith("shared") for each in words)
        self._addresses: set[str] = set()
        self.undeclared = ""

    def read(self, text: str, at: int) -> tuple[int, Written] | None:
        if not (found := _OPERAND.match(text, at)):
            return None
        end, name = found.end(), found[6]
        if found[2] or found[4]:
            bits = 32 if found[2] else 64
            negated = bool(found[1] or found[3]) << bits - 1
            return end, Const(f"f{bits}", int(found[2] or found[4], 16) ^ negated)
        if not name:
            return end, int(found[5], 0)
        if name in ("WARP_SZ", SINK):
            return end, WARP_SIZE if name != SINK else Virtual(SINK, "i64", "")
        value = self._scope.find(name) or self._registers.special.get(name)
        if value is None:
            self.undeclared = self.undeclared or name
            return None
        if text[max(at - 2, 0) : at].strip().endswith("["):
            self._addresses.add(value.name)
        return end, self._registers.classed(value) if isinstance(value, Virtual) else value

    def fit(self, operand: Operand, written: Written) -> tuple[int, MachineOperand] | None:
        bits, is_register = type_width(operand.type), operand.kind == "register"
        moved = is_register and self._root in ("ld", "ldu", "st") and "addr" not in operand.name
        if moved and self._types and bits < int(self._types[-1][2]):
            return None
        if not isinstance(written, Virtual) or not is_register:
            return super().fit(operand, written)
        if written.name == SINK:
            return 0, Virtual(SINK, operand.type, operand.register_class or "")
        own, is_result = type_width(written.type), operand.name.startswith("dst")
        if (moved or self._root == "cvt") and self._types:
            kind, size = self._types[0 if is_result else -1].groups()
            # No other spelling, and no narrower operand, extends the sign through the register.
            if is_result and kind == "s" and own > bits:
                return None
            if own != bits and own >= int(size) and "1" not in (str(own), str(bits)):
                return _RESIZED, written
        short_address = self._is_shared and written.name in self._addresses and own < bits == 64
        if short_address or (own > bits == 16 and written.name in self._registers.special):
            return _RESIZED, written
        return super().fit(operand, written)
