"""An instruction's `Inst` bits, as fixed bits and pieces of operands."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.ledger import Inexpressible
from gpudsl.importers.tablegen.operands import Listed, OperandList
from gpudsl.importers.tablegen.records import Complex, Dag, Value, VarBit, VarRef
from gpudsl.model.syntax import Piece

MAX_BITS = 4096


class InstBits(NamedTuple):
    size: int
    mask: int
    value: int
    pieces: tuple[Piece, ...]
    groups: tuple[Listed, ...]
    """The operands that it holds."""
    methods: tuple[str, ...]
    """The C++ encoders that a variable-length `Inst` names."""
    unplaced: tuple[str, ...]
    """Variables that it holds and that are no operand's name."""


def layout(
    record: records.TdInstructionEncoding, operands: OperandList, mirrored: bool
) -> InstBits | None:
    """None where no bit is set. `mirrored`: the target has `isLittleEndianEncoding`."""
    bits = tuple(_variable_length(record.Inst)) if isinstance(record.Inst, Dag) else record.Inst
    if not bits or all(bit is None for bit in bits):
        return None
    bits = bits[::-1] if mirrored else bits
    size = (len(bits) + 7) // 8
    if record.Size and record.Size > 0:
        size = min(size, record.Size)
    mask = value = 0
    runs: list[tuple[str, int, int, int]] = []
    for at, bit in enumerate(bits[: size * 8]):
        if isinstance(bit, int):
            mask |= 1 << at
            value |= (bit & 1) << at
        elif bit is not None:
            name = bit.printable if isinstance(bit, Complex) else bit.var
            index = bit.index if isinstance(bit, VarBit) else 0
            if not 0 <= index < MAX_BITS:
                raise Inexpressible(f"it holds an operand of more than {MAX_BITS} bits")
            if runs and runs[-1][0] == name:
                _, low, width, start = runs[-1]
                if (low + width, start + width) == (index, at):
                    runs[-1] = name, low, width + 1, start
                    continue
            runs.append((name, index, 1, at))

    pieces = []
    groups: dict[str, Listed] = {}
    unplaced: dict[str, None] = {}
    for name, low, width, at in runs:
        group = operands.named.get(name)
        if group is None:
            if name.isidentifier() and name not in record.fields:
                unplaced[name] = None
            continue
        groups[name] = group
        # A method packs a compound operand as it pleases. Without one, only the first part counts.
        if len(group.parts) == 1 or not group.encoders:
            pieces.append(Piece(group.parts[0].operand.name, low, width, at))
    methods = tuple(_encoders(record.Inst)) if isinstance(record.Inst, Dag) else ()
    held = tuple(groups.values())
    return InstBits(size, mask, value, tuple(pieces), held, methods, tuple(unplaced))


def _encoders(inst: Dag) -> Iterator[str]:
    for value in inst.values:
        if isinstance(value, Dag):
            yield from _encoders(value)
        elif inst.head == "encoder" and isinstance(value, str):
            yield value


def _variable_length(value: Value) -> Iterator[int | None | VarRef | VarBit | Complex]:
    """The bits of an `Inst` that is written as a dag, low end first."""
    if isinstance(value, int | VarBit | VarRef) or value is None:
        yield value
        return
    args: tuple[Value, ...]
    if isinstance(value, tuple):
        operator, args = "ascend", value
    elif isinstance(value, Dag) and value.head:
        operator, args = value.head, value.values
    else:
        raise Inexpressible("its `Inst` is not made of bits")
    match operator, args:
        case (("ascend" | "descend"), _):
            for arg in args if operator == "ascend" else reversed(args):
                yield from _variable_length(arg)
        case "operand", (str(name), int(width), *_) if width <= MAX_BITS:
            yield from (VarBit(name.lstrip("$"), index) for index in range(width))
        case "slice", (str(name), int(a), int(b), *_) if abs(a - b) < MAX_BITS:
            yield from (VarBit(name.lstrip("$"), n) for n in range(min(a, b), max(a, b) + 1))
        case _:
            raise Inexpressible("its `Inst` is not made of bits")
