"""An instruction's variants: its text and its encodings, in the tables that instructions share."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import cache, reduce
from operator import and_, or_
from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.importers.tablegen import assembly, records
from gpudsl.importers.tablegen.context import DumpContext
from gpudsl.importers.tablegen.encodings import InstBits, layout
from gpudsl.importers.tablegen.features import Guard
from gpudsl.importers.tablegen.ledger import Inexpressible
from gpudsl.importers.tablegen.obstacles import EncoderObstacles
from gpudsl.importers.tablegen.operands import OperandList
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import Op
from gpudsl.model.instructions import Form, Operand, Variant
from gpudsl.model.record import DistinctRows
from gpudsl.model.syntax import Number, Piece, RegisterName, Syntax, Text
from gpudsl.model.types import POINTER, type_info, width

NOT_DECODED = "not_decoded"


class Appearance(NamedTuple):
    operand_info: int
    variants: tuple[Variant, ...]
    hooks: tuple[str, ...]


class OperandOrigin(NamedTuple):
    """What the source calls a flat operand's kind, and the C++ that goes with it."""

    kind: str
    hooks: tuple[str, ...] = ()


class _Encoded(NamedTuple):
    condition: Guard
    layout: InstBits | None
    space: str = ""


class Forms:
    def __init__(self, context: DumpContext) -> None:
        self._context = context
        self.operand_lists: DistinctRows[tuple[Operand, ...]] = DistinctRows()
        self.syntaxes: DistinctRows[Syntax] = DistinctRows()
        self.forms: DistinctRows[Form] = DistinctRows()
        self._operands: dict[Hashable, tuple[int, dict[str, Operand]]] = {}
        self._syntax: dict[Hashable, tuple[int, ...]] = {}
        self.origins: dict[str, tuple[OperandOrigin, ...]] = {}
        """For each instruction, those of its flat operands."""
        self._obstacles = EncoderObstacles(context)
        self._code_bits = cache(self._bits_of_codes)
        self.variant = 0
        if writers := context.target.AssemblyWriters:
            self.variant = context.dump.get(writers[0].name, records.TdAsmWriter).Variant
        every = context.instructions.values()
        spaces = Counter(r.DecoderNamespace or "" for r in every if r.Inst and not r.isPseudo)
        self._main_space = "" if "" in spaces else max(spaces, key=spaces.__getitem__, default="")

    def shape(self, record: records.TdInstruction) -> Appearance:
        context, ledger = self._context, self._context.ledger
        operands = context.operands.of(record)
        types = tuple(context.operand_types.get(record.name, {}).items())
        text = assembly.parse(record.AsmString or "", self.variant, operands.named)
        hooks: list[str] = []
        of_operands: dict[str, list[str]] = defaultdict(list)
        for group in text.groups:
            of_operands[group.parts[0].operand.name] += group.printers
        for name in text.unknown:
            hooks.append(ledger.fault(record, f"`AsmString` names `{name}`, which is no operand"))
        for modifier in text.modifiers:
            hooks.append(ledger.method("printer", f"printOperand:{modifier}", record))
        if record.AsmMatchConverter:
            hooks.append(ledger.method("other", record.AsmMatchConverter, record))

        variants, lists = [], []
        layouts = self._layouts(record, operands)
        sizes = [each.layout.size for each in layouts if each.layout]
        if record.Size and sizes and record.Size not in sizes:
            hooks.append(ledger.method("encoder", "bytes beyond Inst", record))
        for condition, bits, space in layouts:
            info, named = self._sized(operands, types, bits.pieces if bits else ())
            encoding = None
            hooks += condition.hooks
            if bits:
                on_operands = list(self._obstacles.of_operands(record, text, bits))
                for name, hook in on_operands:
                    of_operands[name].append(hook)
                hooks += self._obstacles.of_word(record, bits)
                stopping = (*hooks, *(hook for _, hook in on_operands))
                if all(ledger.hooks[hook].kind != "encoder" for hook in stopping):
                    hooks += self._obstacles.lost_operands(record, text, bits, named)
                encoding = self._encoding(record, bits, named, space)
            key = info, text.pieces
            if key not in self._syntax:
                self._syntax[key] = self.spelled(text, named)
            form = self.forms.index(Form(info, self._syntax[key], encoding=encoding))
            value = f"{bits.value:#x}" if bits else None
            variants.append(Variant(text.mnemonic, form, condition.requires, value))
            lists.append(info)
        self.origins[record.name] = tuple(_origins(operands, of_operands))
        hooks += (hook for origin in self.origins[record.name] for hook in origin.hooks)
        return Appearance(lists[0], tuple(variants), tuple(dict.fromkeys(hooks)))

    def _by_mode(
        self, record: records.TdInstruction
    ) -> list[tuple[Guard, records.TdInstructionEncoding]]:
        """Its encodings for each HwMode, the default last."""
        if not record.EncodingInfos:
            return []
        get, mode = self._context.dump.get, self._context.features.mode
        modes = get(record.EncodingInfos.name, records.TdHwModeSelect)
        pairs = zip(modes.Modes, modes.Objects, strict=False)
        found = [(mode(m.name), get(e.name, records.TdInstructionEncoding)) for m, e in pairs]
        return sorted(found, key=lambda choice: choice[0] == Guard())

    def _layouts(self, record: records.TdInstruction, operands: OperandList) -> list[_Encoded]:
        context = self._context
        found, mirrored = [], bool(context.settings.isLittleEndianEncoding)
        for condition, holder in self._by_mode(record) or [(Guard(), record)]:
            try:
                bits = None if record.isPseudo else layout(holder, operands, mirrored)
            except Inexpressible as reason:
                bits = None
                context.ledger.omit("encoding", record, str(reason))
            if bits and _is_placeholder(record, bits, operands):
                bits = None
                context.ledger.omit("encoding", record, "it is a placeholder of all ones or zeros")
            space = holder.DecoderNamespace or ""
            if record.isCodeGenOnly or record.isAsmParserOnly:
                space = NOT_DECODED
            found.append(_Encoded(condition, bits, "" if space == self._main_space else space))
        return found

    def _bits_of_codes(self, class_name: str) -> tuple[int, int]:
        """The bits that all of a class's codes have, and those that any has."""
        codes = self._context.registers.codes(class_name) or {0}
        return reduce(and_, codes), reduce(or_, codes)

    def _sized(
        self, operands: OperandList, types: tuple[tuple[str, str], ...], pieces: tuple[Piece, ...]
    ) -> tuple[int, dict[str, Operand]]:
        key = id(operands), types, pieces
        if key not in self._operands:
            held, settled = _held(pieces), dict(types)
            named = {}
            for flat in operands.flat:
                operand = flat.operand
                if operand.kind == "register" or operand.type == POINTER:
                    operand = replace(operand, type=settled.get(operand.name, operand.type))
                mask = held.get(operand.tied_to or operand.name, 0)
                named[operand.name] = self._with_width(operand, mask)
            self._operands[key] = self.operand_lists.index(tuple(named.values())), named
        return self._operands[key]

    def _with_width(self, operand: Operand, held: int) -> Operand:
        if operand.kind == "register":
            codes = self._code_bits(operand.register_class)[1] if operand.register_class else 0
            return replace(operand, bits=(codes | held).bit_length())
        whole = width(operand.type)
        bits = min(held.bit_length(), whole) or whole
        if type_info(operand.type).kind == "float":
            return replace(operand, bits=whole)
        # TableGen cuts a value to its field in silence. Here what does not fit is refused.
        default = None if operand.default is None else operand.default & (1 << bits) - 1
        operand = replace(operand, bits=bits, default=default)
        if bits < whole:
            operand = replace(operand, low=-(1 << bits - 1) * (bits > 1), high=(1 << bits) - 1)
        lost = ~held & (1 << bits) - 1 if held and operand.kind == "immediate" else 0
        if lost and not lost & (default or 0):
            operand = replace(operand, predicate=Op("eq", (Op("and", (operand.name, lost)), 0)))
        return operand

    def _encoding(
        self, record: records.TdInstruction, bits: InstBits, named: dict[str, Operand], space: str
    ) -> Encoding:
        implied = []
        for name, held in _held(bits.pieces).items():
            group = named[name].register_class
            if group and (common := self._code_bits(group)[0] & ~held):
                implied.append((name, common))
        name = self._context.class_of(record)
        return Encoding(
            name, bits.size, f"{bits.mask:#x}", bits.pieces, tuple(implied), space=space
        )

    def spelled(self, text: assembly.AsmString, named: dict[str, Operand]) -> tuple[int, ...]:
        items: list[Syntax] = []
        for words, name in text.pieces:
            if words:
                items.append(Text(words))
            if name:
                items.append(_syntax_of(named[name]))
        return tuple(map(self.syntaxes.index, items))


def _origins(operands: OperandList, hooks: dict[str, list[str]]) -> Iterator[OperandOrigin]:
    for group in (*operands.outs, *operands.ins):
        for part in group.parts:
            name, kind = part.operand.name, group.kind
            if len(group.parts) > 1:
                kind += "_" + name.removeprefix(f"{group.name}_")
            yield OperandOrigin(kind, tuple(dict.fromkeys(hooks.get(name, ()))))


def _is_placeholder(record: records.TdInstruction, bits: InstBits, operands: OperandList) -> bool:
    """`-gen-emitter` wants an `Inst` even of what is never encoded."""
    ones = (1 << 8 * bits.size) - 1
    if bits.mask != ones:
        return False
    if record.isCodeGenOnly:
        return bits.value in (0, ones)
    return bits.value == ones and bool(operands.flat)


def _held(pieces: tuple[Piece, ...]) -> dict[str, int]:
    """For each field, a mask of its bits that are encoded."""
    held: dict[str, int] = {}
    for piece in pieces:
        held[piece.field] = held.get(piece.field, 0) | (1 << piece.width) - 1 << piece.low
    return held


def prints_signed(operand: Operand) -> bool:
    """A dump does not say. Narrow fields are mostly codes, and wide ones mostly numbers."""
    return operand.low is None or operand.bits >= 16


def _syntax_of(operand: Operand) -> Syntax:
    if operand.kind == "register":
        return RegisterName(operand.name)
    bits = operand.bits
    place = (Piece(operand.name, 0, bits),)
    if (info := type_info(operand.type)).kind == "float":
        rounds = "" if info.vector else operand.type
        return Number(place, 0, (1 << bits) - 1, radix=16, prefix="0x", rounds=rounds)
    if bits == 1:
        return Number(place, 0, 1)
    return Number(place, -(1 << bits - 1), (1 << bits) - 1, signed=prints_signed(operand))
