"""From a statement's text to an instruction of the description.

The description's own syntax reads it. What is here is only what all instructions share: the guard,
the other spellings, and the lists of a call.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from gpudsl import Diagnostic, Error, Model
from gpudsl.platform import (
    CodeParser,
    Fault,
    MachineInstruction,
    SymbolOperand,
    Virtual,
    Written,
    type_width,
)

from .declarations import NAME, integer
from .module import PtxFile, PtxFunction, PtxStatement, UnparsedStatement
from .operands import PtxOperands, Registers
from .spellings import TYPE, spellings

MAX_FAULTS = 50
MAX_STATEMENT = 1 << 16

_PARTS = re.compile(rf"(?:@ ?(!?) ?({NAME}) ?)?((?:[\w.]|::)*) ?(.*)", re.ASCII)
_CALL = re.compile(
    rf"(?:\(([^()]*)\) ?, ?)?({NAME})(?: ?, ?\(([^()]*)\))?(?: ?, ?({NAME}))? ?;", re.ASCII
)
_NO_OFFSET = re.compile(r"(\[ ?[%$\w]+) ?\]")
_MINUS = re.compile(r"(\[ ?[A-Za-z%$_][\w$]* ?)-")


class StatementParser:
    """Parses statements as the instructions that a description has under some features."""

    any_order = False
    """Whether an access may be read as one with no ordering."""

    def __init__(self, model: Model, features: Iterable[str], cpu: str = "this processor") -> None:
        self.model, self.features = model, frozenset(features)
        self._parser, self.registers = CodeParser(model, self.features, cpu), Registers(model)

    def statements(self, file: PtxFile, function: PtxFunction) -> list[PtxStatement]:
        """One for each in the function's `body`. Raises `gpudsl.Error` with every fault."""
        return [found for (found,) in self.each(file, function)]

    def each(self, file: PtxFile, function: PtxFunction) -> list[list[PtxStatement]]:
        found, faults = [], list[Diagnostic]()
        for statement in function.body:
            try:
                found.append(self.expanded(statement))
            except Fault as fault:
                faults.append(
                    file.diagnostic(fault.code, fault.message, statement.line, fault.hint)
                )
            if len(faults) >= MAX_FAULTS:
                break
        if faults:
            raise Error(*faults)
        return found

    def expanded(self, statement: UnparsedStatement) -> list[PtxStatement]:
        return [self.parse(statement)]

    def will_do(self, instruction: MachineInstruction) -> bool:
        """If not, other spellings are tried first."""
        return True

    def parse(self, statement: UnparsedStatement) -> PtxStatement:
        """Raises `Fault`."""
        line, text, scope = statement
        if len(text) > MAX_STATEMENT:
            raise Fault("limit", f"a statement may have {MAX_STATEMENT:,} characters")
        parts = _PARTS.fullmatch(text)
        if not parts or not parts[3]:
            raise Fault("asm-syntax", f"expected an instruction, not `{text[:40]}`")
        negated, word, rest = bool(parts[1]), parts[3], _MINUS.sub(r"\1+-", parts[4])
        guard = self._guard(statement, parts[2]) if parts[2] else None
        if word in ("call", "call.uni"):
            return replace(self._call(statement, rest), guard=guard, negated=negated)
        if guard and word in ("bra", "bra.uni"):
            texts, guard = [f"@{parts[1]}{parts[2]} bra {rest}"], None
        else:
            tails = dict.fromkeys((rest, _NO_OFFSET.sub(r"\1+0]", rest)))
            words = spellings(word, self.any_order)
            texts = [f"{each} {tail}" for each in words for tail in tails]
        operands, first = PtxOperands(self.registers, scope, word), None
        for instruction in self._readings(word, texts, operands):
            first = first or instruction
            if self.will_do(instruction):
                first = instruction
                break
        if first is None:
            raise self._explained(word, texts, operands)
        return PtxStatement(line, text, first, guard, negated and guard is not None)

    def _readings(
        self, word: str, texts: list[str], operands: PtxOperands
    ) -> Iterator[MachineInstruction]:
        last = TYPE.fullmatch(word.rpartition(".")[2])
        signed = int(last[2]) if last and last[1] == "s" and word.startswith("ld") else 0
        for text in texts:
            if found := self._parser.parse(text, operands):
                result = found.operands[0] if signed else None
                extends = isinstance(result, Virtual) and type_width(result.type) > signed
                if not extends or f".s{signed} " in text:
                    yield found

    def _explained(self, word: str, texts: list[str], operands: PtxOperands) -> Fault:
        known = [text for text in texts if self._parser.knows(text.partition(" ")[0])]
        if known and operands.undeclared:
            return Fault("asm-symbol", f"`{operands.undeclared[:80]}` is not declared")
        return self._parser.explain((known or texts)[0], operands)

    def _guard(self, statement: UnparsedStatement, name: str) -> Virtual:
        found = self._value(statement, name)
        if not isinstance(found, Virtual) or found.type != "i1":
            raise Fault("asm-register", f"the guard `{name}` is not a predicate")
        return found

    def _value(self, statement: UnparsedStatement, text: str) -> Written:
        operands = PtxOperands(self.registers, statement.scope, "")
        if (number := integer(text.removeprefix("-"))) is not None:
            return -number if text[0] == "-" else number
        found = operands.read(text, 0)
        if found is None or found[0] != len(text):
            raise Fault("asm-symbol", f"`{text[:80]}` is not declared")
        return found[1]

    def _call(self, statement: UnparsedStatement, text: str) -> PtxStatement:
        if not (found := _CALL.fullmatch(text)):
            raise Fault("asm-syntax", "a call is `call (results), function, (arguments);`")
        results, arguments = (
            tuple(self._value(statement, each.strip()) for each in listed.split(","))
            if listed and listed.strip()
            else ()
            for listed in (found[1], found[3])
        )
        callee = self._value(statement, found[2])
        if not isinstance(callee, Virtual | SymbolOperand):
            raise Fault("asm-symbol", f"`{found[2]}` is no function")
        indirect = isinstance(callee, Virtual)
        if indirect != bool(found[4]):
            raise Fault("asm-syntax", "a call has a prototype just when it is through a register")
        if found[4]:
            self._value(statement, found[4])
        texts = [SymbolOperand((each or "").strip()) for each in found.groups()]
        operands = [*texts[: bool(results)], callee, texts[2], *texts[3 : 3 + indirect]]
        name = "CALL" + "_INDIRECT" * indirect + "_VOID" * (not results)
        call = MachineInstruction(name, tuple(operands))
        return PtxStatement(
            statement.line, statement.text, call, None, False, callee, arguments, results
        )
