"""Operands in TableGen: how each is parsed, printed, encoded and decoded.

An MCOperand holds what a pattern would give: the operand's field, extended by its sign if it has
one. The methods take their facts as template arguments, so each is written once in C++.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gpudsl.export.c_expr import TooWide, to_c
from gpudsl.export.llvm.instr_info import operand_type
from gpudsl.export.td.document import Document, listed, string
from gpudsl.export.td.holding import Holding, holding_of, stored_pieces
from gpudsl.model.describe import values_of
from gpudsl.model.encoding import Encoding
from gpudsl.model.expr import Expr, Op, features_read, fields_of
from gpudsl.model.instructions import Operand
from gpudsl.model.intervals import signed_interval, unsigned_interval
from gpudsl.model.syntax import Number, Piece, RegisterName, Syntax
from gpudsl.model.syntax_queries import may_be_blank, numbers_in

_METHODS = {
    "decodeSImm": ("decoder", "<Bits, Implied = 0> adds the field | Implied, sign-extended"),
    "decodeUImm": ("decoder", "<Bits, Implied = 0> adds the field | Implied, if it fits Bits"),
    "decodeReg": ("decoder", "<ClassID, Implied> adds the register with code field | Implied"),
    "decodeNothing": ("decoder", "adds no operand, since that of its case has added it"),
    "encodeSymbolic": ("encoder", "<Fixup> gives a number, or else 0 and records the fixup"),
    "isImmIn": ("parser", "<Low, High, Scale = 1, Bias = 0>: a number Bias + n * Scale in range"),
    "isSymbolOrImmIn": ("parser", "the same as isImmIn, or an expression with a symbol"),
    "isImmWhere": ("parser", "as isImmIn, given a test of n: gives a function that says if so"),
    "isRegWith": ("parser", "<ClassID, Mask, Value>: in the class, and code & Mask == Value"),
    "addScaledOperands": ("parser", "<Scale, Bias> adds (number - Bias) / Scale"),
    "printNumber": ("printer", "<Radix, Digits, Scale, Bias> prints it, with 0x or 0b"),
}
_PREFIXES = {10: "", 16: "0x", 2: "0b"}
_INT64 = signed_interval(64)


class FixupKind(NamedTuple):
    """Where a symbol's value goes in an instruction of `size` bytes."""

    size: int
    pieces: tuple[Piece, ...]
    unit: int
    """The bytes that one step of the field stands for."""
    low: int
    high: int
    """The least and the greatest value, in bytes."""
    bias: int
    origin: int | None
    """The byte of the instruction from which a distance counts; None for an address."""


def _call(method: str, *args: object, defaults: Sequence[object] = ()) -> str:
    """A template's name with its arguments, less the last ones where they are `defaults`."""
    if defaults and args[-len(defaults) :] == tuple(defaults):
        args = args[: -len(defaults)]
    words = ("INT64_MIN" if arg == _INT64.low else str(arg) for arg in args)
    return f"{method}<{', '.join(words)}>"


def _lets(fields: dict[str, str]) -> str:
    return f"{{ {' '.join(f'let {field} = {value};' for field, value in fields.items())} }}"


def _whole_number(operand: Operand, spelling: Syntax | None) -> Number | None:
    """The spelling, if it is an integer that is all of the operand."""
    if not isinstance(spelling, Number) or spelling.float_type or spelling.rounds:
        return None
    [first, *rest] = spelling.place
    whole = not (rest or first.low or first.at or first.invert) and operand.bits <= 64
    return spelling if whole else None


class OperandRecords:
    def __init__(self, document: Document) -> None:
        self._document, self._view = document, document.view
        self.fixups: dict[str, FixupKind] = {}
        self.spellings: dict[str, tuple[Operand, Syntax]] = {}
        """For each NAME of `print_NAME` and `parse_NAME`, the syntax that they stand for."""
        self._spelling_names: dict[tuple[str, Syntax], str] = {}
        self._known: dict[object, str] = {}
        self._has_encodings = any(form.encoding for form in document.model.forms)

    def classes(self) -> list[str]:
        named = f"class {self._view.target}AsmOperand : AsmOperandClass {{ let Name = NAME; }}"
        return [named] + [
            f"class {self._view.target}Fixup<int size, list<list<int>> pieces, int unit,",
            "    int low, int high, int bias, int origin> {",
            "  int InstructionSize = size;",
            "  list<list<int>> Pieces = pieces; // the field's low bit, the width, the word's bit",
            "  int Unit = unit; // the field is (value - Bias) / Unit",
            "  int Low = low;",
            "  int High = high;",
            "  int Bias = bias;",
            "  int Origin = origin; // the byte from which a distance counts; -1 for an address",
            "}",
        ] * bool(self.fixups)

    def record(
        self, operand: Operand, spelling: Syntax | None, encodings: Sequence[Encoding]
    ) -> str:
        """The record for an operand that is written so, and lies in each of these layouts."""
        held = {holding_of(operand, encoding) for encoding in encodings}
        holding = held.pop() if len(held) == 1 else Holding(operand.bits)
        coders = self._coders(operand, spelling, holding, encodings)
        if operand.case or operand.tied_to or coders.get("EncoderMethod", "").endswith('_cases"'):
            holding = Holding(operand.bits)
        key = operand, spelling, holding, tuple(coders.items())
        if key not in self._known:
            make = self._register if operand.kind == "register" else self._immediate
            self._known[key] = make(operand, spelling, holding, coders)
        return self._known[key]

    def _method(self, name: str, *args: object, defaults: Sequence[object] = ()) -> str:
        kind, job = _METHODS[name]
        self._document.hook(kind, name, job)
        return _call(name, *args, defaults=defaults) if args else name

    def _coders(
        self, operand: Operand, spelling: Syntax | None, holding: Holding, found: Sequence[Encoding]
    ) -> dict[str, str]:
        """The encoder and decoder of an operand that needs more than its own field."""
        if not found:
            return {}
        if operand.case:
            return {"DecoderMethod": string(self._method("decodeNothing"))}
        if any(cases.operand == operand.name for cases in found[0].cases):
            stem = f"{self._spelling_name(operand, spelling) if spelling else operand.name}_cases"
            self._document.hook("encoder", f"encode_{stem}", "gives the bits of its case")
            self._document.hook("decoder", f"decode_{stem}", "adds the operands of every case")
            return {f"{k.title()}rMethod": string(f"{k}_{stem}") for k in ("encode", "decode")}
        numbers = numbers_in(spelling) if spelling else []
        number = next((n for n in numbers if n.place[0].field == operand.name), None)
        if number is None or not (number.pc_relative or operand.kind in ("label", "symbol")):
            return {}
        fixups = dict.fromkeys(self._fixup(operand, number, holding, each) for each in found)
        first, *others = fixups
        if others:
            self._document.hook("encoder", first, f"on other processors it is {', '.join(others)}")
        method = self._method("encodeSymbolic", f"{self._view.target}::{first}")
        return {"EncoderMethod": string(method)}

    def _fixup(self, operand: Operand, number: Number, holding: Holding, layout: Encoding) -> str:
        pieces = tuple(
            Piece("", piece.low, piece.width, piece.at, piece.invert)
            for piece in stored_pieces(layout)
            if piece.field == operand.name
        )
        step = number.pc_relative or 1
        low, high = (end * step for end in _range(number, holding))
        origin = (0 if number.from_start else layout.size) if number.pc_relative else None
        low, high = max(low, _INT64.low), min(high, _INT64.high)
        fixup = FixupKind(
            layout.size, pieces, number.scale * step, low, high, number.bias * step, origin
        )
        places = listed(listed(map(str, (p.low, p.width, p.at))) for p in pieces)
        facts = (fixup.size, places, *fixup[2:-1], -1 if origin is None else origin)
        stem = f"fixup_{'abs' if origin is None else 'pcrel'}{sum(p.width for p in pieces)}"
        name = self._document.helper(stem, _call(f"{self._view.target}Fixup", *facts), True)
        self.fixups[name] = fixup
        self._document.hook("fixup", name, "a kind of fixup: its record says where the bits go")
        return name

    def _spelling_name(self, operand: Operand, spelling: Syntax) -> str:
        if (key := (operand.name, spelling)) not in self._spelling_names:
            name = self._view.names.fresh(f"print_{operand.name}").removeprefix("print_")
            self._spelling_names[key], self.spellings[name] = name, (operand, spelling)
        return self._spelling_names[key]

    def _own_syntax(self, operand: Operand, spelling: Syntax) -> tuple[str, dict[str, str]]:
        """A printer and a parser of its own, for text that is no plain register or number."""
        document, name = self._document, self._spelling_name(operand, spelling)
        what = f"the operand {operand.name} and its modifiers"
        document.hook("printer", f"print_{name}", f"prints {what}")
        document.hook("parser", f"parse_{name}", f"reads {what}, which is_{name} then tells")
        fields = {
            "ParserMethod": string(f"parse_{name}"),
            "PredicateMethod": string(f"is_{name}"),
            "RenderMethod": string("addOperands"),
        }
        document.hook("parser", "addOperands", "adds what a parse_ method has read")
        if may_be_blank(spelling):
            document.hook("parser", "defaultOperand", "stands for an operand that is left out")
            fields |= {"IsOptional": "true", "DefaultMethod": string("defaultOperand")}
        methods = {"PrintMethod": string(f"print_{name}")}
        return name, methods | {"ParserMatchClass": self._match_class(name, fields)}

    def _match_class(self, stem: str, fields: dict[str, str]) -> str:
        body = f"{self._view.target}AsmOperand {_lets(fields)}"
        return self._document.helper(f"Asm_{stem}", body, True)

    def _register(
        self, operand: Operand, spelling: Syntax | None, holding: Holding, coders: dict[str, str]
    ) -> str:
        document, group = self._document, self._view.class_of(operand)
        if operand.constants is not None:
            job = "maps a constant to its inline code or to the literal"
            document.hook("encoder", group.name if group else operand.type, job)
        if not group:
            return "unknown"
        stem, fields = group.name, dict[str, str]()
        class_id = f"{self._view.target}::{group.name}RegClassID"
        encoded = holding.missing != (1 << holding.bits) - 1
        if spelling is not None and not isinstance(spelling, RegisterName):
            name, fields = self._own_syntax(operand, spelling)
            stem += f"_{name}"
        elif encoded and not self._all_fit(operand, holding):
            test = self._method("isRegWith", class_id, hex(holding.missing), hex(holding.implied))
            stem += f"_{holding.bits - holding.missing.bit_count()}bit"
            methods = {"PredicateMethod": string(test), "RenderMethod": '"addRegOperands"'}
            fields["ParserMatchClass"] = self._match_class(stem, methods)
        if holding.implied:
            decoder = self._method("decodeReg", class_id, hex(holding.implied))
            fields["DecoderMethod"] = string(decoder)
        if not (fields := fields | coders):
            return group.name
        return document.helper(f"{stem}_op", f"RegisterOperand<{group.name}> {_lets(fields)}", True)

    def _all_fit(self, operand: Operand, holding: Holding) -> bool:
        model = self._document.model
        if not holding.missing or not operand.register_class:
            return True
        if model.class_named[operand.register_class].recode is not None:
            return True  # its codes are a hook already
        codes = (c.value for r in model.members_of(operand.register_class) for c in r.codes)
        return all(code & holding.missing == holding.implied for code in codes)

    def _immediate(
        self, operand: Operand, spelling: Syntax | None, holding: Holding, coders: dict[str, str]
    ) -> str:
        document, number = self._document, _whole_number(operand, spelling)
        shown = numbers_in(spelling) if spelling else []
        own = [n for n in shown if [p.field for p in n.place] == [operand.name]]
        is_signed = own[0].signed if own else (operand.low or 0) < 0
        is_signed |= holding.extended
        kind = "label" if operand.kind == "label" else "simm" if is_signed else "uimm"
        stem, fields = f"{kind}{holding.bits}", {"OperandType": string(operand_type(operand))}
        if operand.constants is not None:
            job = "maps a constant to its inline code or to the literal"
            document.hook("encoder", operand.type, job)
        if self._has_encodings:
            method = "decodeSImm" if is_signed else "decodeUImm"
            decoder = self._method(method, holding.bits, holding.implied, defaults=[0])
            fields["DecoderMethod"] = string(decoder)
        if number:
            symbolic = "EncoderMethod" in coders or operand.kind in ("label", "symbol")
            fields |= self._number(operand, number, holding, stem, symbolic)
        elif spelling is not None:
            name, methods = self._own_syntax(operand, spelling)
            stem, fields = f"{stem}_{name}", fields | methods
            if operand.low is not None and not operand.keywords:
                takes = values_of(document.model, operand)
                document.hook("validator", f"is_{name}", f"{operand.name} takes {takes}")
        value_type = "OtherVT" if operand.kind == "label" else operand.type
        return document.helper(stem, f"Operand<{value_type}> {_lets(fields | coders)}", True)

    def _number(
        self, operand: Operand, number: Number, holding: Holding, stem: str, symbolic: bool
    ) -> dict[str, str]:
        low, high = _range(number, holding)
        scaling = number.scale, number.bias
        # An MCOperand is an int64_t, in which the top half of 64 unsigned bits is negative.
        ends = (_INT64.low, _INT64.high) if high > _INT64.high else (low, high)
        message = f"must be {'a symbol, or ' * symbolic}from {low} to {high}"
        message += f" in steps of {number.scale}" * (number.scale != 1)
        method = "isSymbolOrImmIn" if symbolic else "isImmIn"
        if code := self._condition(operand, holding, (low, high)):
            method, message = "isImmWhere", f"{message}, and a value that it can hold"
        test = self._method(method, *ends, *scaling, defaults=[1, 0])
        render = self._method("addScaledOperands", *scaling) if scaling != (1, 0) else ""
        match = {
            "PredicateMethod": string(test + f"([](int64_t Imm) {{ {code} }})" * bool(code)),
            "RenderMethod": string(render or "addImmOperands"),
            "DiagnosticString": string(message),
        }
        fields = {"ParserMatchClass": self._match_class(stem, match)}
        if number.prefix != _PREFIXES[number.radix] or number.upper or number.address:
            name = self._spelling_name(operand, number)
            self._document.hook("printer", f"print_{name}", f"prints the operand {operand.name}")
            fields["PrintMethod"] = string(f"print_{name}")
        elif (how := (number.radix, number.digits, *scaling)) != (10, 0, 1, 0):
            fields["PrintMethod"] = string(self._method("printNumber", *how))
        return fields

    def _condition(self, operand: Operand, holding: Holding, ends: tuple[int, int]) -> str:
        """C++ for what the value `Imm` must satisfy beside its range; '' if nothing."""
        tests: list[Expr] = [] if operand.predicate is None else [operand.predicate]
        top = (holding.missing & -holding.missing) + holding.missing == 1 << holding.bits
        if holding.missing and (holding.implied or not top):
            tests.append(Op("eq", (Op("and", (operand.name, holding.missing)), holding.implied)))
        if not tests or operand.kind != "immediate":
            return ""
        test = tests[0] if len(tests) == 1 else Op("if", (tests[0], tests[1], 0))
        interval = _INT64 if ends[0] < 0 else unsigned_interval(operand.bits)
        try:
            if set(fields_of(test)) <= {operand.name} and not any(features_read(test)):
                value = to_c(test, lambda _: ("Imm", interval), str)
                return value.body(f"{value.exact} != 0")
        except TooWide:
            pass
        takes = values_of(self._document.model, operand)
        self._document.hook("validator", f"{operand.name}: {takes}", "what an immediate takes")
        return ""


def _range(number: Number, holding: Holding) -> tuple[int, int]:
    """What may be written, of which the word holds the whole."""
    ends = None
    if holding.extended:
        ends = signed_interval(holding.bits)
    elif holding.missing >> holding.bits - 1 if holding.bits else False:
        kept = ((1 << holding.bits) - 1 ^ holding.missing).bit_length()
        if kept and not holding.implied:
            ends = unsigned_interval(kept)
    if ends is None:
        return number.low, number.high
    low, high = sorted(end * number.scale + number.bias for end in ends)
    return max(low, number.low), min(high, number.high)
