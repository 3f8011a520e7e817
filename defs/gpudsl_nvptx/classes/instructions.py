"""The classes of instructions that compute a value: `mnemonic d, a, b, c;`."""

import re
from collections.abc import Callable
from string import Template
from typing import ClassVar, Generic, TypeVar

from gpudsl import Effect, Flag, Instruction, T, U, Value, instruction

from ..glossary import describe
from .operands import Reg

# Each stands for one source, which is a `Reg[...]` or a `Lit[...]`.
A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")


@instruction
class PTX(Instruction):
    """Any PTX instruction."""

    # Registers stay virtual, so no pass after allocation may rename them.
    flags = (Flag.ExtraSrcRegAllocReq, Flag.ExtraDefRegAllocReq)

    remark: ClassVar[str] = ""
    """What its description says beyond its mnemonic."""

    def __post_init__(self) -> None:
        """Its mnemonic describes it, where the glossary knows that."""
        if self.description is None and isinstance(asm := getattr(self, "asm", None), str):
            mnemonic = Template(asm.split()[0].rstrip(";")).safe_substitute(vars(self))
            if text := describe(re.sub(r"\$[\w{}]+", "", mnemonic)):
                vars(self)["description"] = f"{text} {self.remark}".rstrip()


@instruction
class Op1(PTX, Generic[T, A]):
    """A result from one source."""

    mnemonic: str
    op: Callable[[A], Value[T]]
    asm = "$mnemonic $dst, $a;"

    def pattern(self, a: A) -> Reg[T]:
        return self.op(a)


@instruction
class Op2(PTX, Generic[T, A, B]):
    """A result from two sources."""

    mnemonic: str
    op: Callable[[A, B], Value[T]]
    asm = "$mnemonic $dst, $a, $b;"

    def pattern(self, a: A, b: B) -> Reg[T]:
        return self.op(a, b)


@instruction
class Op3(PTX, Generic[T, A, B, C]):
    """A result from three sources."""

    mnemonic: str
    op: Callable[[A, B, C], Value[T]]
    asm = "$mnemonic $dst, $a, $b, $c;"

    def pattern(self, a: A, b: B, c: C) -> Reg[T]:
        return self.op(a, b, c)


@instruction
class Op4(PTX, Generic[T, A, B, C, D]):
    """A result from four sources."""

    mnemonic: str
    op: Callable[[A, B, C, D], Value[T]]
    asm = "$mnemonic $dst, $a, $b, $c, $d;"

    def pattern(self, a: A, b: B, c: C, d: D) -> Reg[T]:
        return self.op(a, b, c, d)


@instruction
class Unary(PTX, Generic[T]):
    """A result from one register of the same type."""

    vt: type[T]
    mnemonic: str
    op: Callable[[Value[T]], Value[T]]
    asm = "$mnemonic $dst, $a;"

    def pattern(self, a: Reg[T]) -> Reg[T]:
        return self.op(a)


@instruction
class Convert(PTX, Generic[T, U]):
    """A value as another type."""

    to: type[T]
    source: type[U]
    mnemonic: str
    op: Callable[[type[T], Value[U]], Value[T]]
    asm = "$mnemonic $dst, $a;"

    def pattern(self, a: Reg[U]) -> Reg[T]:
        return self.op(self.to, a)


@instruction
class Op0(PTX, Generic[T]):
    """A result from no source."""

    vt: type[T]
    mnemonic: str
    op: Callable[[], Value[T]]
    asm = "$mnemonic $dst;"

    def pattern(self) -> Reg[T]:
        return self.op()


@instruction
class Act0(PTX):
    """An effect with no source."""

    mnemonic: str
    op: Callable[[], Effect]
    asm = "$mnemonic;"

    def pattern(self) -> Effect:
        return self.op()


@instruction
class Act1(PTX, Generic[A]):
    """An effect with one source."""

    mnemonic: str
    op: Callable[[A], Effect]
    asm = "$mnemonic $a;"

    def pattern(self, a: A) -> Effect:
        return self.op(a)


@instruction
class Act2(PTX, Generic[A, B]):
    """An effect with two sources."""

    mnemonic: str
    op: Callable[[A, B], Effect]
    asm = "$mnemonic $a, $b;"

    def pattern(self, a: A, b: B) -> Effect:
        return self.op(a, b)
