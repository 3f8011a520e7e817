"""Groups of instructions, and the registers that they access, for tables of timing and hazards."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias, TypeVar, cast

from gpudsl.lang.attributes import AttributeValue, Flag
from gpudsl.lang.bits import Field
from gpudsl.lang.instructions import Instruction
from gpudsl.lang.multiclass import Multiclass
from gpudsl.lang.registers import Register, RegisterClass
from gpudsl.lang.sites import fault
from gpudsl.lang.terms import is_subclass
from gpudsl.model.pipeline import AccessMode

_Defined = TypeVar("_Defined", bound=Instruction | Multiclass)

GroupMember: TypeAlias = (
    "InstructionGroup | Instruction | Multiclass | type[Instruction] | type[Multiclass]"
    " | AttributeValue | Flag | str"
)
Among: TypeAlias = Register | RegisterClass | str
"""Registers, or an operand by its name."""


@dataclass(frozen=True, eq=False)
class InstructionGroup:
    """Some instructions, as `instructions` and `those` give them. `|`, `&` and `-` make more."""

    how: Literal["union", "both", "without", "those", "when", "flag"]
    of: tuple[Any, ...]

    def __or__(self, other: GroupMember) -> InstructionGroup:
        return instructions(self, other)

    def __and__(self, other: GroupMember) -> InstructionGroup:
        return InstructionGroup("both", (self, instructions(other)))

    def __sub__(self, other: GroupMember) -> InstructionGroup:
        return InstructionGroup("without", (self, instructions(other)))

    def when(self, condition: Callable[..., Field]) -> InstructionGroup:
        """Those that have the operands which `condition` asks for, where it holds of them.

        PARTIAL = SDWA.when(lambda dst_sel: dst_sel != DWORD)
        """
        return InstructionGroup("when", (self, condition))

    def reads(self, *among: Among) -> RegisterAccess:
        """The registers that they read: all, or those in these classes and operands."""
        return self._access("reads", among)

    def writes(self, *among: Among) -> RegisterAccess:
        """The registers that they write."""
        return self._access("writes", among)

    def touches(self, *among: Among) -> RegisterAccess:
        """The registers that they read or write."""
        return self._access("touches", among)

    def overwrites(self, *among: Among) -> RegisterAccess:
        """The registers that one of them both reads and writes."""
        return self._access("overwrites", among)

    def names(self, number: Callable[..., Field]) -> RegisterAccess:
        """Something that is no register, by a number below 256 that follows from the operands."""
        return RegisterAccess(self, "names", key=number)

    def _access(self, mode: AccessMode, among: tuple[Among, ...]) -> RegisterAccess:
        for each in among:
            if not isinstance(each, Register | RegisterClass | str):
                message = f"`{mode}` takes registers, classes and operands' names, not {each!r}"
                raise fault("type-mismatch", message)
        return RegisterAccess(self, mode, among)


@dataclass(frozen=True, eq=False)
class RegisterAccess:
    """Registers as a group reads or writes them, such as `VALU.writes(SGPR)`."""

    group: InstructionGroup
    mode: AccessMode
    among: tuple[Among, ...] = ()
    key: Callable[..., Field] | None = None
    mark: Marks | None = None

    def marked(self, mark: Marks) -> RegisterAccess:
        """Only the registers that bear a mark."""
        return replace(self, mark=mark)


@dataclass(frozen=True, eq=False)
class Marks:
    """An access that its registers remember, for a hazard of three instructions.

    The mark covers each member of `whole` that the access overlaps. It stays to the program's end,
    or `until_written` by a later instruction, whose write is then the only one that finds it.
    """

    access: RegisterAccess
    whole: RegisterClass | None = None
    until_written: bool = False


MAY_LOAD = InstructionGroup("flag", ("MayLoad",))
"""The instructions that may read memory."""
MAY_STORE = InstructionGroup("flag", ("MayStore",))
"""The instructions that may write memory."""


def instructions(*members: GroupMember) -> InstructionGroup:
    """The instructions of these classes, definitions and groups, or with these flags or attributes.

    A multiclass stands for all its members, and a string for those with that `schedule`.

        SLOW = instructions(Divide, SQRT, UNIT(Unit.TRANSCENDENTAL), Flag.Branch)
    """
    for each in members:
        kinds = InstructionGroup | Instruction | Multiclass | AttributeValue | Flag | str
        is_class = is_subclass(each, Instruction) or is_subclass(each, Multiclass)
        if not (isinstance(each, kinds) or is_class):
            hint = "give classes, definitions, flags, attributes' values or groups"
            raise fault("type-mismatch", f"{each!r} is no group of instructions", hint)
    if len(members) == 1 and isinstance(members[0], InstructionGroup):
        return members[0]
    return InstructionGroup("union", members)


def those(cls: type[_Defined], test: Callable[[_Defined], object]) -> InstructionGroup:
    """The instructions of a class or a multiclass whose fields pass a test.

    DOUBLES = those(Binary, lambda each: each.vt is f64)
    """
    return InstructionGroup("those", (instructions(cast("GroupMember", cls)), cls, test))
