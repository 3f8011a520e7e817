"""A form's encoding, compiled: from a state to bytes, and from bytes to a state.

A *word* is an instruction's bytes read little-endian, whatever the target's byte order, with each
trailer at a place of its own after them, as if all were present.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, reduce
from operator import or_
from typing import TypeAlias, TypeVar

from gpudsl.mc.codec.forms import FormScope
from gpudsl.mc.codec.state import BitMap, Run, State, compile_function, ones
from gpudsl.model.cases import packing, round_trips, unpacking
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import Expr, Op, fields_of, to_python
from gpudsl.model.syntax import Piece, Require

MAX_ENTRIES = 1 << 14
"""How many values of one operand a table remembers."""

Key = TypeVar("Key")
Entry = TypeVar("Entry")


class Memo(dict[Key, Entry]):
    """Something about each value of one operand or modifier, filled in as they are met."""

    def __init__(self, compute: Callable[[Key], Entry]) -> None:
        self.compute = compute

    def __missing__(self, key: Key) -> Entry:
        entry = self.compute(key)
        if len(self) < MAX_ENTRIES:
            self[key] = entry
        return entry


Encode: TypeAlias = Callable[[State, int], bytes | None]
Frame: TypeAlias = Callable[[int], tuple[int, int]]


class Codec:
    def __init__(self, scope: FormScope, encoding: Encoding) -> None:
        self.scope, self.encoding = scope, encoding
        self.size = self.longest = encoding.size
        self.structured = bool(encoding.bundle or encoding.clause)
        runs = self._runs(encoding.pieces, 0, encoding.size)
        self._head = BitMap(runs)
        self._trailers: list[tuple[Expr, int, BitMap]] = []
        for trailer in encoding.trailers:
            pieces = [Piece(trailer.field, 0, 8 * trailer.size)]
            self._trailers.append(
                (trailer.when, trailer.size, BitMap(self._runs(pieces, 0, trailer.size)))
            )
            runs += self._runs(pieces, self.longest, trailer.size)
            self.longest += trailer.size
        self.bits = BitMap(runs)
        self.packed = {choice.field: packing(choice) for choice in encoding.cases}
        """The bits of each operand with cases, from the operands of the case that it has."""
        self.unpacked = {n: e for choice in encoding.cases for n, e in unpacking(choice).items()}
        """And those operands, from these bits."""
        self.implied, self.unheld = self._implied()

    def ordered(self, value: int) -> int:
        """A mask or value of the model, as a word."""
        if not self.scope.machine.dialect.big_endian:
            return value
        return int.from_bytes((value & ones(8 * self.size)).to_bytes(self.size, "big"), "little")

    def _runs(self, pieces: Iterable[Piece], start: int, size: int) -> list[Run]:
        """The runs of a layout of `size` bytes, which lies at byte `start` of the word."""
        runs = self.scope.bits(pieces).runs
        if self.scope.machine.dialect.big_endian:
            runs = tuple(part for run in runs for part in _swap_bytes(run, size))
        return [Run(offset, width, at + 8 * start, invert) for offset, width, at, invert in runs]

    def _implied(self) -> tuple[State, int]:
        """What the bits that no piece holds decode as, and those of them that text could change."""
        scope, state, free = self.scope, 0, 0
        stated = dict(self.encoding.implied)
        for name, slot in scope.slots.items():
            operand = scope.operands.get(name)
            if operand and operand.tied_to is not None or name in self.unpacked:
                continue
            if name in stated:
                state |= stated[name] << slot.offset & slot.mask
            elif not slot.mask & self.bits.mask:
                state |= scope.defaults & slot.mask
            free |= slot.mask
        return state & ~self.bits.mask, free & ~self.bits.mask

    def word(self, data: bytes) -> int:
        window = int.from_bytes(data, "little")
        return self.frame(window)[0] if len(self._trailers) > 1 and self.frame else window

    def read(self, data: bytes) -> State:
        return self.state(self.word(data))

    def state(self, word: int) -> State:
        return self.unpack(self.bits.scatter(word) | self.implied)

    def unused(self, word: int, value: int) -> int:
        """Where a word differs from its operands encoded again, as a mask of the model."""
        again = value | self._head.gather(self.pack(self.state(word)))
        return self.ordered((word ^ again) & ones(8 * self.size))

    @cached_property
    def unpack(self) -> Callable[[State], State]:
        """Works out the operands of cases, in a state that holds what a word does."""
        return self._storing(self.unpacked)

    @cached_property
    def pack(self) -> Callable[[State], State]:
        return self._storing(self.packed)

    def _storing(self, fields: Mapping[str, Expr]) -> Callable[[State], State]:
        scope = self.scope
        stores = [(scope.function(expr), scope.slot(name).offset) for name, expr in fields.items()]
        kept = ~scope.mask(fields)

        def store(state: State) -> State:
            found = state & kept
            for value, offset in stores:
                found |= value(state) << offset
            return found

        return store

    @cached_property
    def conditions(self) -> list[Require]:
        """What the assembler demands of the fields: the form's rules and the layout's."""
        cases = (rule for choice in self.encoding.cases for rule in round_trips(choice))
        return [*self.scope.rules, *_agreements(self.encoding.pieces), *cases]

    @cached_property
    def encode(self) -> Encode:
        """From a whole state and the fixed bits. None where `refusal` has something to say."""
        scope = self.scope
        body = [f"if s & {self.unheld:#x} != {self.implied:#x}: return None"] * bool(self.unheld)
        for index in range(len(self.conditions)):
            body.append(f"if not rule{index}(s): return None")
        body += [f"w = v | {_gather(self._head)}", f"n = {self.size:d}"]
        for when, size, bits in self._trailers:
            condition = to_python(
                when, lambda name: scope.slot(name).source(), scope.machine.features
            )
            body.append(f"if {condition}: w |= ({_gather(bits)}) << 8 * n; n += {size:d}")
        rules = [scope.function(rule.condition) for rule in self.conditions]
        names = ", ".join(f"rule{index}" for index in range(len(rules)))
        lines = [f" {line}" for line in (*body, "return w.to_bytes(n, 'little')")]
        make = compile_function(names, "def encode(s, v):", *lines, "return encode")
        encode: Encode = make(*rules)
        pack = self.pack
        return (lambda state, value: encode(pack(state), value)) if self.packed else encode

    def refusal(self, state: State) -> tuple[str, str, list[str]]:
        """Why a state cannot be encoded: a code, a message and the fields concerned."""
        state = self.pack(state)
        for rule in self.conditions:
            if not self.scope.function(rule.condition)(state):
                return "asm-rule", rule.message, list(fields_of(rule.condition))
        wrong = (state ^ self.implied) & self.unheld
        name = next(name for name, slot in self.scope.slots.items() if slot.mask & wrong)
        name = next((c.operand for c in self.encoding.cases if c.field == name), name)
        return "asm-range", f"{self.encoding.name} cannot encode this value of `{name}`", [name]

    @cached_property
    def frame(self) -> Frame | None:
        """From the bytes that start an instruction to its word and size. None without trailers."""
        if not self._trailers:
            return None
        body, place = [f"w = x & {ones(8 * self.size):#x}", f"n = {self.size:d}"], self.size
        for when, size, _ in self._trailers:
            condition = to_python(when, self._field_source, self.scope.machine.features)
            moved = f"(x >> 8 * n & {ones(8 * size):#x}) << {8 * place:d}"
            body.append(f"if {condition}: w |= {moved}; n += {size:d}")
            place += size
        return compile_function("x", *body, "return w, n")

    @cached_property
    def framing(self) -> int:
        """The bits of a word that decide which trailers it has."""
        read = {name for when, _, _ in self._trailers for name in fields_of(when)}
        read.update(*(fields_of(self.unpacked[name]) for name in read & self.unpacked.keys()))
        return BitMap(_within(self.bits.runs, self.scope.mask(read))).covered

    def _field_source(self, name: str) -> str:
        """Python that reads a field from the word `w`."""
        if name in self.unpacked:
            return to_python(self.unpacked[name], self._field_source)
        slot = self.scope.slot(name)
        parts = [hex(slot.read(self.implied))]
        for run in self.bits.runs:
            if 0 <= (low := run.offset - slot.offset) < slot.bits:
                word = "~w" if run.invert else "w"
                parts.append(f"({word} >> {run.at:d} & {ones(run.width):#x}) << {low:d}")
        return f"({' | '.join(parts)})"

    def table(
        self, key: Hashable, mask: int, compute: Callable[[State], Entry]
    ) -> tuple[int, int, Memo[int, Entry]]:
        """`compute`, which reads only `mask` of a state, by the bits of a word that it needs.

        They come as a shift and a mask. Forms share the table if they give the same key and lay
        those bits out alike, wherever in the word they start.
        """
        scope, unpack = self.scope, self.unpack
        if cases := tuple(c for c in self.encoding.cases if scope.mask(unpacking(c)) & mask):
            key, mask, plain = (key, cases), mask | scope.mask(c.field for c in cases), compute
            compute = lambda state: plain(unpack(state))  # noqa: E731
        found, implied = _within(self.bits.runs, mask), self.implied & mask
        low = min((run.at for run in found), default=0)
        runs = tuple(Run(offset, width, at - low, invert) for offset, width, at, invert in found)

        def build() -> tuple[int, Memo[int, Entry]]:
            bits = BitMap(runs)
            scatter = bits.scatter
            if len(runs) == 1 and not runs[0].invert:  # the usual case, and the word is masked
                offset = runs[0].offset
                return bits.covered, Memo(lambda word: compute(word << offset | implied))
            return bits.covered, Memo(lambda word: compute(scatter(word) | implied))

        return low, *scope.machine.once((key, runs, implied), build)

    def repeats(self) -> tuple[int, Callable[[int], bool]] | None:
        """Where bits repeat others or lie above their field: a mask, and whether those agree."""
        head, pieces = self._head, self.encoding.pieces
        if sum(piece.width for piece in pieces) == head.mask.bit_count():
            return None
        wide = reduce(or_, (ones(piece.width) << piece.at for piece in pieces))
        return self.ordered(wide), lambda word: head.gather(head.scatter(word)) == word


def codec_of(scope: FormScope) -> Codec | None:
    encoding = scope.form.encoding
    return scope.machine.once(("codec", scope), Codec, scope, encoding) if encoding else None


def _gather(bits: BitMap) -> str:
    """Python for `bits.gather(s)`."""
    parts = (
        f"({'~' * run.invert}s >> {run.offset:d} & {ones(run.width):#x}) << {run.at:d}"
        for run in bits.runs
    )
    return " | ".join(parts) or "0"


def _agreements(pieces: Sequence[Piece]) -> Iterator[Require]:
    """Pieces that lie in the same bits of the word must hold the same."""

    def bits(piece: Piece, low: int, high: int) -> Expr:
        field: Expr = Op("not", (piece.field,)) if piece.invert else piece.field
        return Op("slice", (field, high - 1 - piece.at + piece.low, low - piece.at + piece.low))

    for index, b in enumerate(pieces):
        left = ones(b.width) << b.at  # each bit is compared with the first piece that lies there
        for a in pieces[:index]:
            if left & ones(a.width) << a.at:
                low, high = max(a.at, b.at), min(a.at + a.width, b.at + b.width)
                message = (
                    f"`{a.field}` and `{b.field}` share bits of the word, and disagree in them"
                )
                if a.field == b.field:
                    message = f"`{a.field}` is out of the range of this encoding"
                yield Require(Op("eq", (bits(a, low, high), bits(b, low, high))), message)
                left &= ~(ones(a.width) << a.at)


def _within(runs: Iterable[Run], mask: int) -> list[Run]:
    """The parts of these runs whose bits of the state are in `mask`."""
    parts = []
    for offset, whole, at, invert in runs:
        kept = mask >> offset & (1 << whole) - 1
        while kept:
            low = (kept & -kept).bit_length() - 1
            width = (~(kept >> low) & (kept >> low) + 1).bit_length() - 1
            parts.append(Run(offset + low, width, at + low, invert))
            kept &= ~ones(low + width)
    return parts


def _swap_bytes(run: Run, size: int) -> Iterator[Run]:
    done = 0
    while done < run.width:
        byte, bit = divmod(run.at + done, 8)
        width = min(8 - bit, run.width - done)
        yield Run(run.offset + done, width, 8 * (size - 1 - byte) + bit, run.invert)
        done += width
