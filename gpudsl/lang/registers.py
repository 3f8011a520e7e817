"""Registers and register classes."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

from gpudsl.lang.bits import Bits
from gpudsl.lang.definitions import Definition
from gpudsl.lang.features import Feature, Need
from gpudsl.lang.sites import fault
from gpudsl.lang.types import T, ValueType, type_name
from gpudsl.lang.values import Value, wrap
from gpudsl.model.registers import Allowance
from gpudsl.model.trees import Physical


@dataclass(frozen=True, eq=False)
class Register(Definition):
    """A physical register: its text and its code. TableGen's Register.

    VCC = Register("vcc", 106, parts=[VCC_LO, VCC_HI])
    A0 = Register("a0", {MATRIX_UNIT: 768}, bits=32)
    """

    asm: str
    code: int | Mapping[Feature, int | None] | Mapping[Need, int | None] | None = None
    """By feature, the first that a processor has applies; without one, it lacks the register.

    A `Generation` may add, remove or renumber it, and a tuple then follows its parts.
    """
    _: KW_ONLY
    bits: int = 0
    """Its size, by default that of its parts together."""
    parts: Sequence[Register] = ()
    """Its sub-registers, low end first."""
    aliases: Sequence[str] = ()
    name: str = ""
    """Its name in the tables, where neither its variable nor its text should give it."""
    allow: Sequence[Allowance] = ()

    def value(self, value_type: type[T]) -> Value[T]:
        """This register as an operand in a pattern's result, or as an operand's default."""
        held: Value[T] = wrap(Value, Physical(self.asm, type_name(value_type)))
        vars(held)["__register__"] = self
        return held


def registers(text: str, count: int, *, first_code: int = 0, bits: int = 32) -> list[Register]:
    """A file of numbered registers: `registers("v{}", 256, first_code=256)`."""
    if count > 1 and text.format(0) == text:
        raise fault(
            "register-name-dup", f"`{text}` has no place for the number", "write it as `{}`"
        )
    return [Register(text.format(n), first_code + n, bits=bits) for n in range(count)]


def tuples(
    text: str, file: Sequence[Register], size: int, *, align: int = 1, join: str | None = None
) -> list[Register]:
    """The runs of `size` registers that start at a multiple of `align`. TableGen's RegisterTuples.

    `text` takes the first and last index, as in `"v[{}:{}]"`. With `join` it takes the texts of all
    the members instead: `tuples("{}", R, 3, join="_")` starts with `r0_r1_r2`. A run has its first
    register's code.
    """
    if size < 1 or align < 1:
        raise fault("register-tuple", "a tuple's size and alignment must be at least 1")
    if join is not None and text.count("{}") != 1:
        raise fault("register-tuple", "with `join`, the text has one `{}`, for all the members")

    def spelt(first: int) -> str:
        if join is None:
            return text.format(first, first + size - 1)
        return text.replace("{}", join.join(part.asm for part in file[first : first + size]))

    return [
        Register(spelt(n), file[n].code, parts=file[n : n + size])
        for n in range(0, len(file) - size + 1, align)
    ]


@dataclass(frozen=True, eq=False)
class RegisterClass(Definition):
    """The registers that may hold some types. TableGen's RegisterClass.

    A class among the members makes this a union. One with no members has only virtual registers.

        VGPR_32 = RegisterClass([i32, f32], registers("v{}", 256), prefix="%v")
    """

    types: Sequence[type[ValueType]]
    members: Sequence[Register | RegisterClass] = ()
    _: KW_ONLY
    prefix: str = "%"
    """What the number of a virtual register follows in print."""
    recode: Callable[[Bits], Bits] | None = None
    """A register's code in this class from its own, where they differ."""
    copies_from: Sequence[RegisterClass] = ()
    """Other classes from which the selector may copy a value into this one."""
    description: str = ""
    allow: Sequence[Allowance] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.types, Sequence) or not isinstance(self.members, Sequence):
            hint = "as in `RegisterClass([i32], [R0, R1])`"
            raise fault("type-mismatch", "a class takes a list of types and one of registers", hint)
        for value_type in self.types:
            type_name(value_type)
