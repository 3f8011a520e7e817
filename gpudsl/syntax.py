"""Combinators for assembly syntax. Each one both parses and prints.

Wherever one takes a `Spelling`, a string is a template (`"$dst, "`), an operand's `Bits` stand for
that operand as its kind spells it, and a tuple is several in a row.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal

from gpudsl.lang.bits import Bits, Field, expr_of, scatter
from gpudsl.lang.operands import Spelling
from gpudsl.lang.registers import Register
from gpudsl.lang.sites import fault
from gpudsl.lang.types import FloatType
from gpudsl.model import syntax as model
from gpudsl.model.encoding import Bundle, Clause, Trailer
from gpudsl.model.floats import FORMATS
from gpudsl.model.instructions import UsedWhen
from gpudsl.model.syntax import Constants, Dialect, Inline, Length, LiteralSlot, Relocation, Syntax

__all__ = [
    "Constants", "Dialect", "Inline", "Length", "LiteralSlot", "Relocation", "Rule", "Spelling",
    "assign", "bundle", "clause", "constant", "decimal", "flag", "group", "literal_when", "names",
    "number", "one_of", "register", "require", "scientific", "seq", "used_when", "when",
]  # fmt: skip

Rule = model.Require | Bundle | Clause | Trailer | UsedWhen
"""What an instruction's method `rules` returns a list of."""


def _operand(bits: Bits) -> str:
    if not isinstance(bits.expr, str):
        raise fault("asm-place", f"a whole operand is needed here, not {bits}")
    return bits.expr


def _place(bits: Bits) -> model.Place:
    try:
        if bits.width:
            return scatter(bits.expr, 0, bits.width)[1]
    except ValueError:
        pass
    raise fault("asm-place", f"{bits} cannot be parsed into", "use an operand or slices of one")


def seq(*items: Spelling) -> Syntax:
    """The items in a row."""
    found: list[Syntax] = []
    for item in items:
        if isinstance(item, str):
            found.append(model.Text(item))
        elif isinstance(item, Bits):
            absent = isinstance(item.expr, int)
            found.append(model.Text("" if absent else f"${{{_operand(item)}}}"))
        elif isinstance(item, Syntax):
            found.append(item)
        elif isinstance(item, Sequence):
            found.append(seq(*item))
        else:
            raise fault("type-mismatch", f"{type(item).__name__} is not assembly syntax")
    return found[0] if len(found) == 1 else model.Seq(tuple(found))


def one_of(*items: Spelling) -> Syntax:
    """Prints the first alternative that can spell the value, and parses any."""
    return model.OneOf(tuple(map(seq, items)))


def group(
    *items: Spelling,
    lead: str = " ",
    separator: str = " ",
    also: Sequence[str] = (),
    always: Sequence[int] = (),
    nonempty: bool = False,
    defaults: Sequence[model.Assign] = (),
) -> Syntax:
    """Optional items in any order, each printed unless it holds its default: trailing modifiers.

    `also` lists more separators to accept, and `always` the indexes of items that always print.
    With `nonempty`, one must be written. `defaults` are `assign`s for what is left unwritten.
    """
    spelled = tuple(map(seq, items))
    return model.Group(
        spelled, lead, separator, tuple(also), tuple(always), nonempty, tuple(defaults)
    )


def number(
    bits: Bits,
    low: int | None = None,
    high: int | None = None,
    *,
    signed: bool | None = None,
    bias: int = 0,
    scale: int = 1,
    radix: Literal[2, 10, 16] = 10,
    prefix: str | None = None,
    digits: int = 0,
    upper: bool = False,
    pc_relative: int | None = None,
    from_start: bool = False,
    address: bool = False,
    plain: bool = False,
    rounds: type[FloatType] | None = None,
    saturates: bool = False,
) -> model.Number:
    """An integer, written as `bits * scale + bias`; by default in the operand's own range.

    With `pc_relative`, a label stands for its distance from the end of the instruction, in units
    of that many bytes; with `from_start`, from its start. With `address`, the target is written as
    its address and not as that distance.

    With `plain`, the parser takes no expression, so `0-32` can be two numbers. With `rounds`, it
    also takes a float, as the bits of that type. With `saturates`, it takes a number out of range
    as the highest.
    """
    if (from_start or address) and not pc_relative:
        message = f"`{'from_start' if from_start else 'address'}` is for a branch's distance"
        raise fault("asm-place", message, "give its unit in bytes, as in `pc_relative=4`")
    half = 1 << bits.width >> 1
    least, most = bits.bounds or ((-half, half - 1) if signed else (0, (1 << bits.width) - 1))
    low = least * scale + bias if low is None else low
    high = most * scale + bias if high is None else high
    return model.Number(
        _place(bits),
        low,
        high,
        signed=low < bias if signed is None else signed,
        bias=bias,
        scale=scale,
        radix=radix,
        prefix={2: "0b", 10: "", 16: "0x"}[radix] if prefix is None else prefix,
        digits=digits,
        upper=upper,
        pc_relative=pc_relative,
        plain=plain,
        saturates=saturates,
        rounds=rounds.__name__ if rounds else "",
        from_start=from_start,
        address=address,
    )


def decimal(bits: Bits, float_type: type[FloatType] | None = None) -> Syntax:
    """A float, as the shortest decimal that reads back to the same bits: `1.5`, `1e-10`.

    Its type is by default the `f16`, `f32` or `f64` of that width. Infinities and NaNs print as
    their bits in hexadecimal, and any value may be written so.
    """
    name = float_type.__name__ if float_type else f"f{bits.width}"
    if name not in FORMATS or FORMATS[name].bits != bits.width:
        hint = "for a float's high bits, `concat` them with zeros"
        raise fault(
            "asm-place", f"{bits.width} bits are no {name if float_type else 'float'}", hint
        )
    place, most = _place(bits), (1 << bits.width) - 1
    return model.Number(place, 0, most, radix=16, prefix="0x", rounds=name, decimal=True)


def scientific(bits: Bits) -> Syntax:
    """16, 32 or 64 bits as a float, in C's `%e`. After a `number` of the same bits, a remark."""
    if bits.width not in (16, 32, 64):
        raise fault("asm-place", f"a float has 16, 32 or 64 bits, not {bits.width}")
    return model.Number(_place(bits), 0, (1 << bits.width) - 1, float_type=f"f{bits.width}")


def names(bits: Bits, spellings: Mapping[int, str | Sequence[str]] | Sequence[str]) -> Syntax:
    """A spelling for each value, counting from 0 in a list. Those after the first are aliases."""
    pairs = spellings.items() if isinstance(spellings, Mapping) else enumerate(spellings)
    found = [
        model.Name(value, text)
        for value, texts in pairs
        for text in ([texts] if isinstance(texts, str) else texts)
    ]
    if isinstance(bits.expr, int):  # an absent operand
        return model.Text(next((name.text for name in found if name.value == bits.expr), ""))
    return model.Names(_place(bits), tuple(found))


def flag(bits: Bits, text: str, *aliases: str) -> Syntax:
    """`text` where the bit is set, and nothing where it is clear."""
    return names(bits, {1: (text, *aliases), 0: ""})


def assign(bits: Bits, value: int) -> model.Assign:
    """No text: the alternative that holds it is the one for `bits == value`."""
    return model.Assign(_place(bits), value)


def register(operand: Bits, bits: Field | None = None) -> Syntax:
    """A register of the operand's class, of `bits` bits where the class has several sizes."""
    return model.RegisterName(_operand(operand), None if bits is None else expr_of(bits))


def constant(operand: Bits, *, folds: bool = False) -> Syntax:
    """A number that the operand's `Constants` can hold.

    With `folds`, the parser also takes it under the dialect's `negate` and `absolute`.
    """
    return model.Constant(_operand(operand), folds)


def require(condition: Field, message: str) -> model.Require:
    """A condition across operands, and what to say when it fails.

    In syntax it also chooses what prints and decodes. In `rules` it binds assembler and selector.
    """
    return model.Require(expr_of(condition), message)


def when(condition: Bits, then: Spelling, otherwise: Spelling, message: str) -> Syntax:
    """One spelling or the other, by a condition across operands. `message` explains a mismatch."""
    return one_of(
        (then, require(condition, message)), (otherwise, require(condition == 0, message))
    )


def bundle(*, last: Field, data: str, needs: Field = 0) -> Bundle:
    """For `rules`: the instruction issues in a group, which ends where `last` holds.

    After the group come words of the decoding space `data`, as many as any member `needs`.
    """
    return Bundle(expr_of(last), data, expr_of(needs))


def clause(space: str, *, start: Field, size: Field) -> Clause:
    """For `rules`: `size` bytes from byte `start` of the program decode in another space."""
    return Clause(space, expr_of(start), expr_of(size))


def literal_when(operand: Bits, condition: Field) -> Trailer:
    """For `rules`: an operand that is always a literal takes up bytes only under this condition."""
    return Trailer(expr_of(condition), _operand(operand), 0)


def used_when(implicit: Register, condition: Field) -> UsedWhen:
    """For `rules`: a register among its `uses` is read only under this condition."""
    return UsedWhen(implicit._name, expr_of(condition))
