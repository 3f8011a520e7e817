"""The few operations that a back end supplies, and `Word`, in which nodes are defined over them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, TypeAlias, TypeVar

B = TypeVar("B")

Primitive: TypeAlias = Literal[
    "add", "sub", "mul", "mulhu", "mulhs", "udiv", "urem", "sdiv", "srem",
    "and", "or", "xor", "shl", "srl", "sra",
]  # fmt: skip
Comparison: TypeAlias = Literal["eq", "ult", "slt"]


class ScalarCall(NamedTuple):
    """A standard node at scalar types."""

    node: str
    result: str
    operands: tuple[str, ...]
    token: str = ""
    """A condition or a type. Of a node that rounds: `up`, `down`, `zero`, or '' for nearest."""


class Backend(ABC, Generic[B]):
    """What bits are: Python's integers, or z3's terms. A truth value is one bit."""

    @abstractmethod
    def constant(self, value: int, size: int) -> B: ...

    @abstractmethod
    def known(self, bits: B) -> int | None:
        """The number that these bits are, if they are a constant."""

    @abstractmethod
    def slice(self, bits: B, low: int, size: int) -> B: ...

    @abstractmethod
    def join(self, parts: Sequence[tuple[B, int]]) -> B:
        """Parts with their sizes, low end first."""

    @abstractmethod
    def resize(self, bits: B, size: int, to: int, is_signed: bool) -> B: ...

    @abstractmethod
    def binary(self, op: Primitive, a: B, b: B, size: int) -> B:
        """A shift may be by any count. A division by zero may give anything."""

    @abstractmethod
    def compare(self, op: Comparison, a: B, b: B, size: int) -> B: ...

    @abstractmethod
    def select(self, condition: B, yes: B, no: B) -> B: ...

    @abstractmethod
    def count_ones(self, bits: B) -> B: ...

    @abstractmethod
    def bit_length(self, bits: B) -> B: ...

    @abstractmethod
    def nan(self, type_name: str) -> B:
        """The NaN that arithmetic yields."""

    @abstractmethod
    def arithmetic(self, call: ScalarCall, args: Sequence[B]) -> B:
        """A node whose result is a rounded float: see `gpudsl.semantics.float_nodes`."""


class Word(Generic[B]):
    """`size` bits, with operators that wrap. `>>` fills with zeros, and a number is a constant."""

    __slots__ = ("backend", "bits", "size")

    def __init__(self, backend: Backend[B], bits: B, size: int) -> None:
        self.backend, self.bits, self.size = backend, bits, size

    def like(self, other: Word[B] | int) -> Word[B]:
        """A number as a word of this size."""
        if isinstance(other, Word):
            return other
        bits = self.backend.constant(other & (1 << self.size) - 1, self.size)
        return Word(self.backend, bits, self.size)

    def apply(self, op: Primitive, other: Word[B] | int) -> Word[B]:
        bits = self.backend.binary(op, self.bits, self.like(other).bits, self.size)
        return Word(self.backend, bits, self.size)

    def _compare(self, op: Comparison, other: Word[B] | int) -> Word[B]:
        bit = self.backend.compare(op, self.bits, self.like(other).bits, self.size)
        return Word(self.backend, bit, 1)

    # fmt: off
    def __add__(self, other: Word[B] | int) -> Word[B]: return self.apply("add", other)
    def __sub__(self, other: Word[B] | int) -> Word[B]: return self.apply("sub", other)
    def __and__(self, other: Word[B] | int) -> Word[B]: return self.apply("and", other)
    def __or__(self, other: Word[B] | int) -> Word[B]: return self.apply("or", other)
    def __xor__(self, other: Word[B] | int) -> Word[B]: return self.apply("xor", other)
    def __lshift__(self, other: Word[B] | int) -> Word[B]: return self.apply("shl", other)
    def __rshift__(self, other: Word[B] | int) -> Word[B]: return self.apply("srl", other)
    def __invert__(self) -> Word[B]: return self ^ -1
    def __neg__(self) -> Word[B]: return self.like(0) - self
    def eq(self, other: Word[B] | int) -> Word[B]: return self._compare("eq", other)
    def ne(self, other: Word[B] | int) -> Word[B]: return ~self.eq(other)
    def ult(self, other: Word[B] | int) -> Word[B]: return self._compare("ult", other)
    def ugt(self, other: Word[B] | int) -> Word[B]: return self.like(other).ult(self)
    def slt(self, other: Word[B] | int) -> Word[B]: return self._compare("slt", other)
    # fmt: on

    @property
    def sign_bit(self) -> int:
        return 1 << self.size - 1

    @property
    def negative(self) -> Word[B]:
        return self.slt(0)

    def resized(self, size: int, is_signed: bool = False) -> Word[B]:
        return Word(self.backend, self.backend.resize(self.bits, self.size, size, is_signed), size)


def where(condition: Word[B], yes: Word[B], no: Word[B] | int) -> Word[B]:
    bits = yes.backend.select(condition.bits, yes.bits, yes.like(no).bits)
    return Word(yes.backend, bits, yes.size)
