"""Instruction descriptors, with their operands and variants."""

from __future__ import annotations

from typing import Literal, TypeAlias, get_args

from gpudsl.diagnostics import Source
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import Expr
from gpudsl.model.record import Record
from gpudsl.model.registers import Allowance, Code, Requires
from gpudsl.model.syntax import Name, Require
from gpudsl.model.trees import Tree

FlagName: TypeAlias = Literal[
    "PreISelOpcode", "Variadic", "HasOptionalDef", "Pseudo", "Meta", "Return", "EHScopeReturn",
    "Call", "Barrier", "Terminator", "Branch", "IndirectBranch", "Compare", "MoveImm", "MoveReg",
    "Bitcast", "Select", "DelaySlot", "FoldableAsLoad", "MayLoad", "MayStore",
    "MayRaiseFPException", "Predicable", "NotDuplicable", "UnmodeledSideEffects", "Commutable",
    "ConvertibleTo3Addr", "UsesCustomInserter", "HasPostISelHook", "Rematerializable",
    "CheapAsAMove", "ExtraSrcRegAllocReq", "ExtraDefRegAllocReq", "RegSequence", "ExtractSubreg",
    "InsertSubreg", "Convergent", "Add", "Trap", "VariadicOpsAreDefs", "Authenticated",
]  # fmt: skip
FLAGS: tuple[FlagName, ...] = get_args(FlagName)
"""LLVM's MCID flags, in the order of their bits."""


class Operand(Record, frozen=True):
    """One flat operand. A compound operand is several of these."""

    name: str
    """What syntax, encodings and meanings call it."""
    kind: Literal["register", "immediate", "symbol", "label", "absent"]
    """`absent`: this variant lacks an operand that others have, so it holds its default."""
    type: str
    """Its value type, such as `f32`."""
    register_class: str | None = None
    """The name of the class whose registers it takes."""
    register: str | None = None
    """Always this register: printed, not encoded, and among the implicit uses or defs."""
    tied_to: str | None = None
    """The result whose register this input shares. It is neither printed nor encoded."""
    early_clobber: bool = False
    """The result is written before all inputs are read, so it shares no register with them."""
    default: int | None = None
    """What it holds where it is not written."""
    bits: int = 0
    """The width of its field: see `gpudsl.model.syntax`."""
    low: int | None = None
    """The least value of an immediate."""
    high: int | None = None
    """The greatest value of an immediate."""
    predicate: Expr | None = None
    """What else an immediate must satisfy, in terms of the operand's name."""
    constants: int | None = None
    """An index into `Model.constants`. With it, the operand's field holds a code."""
    keywords: tuple[Name, ...] = ()
    """The words that stand for an immediate's values."""
    case: tuple[str, int] | None = None
    """It counts only while that operand holds that number: see `Cases`."""
    partly_written: Expr = 0
    """Where this holds of the fields, a result keeps some of its old value, and so is read."""


class UsedWhen(Record, frozen=True):
    """One of an instruction's `uses` is read only where a condition on its operands holds."""

    register: str
    """The name of the register."""
    when: Expr
    """The condition, over the instruction's fields."""


class Form(Record, frozen=True):
    """What the variants of many instructions share: operands, syntax, rules and layout."""

    operand_info: int
    """An index into `Model.operand_lists`. The names are those of the instruction's operands."""
    syntax: tuple[int, ...]
    """Its text, white space included, as indexes into `Model.syntaxes`.

    It follows the mnemonic, unless a `Mnemonic` in it says where that stands.
    """
    rules: tuple[Require, ...] = ()
    """Rules across operands, which assembler and selector obey and the decoder does not."""
    encoding: Encoding | None = None
    """Its layout, if it has machine code."""
    used_when: tuple[UsedWhen, ...] = ()
    """The implicit registers that it reads only for some operands."""


class Variant(Record, frozen=True):
    """An instruction on the processors that have some features."""

    mnemonic: str
    """The word by which it is known; '' where its text has none."""
    form: int
    """An index into `Model.forms`."""
    requires: Requires = ()
    """The features that it needs. `!name` asks for a feature's absence."""
    value: str | None = None
    """Its fixed bits, in hexadecimal: see `Encoding.mask`."""
    aliases: tuple[str, ...] = ()
    """More mnemonics. Instructions that share one are tried in the order of definition."""
    views: tuple[Variant, ...] = ()
    """Its shorter encodings and its aliases, which have the same operands and are tried first.

    The shortest encoding comes first. Each one follows its aliases.
    """
    alias: str = ""
    """Of a view that is an alias: its name. It has the encoding of the next view that is none."""
    printed: bool = True
    """Whether a disassembler prints this alias where it fits."""


class Step(Record, frozen=True):
    """A multiclass member on the way to a definition."""

    name: str
    """The name of the member."""
    source: Source
    """Where it is defined."""


class InstructionClass(Record, frozen=True):
    """Where the parts of an instruction class are written."""

    name: str
    """The name of the Python class."""
    source: Source
    """Where it is defined."""
    parts: tuple[Step, ...] = ()
    """`pattern`, `asm`, `encode` and the like. A plain attribute has the line of its class."""


class Instruction(Record, frozen=True):
    """LLVM's MCInstrDesc, with its syntax, encodings and meaning."""

    name: str
    """The name of its definition."""
    opcode: int
    """As LLVM numbers it: pseudo instructions first, then by name."""
    operands: tuple[str, ...]
    """The names of its flat operands, results first."""
    num_defs: int
    """How many of its operands are results."""
    flags: tuple[FlagName, ...]
    """LLVM's MCID flags."""
    operand_info: int
    """An index into `Model.operand_lists`."""
    variants: tuple[Variant, ...]
    """It exists where `requires` and one of these hold. The first that holds applies."""
    requires: Requires = ()
    """The features that it needs. `!name` asks for a feature's absence."""
    uses: tuple[str, ...] = ()
    """The registers that it reads without an operand choosing them, by name."""
    defs: tuple[str, ...] = ()
    """The registers that it writes without an operand choosing them, by name."""
    size: int = 0
    """In bytes, of its first variant that is encoded."""
    attributes: tuple[tuple[str, int], ...] = ()
    """The names of the target's attributes that it sets, each with its value."""
    ts_flags: int = 0
    """Those values, packed as LLVM's TSFlags."""
    schedule: str = ""
    """The name of its scheduling class."""
    meaning: tuple[Tree, ...] = ()
    """A tree for each result, or one for its effect, over `Var`s named after its operands.

    It holds only while the operands that it does not mention have their defaults.
    """
    description: str = ""
    """What it does, for people."""
    instruction_class: int | None = None
    """An index into `Model.instruction_classes`."""
    hooks: tuple[str, ...] = ()
    """Names in `Model.hooks`: imported C++ that belongs to it."""
    allowances: tuple[Allowance, ...] = ()
    """The rules that it breaks on purpose."""
    source: Source | None = None
    """Where it is defined."""
    chain: tuple[Step, ...] = ()
    """The multiclass members that made it, outermost first."""
    behaviours: tuple[Code, ...] = ()
    """The first that applies is an index into `Model.behaviours`, or -1 for none.

    Where there are none at all, its meaning is its behaviour.
    """

    @property
    def mnemonics(self) -> tuple[str, ...]:
        """Every word by which it is known on some processor, its first variant's first."""
        words: list[str] = []
        for variant in self.variants:
            for view in (variant, *variant.views):
                words += view.mnemonic, *view.aliases
        return tuple(dict.fromkeys(words))


class Attribute(Record, frozen=True):
    """A target's own property of instructions: `bits` bits of TSFlags from `shift` up."""

    name: str
    """The name of its definition."""
    shift: int
    """Its lowest bit in TSFlags."""
    bits: int
    """Its width in TSFlags."""
    names: tuple[Name, ...] = ()
    """The names of its values, if it is an enumeration."""
    description: str = ""
    """What it is, for people."""


class Relation(Record, frozen=True):
    """TableGen's InstrMapping: pairs of instruction names."""

    name: str
    """The name of its definition."""
    pairs: tuple[tuple[str, str], ...]
    """Each instruction, with the one that it is related to."""
    commutes: bool = False
    """The second computes what the first does, once its first two sources are swapped."""
    description: str = ""
    """What it is, for people."""
