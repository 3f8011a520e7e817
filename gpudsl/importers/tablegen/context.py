"""The tables that every stage of an import shares."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple

from gpudsl.diagnostics import Source, error
from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.conditions import Fragments
from gpudsl.importers.tablegen.dump import Dump, in_definition_order
from gpudsl.importers.tablegen.features import FeatureReader
from gpudsl.importers.tablegen.ledger import Ledger
from gpudsl.importers.tablegen.nodes import NodeReader
from gpudsl.importers.tablegen.operands import OperandListReader
from gpudsl.importers.tablegen.registers import Registers
from gpudsl.importers.tablegen.signatures import Signatures
from gpudsl.importers.tablegen.terms import Expander
from gpudsl.importers.tablegen.types import ValueTypes

_MIX_INS = ("Requires", "Sched", "PseudoInstExpansion", "Deprecated", "InstructionEncoding")


class Choices(NamedTuple):
    """What a target's C++ decides, as far as the user says."""

    byte_order: Literal["little", "big"] | None = None
    register_codes: str | None = None
    """The field of a register that holds its code, in place of `HWEncoding`."""


class DumpContext:
    def __init__(self, dump: Dump, choices: Choices) -> None:
        self.dump, self.choices = dump, choices
        targets = dump.all(records.TdTarget)
        if len(targets) != 1:
            found = ", ".join(target.name for target in targets) or "none"
            message = f"a dump must define one Target, and this has {found}"
            hint = "dump the target's top file, such as BPF.td"
            raise error("dump-no-target", message, Source(dump.file), hint)
        self.target = targets[0]
        self.settings = dump.get(self.target.InstructionSet.name, records.TdInstrInfo)
        parsers = records.names(self.target.AssemblyParsers)
        own_parsers = (dump.get(n, records.TdAsmParser) for n in parsers if n != "DefaultAsmParser")
        self.parser = next(own_parsers, None)
        self.ledger = Ledger()
        self._is_format = cache(self._only_of_instructions)
        self.types = ValueTypes(dump)
        self.features = FeatureReader(dump, self.ledger)
        self.registers = Registers(dump, self.types, choices.register_codes)
        if self.parser and self.parser.AllowDuplicateRegisterNames:
            self.registers.allow_shared_names()
        self.operands = OperandListReader(dump, self.types, self.registers, self.ledger)
        self.signatures = Signatures(dump, self.types)
        self.nodes = NodeReader(dump, self.signatures, self.target.name)
        self.expander = Expander(dump, self.types)
        self.fragments = Fragments(dump, self.types, self.ledger)

        # From LLVM 22 a target may redefine a generic instruction, which keeps its opcode.
        redefined = dump.members("TargetSpecializedStandardPseudoInstruction")
        everything = [
            each for each in dump.all(records.TdInstruction) if each.name not in redefined
        ]
        own = (each for each in everything if each.Namespace != "TargetOpcode")
        self.instructions = {each.name: each for each in in_definition_order(own)}
        """The target's own, without LLVM's generic ones."""
        self.first_opcode = len(everything) - len(self.instructions)
        self.operand_types: dict[str, dict[str, str]] = {}
        """For each instruction, the types that its own pattern gives its operands."""

    def class_of(self, record: records.TdInstruction) -> str:
        """The last of its classes that is no mix-in, such as `Requires`."""
        own = (name for name in reversed(record.superclasses) if self._is_format(name))
        return next(own, "Instruction")

    def _only_of_instructions(self, class_name: str) -> bool:
        members = self.dump.members(class_name)
        return class_name not in _MIX_INS and members <= self.dump.members("Instruction")
