"""Assembly syntax as a two-way grammar between text and an instruction's fields.

A field is an operand's bits as an unsigned number: a register's code, a constant's code, or an
immediate modulo 2**`Operand.bits`. The literal slot of `Constants` is one more field.

Parsing starts from the operands' defaults (without one, `Encoding.implied` or 0), and each leaf
stores into its place. Bits stored twice must agree. Printing reads the fields, and a leaf that
cannot spell its value does not *fit*. A word decodes only as an instruction whose syntax all fits.

Tools ask `syntax_queries` about syntax, and `syntax_cuts` cuts it into words or operands.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypeAlias

from gpudsl.model import compatibility
from gpudsl.model.expr import Expr
from gpudsl.model.record import Record


class Piece(Record, frozen=True):
    """`width` bits of a field from bit `low` up, lying at bit `at` of a word or a value."""

    field: str
    """The name of an operand, or of another field."""
    low: int
    """The lowest of the field's bits that it has."""
    width: int
    """How many bits it has."""
    at: int = 0
    """Where the lowest of them lies."""
    invert: bool = False
    """Whether they are stored inverted."""


Place: TypeAlias = tuple[Piece, ...]
"""A value gathered from the bits of fields."""


class Text(Record, frozen=True, tag_field="kind", tag="text"):
    """Printed as it is. The parser wants the same tokens, with any white space between."""

    text: str
    """The characters."""


class Mnemonic(Record, frozen=True, tag_field="kind", tag="mnemonic"):
    """Where the mnemonic stands, in a text that does not start with it."""


class Number(Record, frozen=True, tag_field="kind", tag="number"):
    """An integer expression from `low` to `high`, stored as (value - bias) / scale.

    It prints sign-extended if `signed`, and fits if what it would print is in range.
    """

    place: Place
    """The bits that hold it."""
    low: int
    """The least value that can be written."""
    high: int
    """The greatest value that can be written."""
    signed: bool = False
    """Whether the top bit of the place is a sign."""
    bias: int = 0
    """What is taken from the value before it is stored."""
    scale: int = 1
    """What the value is then divided by."""
    radix: Literal[2, 10, 16] = 10
    """The base in which it prints."""
    prefix: str = ""
    """Printed before the digits, after any minus sign: `0x`, or PTX's `0f`."""
    digits: int = 0
    """Pads with zeros to this many."""
    upper: bool = False
    """Whether hexadecimal digits print as capitals."""
    pc_relative: int | None = None
    """A label stands for its distance from the end of the instruction, in units this large."""
    plain: bool = False
    """The parser takes a bare integer or symbol and no expression, as in `0-32`."""
    saturates: bool = False
    """The parser takes a number out of range, and stores `high`."""
    rounds: str = ""
    """A float type, to whose bits the parser rounds a number written as a float.

    Where it prints in hexadecimal, an integer other than 0 must be written so too.
    """
    float_type: str = ""
    """With one, the bits are such a float, printed as C's `%e`; only `place` applies.

    Where the bits are already stored, the parser wants a number that prints as they do.
    """
    from_start: bool = False
    """`pc_relative` counts from the start of the instruction."""
    address: bool = False
    """In a program, it is written as the address to which `pc_relative` leads."""
    decimal: bool = False
    """Bits that are a finite number of the type `rounds` print as its shortest decimal.

    An integer that is not in hexadecimal is then that number too.
    """


class Name(Record, frozen=True):
    """A spelling of a value."""

    value: int
    """The number that it stands for."""
    text: str
    """May be empty, and may be several tokens."""


class Names(Record, frozen=True, tag_field="kind", tag="names"):
    """A spelling for each value. The first prints; later ones for the same value are aliases."""

    place: Place
    """The bits that hold the value."""
    names: tuple[Name, ...]
    """The spellings."""


class Assign(Record, frozen=True, tag_field="kind", tag="assign"):
    """No text: parsing stores `value`, and it fits only where the place holds it."""

    place: Place
    """The bits that it stores into."""
    value: int
    """What it stores."""


class RegisterName(Record, frozen=True, tag_field="kind", tag="register"):
    """A register of the operand's class; where `bits` is given, one of exactly that size.

    Of several with one code the first prints. The parser also takes a register as a range of its
    numbered parts (`r[4:5]`, `r[2+2]`) or as a list of them (`[r4,r5]`).
    """

    operand: str
    """The name of the operand."""
    bits: Expr | None = None
    """The register's width, from the instruction's fields."""


class Constant(Record, frozen=True, tag_field="kind", tag="constant"):
    """A number that the operand's `Constants` can hold."""

    operand: str
    """The name of the operand."""
    folds: bool = False
    """It may also stand under the dialect's `negate` and `absolute`, which change its sign."""


class Require(Record, frozen=True, tag_field="kind", tag="require"):
    """No text: it fits where `condition` holds of the whole instruction's fields.

    The condition may read fields that come later in the line. Where it fails, the parser tries the
    next alternative, and reports `message` if there is none.
    """

    condition: Expr
    """What must hold."""
    message: str
    """What the assembler says where it does not."""


class Seq(Record, frozen=True, tag_field="kind", tag="seq"):
    """Items, one after another."""

    items: tuple[Syntax, ...]
    """In the order of their text."""


class OneOf(Record, frozen=True, tag_field="kind", tag="one_of"):
    """Prints the first alternative that fits.

    It parses the first after which the rest of the enclosing `Seq`, or of the line, parses too.
    """

    items: tuple[Syntax, ...]
    """The alternatives, in the order in which they are tried."""


class Group(Record, frozen=True, tag_field="kind", tag="group"):
    """Optional items, parsed in any order and each at most once.

    An item prints unless all the bits that it stores hold their defaults, or it prints as ''.
    """

    items: tuple[Syntax, ...]
    """In the order in which they print."""
    lead: str = " "
    """Printed before the first item."""
    separator: str = " "
    """Printed between two items."""
    also: tuple[str, ...] = ()
    """More separators that the parser takes."""
    always: tuple[int, ...] = ()
    """The indexes of items that print even at their defaults."""
    nonempty: bool = False
    """One item at least must be written, and all of them print if all are at their defaults."""
    defaults: tuple[Assign, ...] = ()
    """What unwritten bits hold, where that is not the operand's default."""


Syntax: TypeAlias = (
    Text | Mnemonic | Number | Names | Assign | RegisterName | Constant | Require | Seq | OneOf
    | Group
)  # fmt: skip
_PARENTS = (Seq, OneOf, Group)
_PLACED = (Number, Names, Assign)
_CODED = (RegisterName, Constant)


class Inline(Record, frozen=True):
    """A constant with a code of its own. `value` is its bit pattern in the operand's width."""

    code: int
    """What the operand's field holds."""
    value: int
    """The bit pattern that it stands for."""
    text: str
    """How it is printed."""


class LiteralSlot(Record, frozen=True, omit_defaults=False):
    """Bytes after the instruction, present when an operand holds `code`. Operands share it."""

    code: int
    """What the operand's field holds."""
    bits: int = 32
    """The width of the literal."""
    field: str = "literal"
    """Where it names an operand, that holds the number, and no bytes follow the instruction."""
    marker: str = compatibility.LITERAL_MARKER
    """`marker(1)` puts in the slot a number that has an inline code, and such a slot prints so."""


class Constants(Record, frozen=True):
    """The numbers that an operand takes beside, or in place of, its registers.

    An integer must fit `bits`, signed or unsigned, and stands for that bit pattern. A pattern takes
    its inline code if it has one, else the slot. The slot prints in hexadecimal, cut to `bits`.
    """

    bits: int
    """The width of the operand's values."""
    float_type: str
    """The type to which a number written with a point or an exponent is rounded."""
    inline: tuple[Inline, ...] = ()
    """The numbers that have codes of their own."""
    literal: LiteralSlot | None = None
    """Where any other number goes, if anywhere."""
    literal_high: bool = False
    """A slot narrower than the operand holds its high bits, not its low ones.

    An integer with no inline code is then those high bits, and a float that loses bits warns.
    """
    float_literals: bool = True
    """If not, a number written as a float must have an inline code."""
    sign_extends: bool = False
    """A negative integer fills a wider slot with its sign.

    An integer from 2**(bits - 1) up is then a different number, and has no inline code.
    A slot that is narrower than the operand is extended with its sign, and not with zeros.
    """
    long_literal: LiteralSlot | None = None
    """A second code and marker for the field of `literal`, under which it is as wide as `bits`.

    If the two have one code, the field is always long, and `literal` only says how numbers read.
    """
    grows: bool = True
    """A symbol, or a number that `literal` cannot hold, goes in `long_literal` without a marker."""

    @property
    def slots(self) -> list[LiteralSlot]:
        return [slot for slot in (self.literal, self.long_literal) if slot]


class Length(Record, frozen=True):
    """An instruction whose first word has `word & mask == value` is `size` bytes long.

    The disassembler needs this only for a format of which the target has no instruction.
    """

    size: int
    """In bytes."""
    mask: int
    """The bits of the first word that tell."""
    value: int
    """What those bits are."""


Wrappers: TypeAlias = tuple[tuple[str, str], ...]
"""Spellings of a modifier, each as the text before its operand and the text after."""


class Relocation(Record, frozen=True):
    """A type of ELF relocation, and what a linker stores for it.

    That is (symbol + addend + `bias`) >> `shift`, less the field's own address first if it is
    `pc_relative`.

        Relocation("R_MY_REL32_HI", 11, specifier="rel32@hi", pc_relative=True, shift=32)
    """

    name: str
    """As ELF tools print it."""
    number: int
    """Its type in an ELF file."""
    size: int = 4
    """The bytes of its field."""
    specifier: str = ""
    """What asks for it after a symbol and `@`. With none, the size of the field chooses."""
    pc_relative: bool = False
    """Whether it counts from the field's own address."""
    shift: int = 0
    """How far the value is shifted right."""
    bias: int = 0
    """What is added before that."""
    wraps: bool = False
    """The field takes the low bits of any value. Otherwise one that does not fit is an error."""
    role: Literal["branch", "got", "base"] | None = None
    """`branch`: it is for an operand that is `pc_relative`. `got`: the symbol stands for its entry
    in the global offset table. `base`: the loader stores the addend plus the load address."""


class Dialect(Record, frozen=True, kw_only=True, omit_defaults=False):
    """The rules of a target's assembly files. A target that has one has an assembler."""

    comments: tuple[str, ...] = (";", "//")
    """What starts a comment that runs to the end of the line."""
    optional_commas: bool = False
    """Whether the commas between operands may be left out."""
    word_bytes: int = 4
    """How many bytes the disassembler passes over as data when nothing decodes."""
    big_endian: bool = False
    """Whether an instruction's most significant byte comes first."""
    padding: int = 0
    """The word that alignment fills code with."""
    ignored_directives: tuple[str, ...] = ()
    """Globs, such as `.amdhsa_*`."""
    ignored_blocks: tuple[tuple[str, str], ...] = ()
    """Pairs of directives between which everything is passed over."""
    ignored_lines: tuple[str, ...] = ()
    """Globs for whole lines, such as the headings of a listing."""
    relocation_specifiers: tuple[str, ...] = ()
    """What may follow a symbol and `@`, besides those of `relocations`. It is written as 0."""
    elf_machine: int = 0
    """Without one there is no linker, and a label stands for its offset in its section."""
    elf_flags_mask: int = 0
    """The bits of an object's `e_flags` that hold `Processor.elf_flags`."""
    entry_space: str = ""
    """The decoding space in which the code of an object file starts."""
    negate: Wrappers = compatibility.NEGATE
    """The ways to flip an operand's sign, for a `Constant` that folds and for builders' `-x`.

    One with nothing after the operand is not used on a bare number, which it would change.
    """
    absolute: Wrappers = compatibility.ABSOLUTE
    """The ways to clear an operand's sign, likewise."""
    lengths: tuple[Length, ...] = ()
    """For words that decode as nothing. The first that matches goes before what formats imply."""

    spare_suffixes: tuple[tuple[str, str], ...] = ()
    """A glob for mnemonics, with a suffix that may follow them and means nothing."""

    relocations: tuple[Relocation, ...] = ()
    """The types of ELF relocation."""
    relative_operands: bool = False
    """An address in an operand is counted from its field, unless it is part of a difference."""
    elf_bits: Literal[32, 64] = 64
    """The class of the objects that are written."""
    fallback_spaces: tuple[str, ...] = ()
    """Decoding spaces whose instructions the first space has too, as TableGen's namespaces.

    The one that fixes most bits wins, and then the one of the earliest space.
    """

    @property
    def specifiers(self) -> list[str]:
        """All that may follow a symbol and `@`, in lower case."""
        names = (*self.relocation_specifiers, *(kind.specifier for kind in self.relocations))
        return [name.lstrip("@").lower() for name in names if name]


def children(node: Syntax) -> tuple[Syntax, ...]:
    return node.items if isinstance(node, _PARENTS) else ()


def place_of(node: Syntax) -> Place:
    """The bits that the node itself stores a value into."""
    return node.place if isinstance(node, _PLACED) else ()


def operand_of(node: Syntax) -> str:
    """The operand whose code the node itself stores; '' if there is none."""
    return node.operand if isinstance(node, _CODED) else ""


def walk(syntax: Syntax) -> Iterator[Syntax]:
    """`syntax` and everything inside it."""
    pending = [syntax]
    while pending:
        yield (node := pending.pop())
        if isinstance(node, _PARENTS):
            pending += node.items[::-1]


def fields_stored(syntax: Syntax) -> Iterator[str]:
    """The fields that parsing `syntax` may store into, with repeats."""
    for item in walk(syntax):
        for piece in place_of(item):
            yield piece.field
        if operand := operand_of(item):
            yield operand
