"""The arithmetic between an operand's bits in a word, and the operands of its cases."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from gpudsl.model.encoding import Case, Cases
from gpudsl.model.expr import Expr, Op
from gpudsl.model.instructions import Operand
from gpudsl.model.syntax import Require


def in_its_case(operand: Operand) -> Expr:
    """Whether an operand counts, since its case is the chosen one or it belongs to none."""
    return 1 if operand.case is None else Op("eq", operand.case)


def unpacking(choice: Cases) -> dict[str, Expr]:
    """The number of the case and the operands of all cases, each from `choice.field` alone.

    The number is past the last case where none matches. Operands of other cases are 0.
    """
    chosen: Expr = len(choice.cases)
    numbered = sorted(enumerate(choice.cases), key=lambda pair: -_mask(pair[1]).bit_count())
    for number, case in reversed(numbered):
        matches = Op("eq", (Op("and", (choice.field, _mask(case))), int(case.value, 16)))
        chosen = Op("if", (matches, number, chosen))
    found = {choice.operand: chosen}
    for number, case in enumerate(choice.cases):
        for name in case.operands:
            found[name] = Op("if", (Op("eq", (chosen, number)), _operand(choice, case, name), 0))
    return found


def packing(choice: Cases) -> Expr:
    """`choice.field`, from the number of the case and its operands."""
    packed: Expr = 0
    for number, case in enumerate(choice.cases):
        moved = (_moved(p.field, p.low, p.width, p.at, p.invert) for p in case.encoding.pieces)
        bits = _union(int(case.value, 16), moved)
        packed = Op("if", (Op("eq", (choice.operand, number)), bits, packed))
    return packed


def round_trips(choice: Cases) -> Iterator[Require]:
    """What must hold once `choice.field` is packed, for it to decode as it was meant."""
    message = f"these bits of `{choice.operand}` would decode as another of its cases"
    yield Require(Op("eq", (unpacking(choice)[choice.operand], choice.operand)), message)
    for number, case in enumerate(choice.cases):
        for name in case.operands:
            kept = Op("eq", (_operand(choice, case, name), name))
            message = f"{case.encoding.name} cannot encode this value of `{name}`"
            yield Require(Op("or", (Op("ne", (choice.operand, number)), kept)), message)


def _mask(case: Case) -> int:
    return int(case.encoding.mask, 16)


def _operand(choice: Cases, case: Case, name: str) -> Expr:
    own = (piece for piece in case.encoding.pieces if piece.field == name)
    moved = (_moved(choice.field, p.at, p.width, p.low, p.invert) for p in own)
    return _union(dict(case.encoding.implied).get(name, 0), moved)


def _moved(field: str, low: int, width: int, to: int, invert: bool) -> Expr:
    bits = Op("slice", (Op("not", (field,)) if invert else field, low + width - 1, low))
    return Op("shl", (bits, to)) if to else bits


def _union(constant: int, parts: Iterable[Expr]) -> Expr:
    found: Expr = constant
    for part in parts:
        found = Op("or", (found, part)) if found else part
    return found
