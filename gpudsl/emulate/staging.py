"""The back end whose bits are numpy expressions that are yet to run. It folds what it can."""

from __future__ import annotations

from collections.abc import Sequence

from gpudsl.emulate import floats
from gpudsl.emulate.arrays import container
from gpudsl.model.floats import FORMATS
from gpudsl.model.types import width
from gpudsl.semantics.concrete import IntegerBackend
from gpudsl.semantics.interpreter import NoMeaning
from gpudsl.semantics.words import Backend, Comparison, Primitive, ScalarCall

WIDEST = 64
"""Of an array's element. A wider value is only ever parts side by side."""
_NUMBERS = IntegerBackend()
_SIGNS = {
    "add": "+", "sub": "-", "mul": "*", "udiv": "//", "urem": "%", "and": "&", "or": "|",
    "xor": "^", "shl": "<<", "srl": ">>", "eq": "==", "ult": "<", "slt": "<",
}  # fmt: skip


class Staged:
    """A constant, parts side by side, or Python `code` over other values."""

    __slots__ = ("args", "code", "is_fixed", "number", "origin", "parts", "size", "varies")

    def __init__(self, size: int, code: str = "", args: Sequence[Staged] = ()) -> None:
        self.size, self.code, self.args = size, code, tuple(args)
        self.number: int | None = None
        self.parts: tuple[Staged, ...] = ()
        self.origin: tuple[Staged, int] | None = None
        """The value of which it is a slice, and where it starts there."""
        self.varies: bool = any(arg.varies for arg in args)
        """Whether it may differ between the lanes of a wave."""
        self.is_fixed: bool = bool(args) and all(arg.is_fixed for arg in args)
        """Whether it is the same whenever the instruction runs."""


class ArrayBackend(Backend[Staged]):
    def __init__(self) -> None:
        self._made: dict[object, Staged] = {}
        self.objects: list[object] = []
        """What the code calls `k0`, `k1` and so on."""

    def refer(self, value: object) -> str:
        for number, each in enumerate(self.objects):
            if each is value:
                return f"k{number}"
        self.objects.append(value)
        return f"k{len(self.objects) - 1}"

    def make(self, size: int, code: str, *args: Staged) -> Staged:
        """`{0}` in the code is the first argument, and `{u}` the dtype of the result."""
        if size > WIDEST:
            raise NoMeaning(f"the emulator computes with at most {WIDEST} bits, not {size}")
        if (found := self._made.get(key := (size, code, *args))) is None:
            found = self._made[key] = Staged(size, code, [self.whole(arg) for arg in args])
        return found

    def whole(self, value: Staged) -> Staged:
        """As one array, where it is parts."""
        if not value.parts:
            return value
        size, low = value.size, 0
        found = self.constant(0, size)
        for part in value.parts:
            if part.number is None:
                is_alike = container(part.size) == container(size)
                wide = self.make(size, "{0}" if is_alike else "{0}.astype({u})", part)
                moved = (
                    self.make(size, "{0} << {1}", wide, self.constant(low, size)) if low else wide
                )
            else:
                moved = self.constant(part.number << low, size)
            found = self.binary("or", found, moved, size)
            low += part.size
        return found

    def constant(self, value: int, size: int) -> Staged:
        if (found := self._made.get(key := (size, value))) is None:
            found = self._made[key] = Staged(size)
            found.number, found.is_fixed = value, True
        return found

    def known(self, bits: Staged) -> int | None:
        return bits.number

    def slice(self, bits: Staged, low: int, size: int) -> Staged:
        if size == bits.size:
            return bits
        if bits.number is not None:
            return self.constant(bits.number >> low & (1 << size) - 1, size)
        if bits.origin:
            return self.slice(bits.origin[0], bits.origin[1] + low, size)
        if bits.parts:
            inside, at = [], 0
            for part in bits.parts:
                start, end = max(low, at), min(low + size, at + part.size)
                if start < end:
                    inside.append((self.slice(part, start - at, end - start), end - start))
                at += part.size
            return self.join(inside)
        moved = (
            self.make(bits.size, "{0} >> {1}", bits, self.constant(low, bits.size)) if low else bits
        )
        if size != container(size) or size == 1:
            mask = self.constant((1 << size) - 1, bits.size)
            moved = self.make(bits.size, "{0} & {1}", moved, mask)
        found = self.make(size, "{0}.astype({u}, copy=False)", moved)
        found.origin = bits, low
        return found

    def join(self, parts: Sequence[tuple[Staged, int]]) -> Staged:
        flat: list[Staged] = []
        for part in (inner for each, _ in parts for inner in each.parts or [each]):
            last = flat[-1] if flat else None
            if last and last.number is not None and part.number is not None:
                flat[-1] = self.constant(
                    part.number << last.size | last.number, last.size + part.size
                )
            elif (
                last and last.origin and part.origin == (last.origin[0], last.origin[1] + last.size)
            ):
                flat[-1] = self.slice(*last.origin, last.size + part.size)
            else:
                flat.append(part)
        if len(flat) == 1:
            return flat[0]
        if (found := self._made.get(key := tuple(flat))) is None:
            found = self._made[key] = Staged(sum(part.size for part in flat), "", flat)
            found.parts = key
        return found

    def resize(self, bits: Staged, size: int, to: int, is_signed: bool) -> Staged:
        if to <= size:
            return self.slice(bits, 0, to)
        if not is_signed:
            return self.join([(bits, size), (self.constant(0, to - size), to - size)])
        if bits.number is not None:
            return self.constant(_NUMBERS.resize(bits.number, size, to, True), to)
        if size > 1 and size == container(size) and to == container(to) <= WIDEST:
            return self.make(to, f"{{0}}.view(i{size}).astype({{u}})", bits)
        sign = self.constant(1 << size - 1, to)
        flipped = self.binary("xor", self.resize(bits, size, to, False), sign, to)
        return self.binary("sub", flipped, sign, to)

    def _simplified(self, op: Primitive, a: Staged, b: Staged, size: int) -> Staged | None:
        if a.number is not None and b.number is not None:
            return self.constant(_NUMBERS.binary(op, a.number, b.number, size), size)
        if a.number is not None and op in ("add", "mul", "and", "or", "xor"):
            a, b = b, a
        if b.number is None:
            return None
        ones = (1 << size) - 1
        if b.number == {"mul": 1, "and": ones, "udiv": 1}.get(op, 0 if op in _SIGNS else -1):
            return None if op == "urem" else a
        if (op, b.number) in (("and", 0), ("mul", 0), ("or", ones)):
            return b
        if op == "srl" and b.number < size and (a.parts or size > WIDEST):
            return self.resize(
                self.slice(a, b.number, size - b.number), size - b.number, size, False
            )
        if op == "shl" and size > WIDEST and b.number < size:
            kept = self.slice(a, 0, size - b.number)
            return self.join([(self.constant(0, b.number), b.number), (kept, kept.size)])
        return None

    def binary(self, op: Primitive, a: Staged, b: Staged, size: int) -> Staged:
        if found := self._simplified(op, a, b, size):
            return found
        if op in ("and", "or", "xor"):
            if size > WIDEST:
                pairs = zip(self.words(a), self.words(b), strict=True)
                return self.join([(self.binary(op, x, y, x.size), x.size) for x, y in pairs])
            return self.make(size, f"{{0}} {_SIGNS[op]} {{1}}", a, b)
        room, is_signed = max(8, container(size)), op in ("sra", "sdiv", "srem", "mulhs")
        if op in ("mulhu", "mulhs") and size != WIDEST:
            room = container(2 * size)
            wide = (self.resize(x, size, room, is_signed) for x in (a, b))
            return self.slice(self.binary("mul", next(wide), next(wide), room), size, size)
        if room != size:
            x, y = (
                self.resize(a, size, room, is_signed),
                self.resize(b, size, room, is_signed and op != "sra"),
            )
            return self.slice(self.binary(op, x, y, room), 0, size)
        first, second = (f"{{{n}}}.view(i{size})" for n in (0, 1))
        code = {
            "sra": f"({first} >> {second}).view({{u}})",
            "sdiv": f"signed_quotient({first}, {second}).view({{u}})",
            "srem": f"np.fmod({first}, {second}).view({{u}})",
            "mulhu": "high_product({0}, {1}, False)",
            "mulhs": "high_product({0}, {1}, True)",
        }
        return self.make(size, code.get(op) or f"{{0}} {_SIGNS[op]} {{1}}", a, b)

    def words(self, value: Staged, most: int = 32) -> list[Staged]:
        """It in pieces that an array can hold, low end first."""
        return [self.slice(value, n, min(most, value.size - n)) for n in range(0, value.size, most)]

    def compare(self, op: Comparison, a: Staged, b: Staged, size: int) -> Staged:
        if a.number is not None and b.number is not None:
            return self.constant(_NUMBERS.compare(op, a.number, b.number, size), 1)
        if op == "eq" and size > WIDEST:
            found = self.constant(1, 1)
            for x, y in zip(self.words(a), self.words(b), strict=True):
                found = self.binary("and", found, self.compare(op, x, y, x.size), 1)
            return found
        if op != "slt":
            return self.make(1, f"{{0}} {_SIGNS[op]} {{1}}", a, b)
        room = max(8, container(size))
        x, y = (self.resize(each, size, room, True) for each in (a, b))
        return self.make(1, f"{{0}}.view(i{room}) < {{1}}.view(i{room})", x, y)

    def select(self, condition: Staged, yes: Staged, no: Staged) -> Staged:
        if condition.number is not None or yes is no:
            return no if condition.number == 0 else yes
        if yes.size > WIDEST or yes.size > 32 and yes.parts and no.parts:
            pairs = zip(self.words(yes), self.words(no), strict=True)
            return self.join([(self.select(condition, x, y), x.size) for x, y in pairs])
        return self.make(yes.size, "blend({0}, {1}, {2})", condition, yes, no)

    def count_ones(self, bits: Staged) -> Staged:
        if bits.number is not None:
            return self.constant(bits.number.bit_count(), bits.size)
        return self.make(bits.size, "np.bitwise_count({0}).astype({u})", bits)

    def bit_length(self, bits: Staged) -> Staged:
        if bits.number is not None:
            return self.constant(bits.number.bit_length(), bits.size)
        return self.make(bits.size, "bit_length({0})", bits)

    def nan(self, type_name: str) -> Staged:
        return self.constant(FORMATS[type_name].quiet, width(type_name))

    def arithmetic(self, call: ScalarCall, args: Sequence[Staged]) -> Staged:
        # Where all are constants, one is made an array, since numpy's scalars have no shape.
        first = "rows({0})" if all(arg.number is not None for arg in args) else "{0}"
        listed = ", ".join([first, *(f"{{{n}}}" for n in range(1, len(args)))])
        return self.make(
            width(call.result), f"{self.refer(floats.arithmetic(call))}({listed})", *args
        )
