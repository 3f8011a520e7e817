"""What a dump says of an operator: its type constraints and its effects."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.dump import Dump
from gpudsl.importers.tablegen.records import names
from gpudsl.importers.tablegen.types import ValueTypes
from gpudsl.model.types import POINTER

MAX_OPERANDS = 1024

_CONSTRAINTS = {
    "SDTCisVT": "type", "SDTCisPtrTy": "pointer", "SDTCisInt": "int", "SDTCisFP": "float",
    "SDTCisVec": "vector", "SDTCisSameAs": "same", "SDTCisVTSmallerThanOp": "narrower_token",
    "SDTCisOpSmallerThanOp": "narrower", "SDTCisEltOfVec": "element_of",
    "SDTCisSubVecOfVec": "part_of", "SDTCVecEltisVT": "element_is",
    "SDTCisSameNumEltsAs": "same_lanes", "SDTCisSameSizeAs": "same_size",
}  # fmt: skip
_OVERLOADED = {
    "iAny": "int", "fAny": "float", "vAny": "vector", "iPTRAny": "pointer", "pAny": "pointer",
    "Any": "any",
}  # fmt: skip
_SOME_MEMORY = ("IntrArgMemOnly", "IntrInaccessibleMemOnly", "IntrInaccessibleMemOrArgMemOnly")


class Constraint(NamedTuple):
    """A rule on the type at `at`, counting results first and then operands."""

    kind: str
    at: int
    other: int = 0
    type: str = ""


class OpSignature(NamedTuple):
    record: records.TdRecord
    results: int
    operands: int
    """Negative where there may be any number."""
    constraints: tuple[Constraint, ...]
    properties: frozenset[str]
    """As SDNode names them, such as `SDNPMayLoad`."""
    opcode: str = ""
    intrinsic: str = ""
    immediates: frozenset[int] = frozenset()
    """The operands that an intrinsic marks `ImmArg`."""


class Signatures:
    def __init__(self, dump: Dump, types: ValueTypes) -> None:
        self._dump, self._types = dump, types
        self.of = cache(self._read)

    def _read(self, op: str) -> OpSignature | None:
        """For an SDNode, an intrinsic or a complex pattern."""
        if self._dump.is_a(op, "SDNode"):
            found = self._node(self._dump.get(op, records.TdSDNode))
        elif self._dump.is_a(op, "Intrinsic"):
            found = self._intrinsic(self._dump.get(op, records.TdIntrinsic))
        elif self._dump.is_a(op, "ComplexPattern"):
            found = self._complex(self._dump.get(op, records.TdComplexPattern))
        else:
            return None
        if not 0 <= found.results <= MAX_OPERANDS >= found.operands:
            raise self._dump.damaged(f"`{op}` has an impossible number of results or operands")
        return found

    def _typed(self, index: int, record: str) -> Constraint:
        name = self._types.name_of(record)
        if name in _OVERLOADED or name == POINTER:
            return Constraint(_OVERLOADED.get(name, "pointer"), index)
        return Constraint("type", index, type=name)

    def _node(self, record: records.TdSDNode) -> OpSignature:
        profile = self._dump.get(record.TypeProfile.name, records.TdSDTypeProfile)
        constraints = []
        for name in names(profile.Constraints):
            rule = self._dump.get(name, records.TdSDTypeConstraint)
            kind = next(filter(None, map(_CONSTRAINTS.get, rule.superclasses)), "any")
            if kind == "type" and rule.VT:
                constraints.append(self._typed(rule.OperandNum, rule.VT.name))
            else:
                other = rule.OtherOperandNum or rule.OtherOpNum or rule.BigOperandNum or 0
                stated = self._types.name_of(rule.VT.name) if rule.VT else ""
                constraints.append(Constraint(kind, rule.OperandNum, other, stated))
        counts = profile.NumResults, profile.NumOperands
        properties = frozenset(names(record.Properties))
        return OpSignature(record, *counts, tuple(constraints), properties, record.Opcode)

    def _complex(self, record: records.TdComplexPattern) -> OpSignature:
        typed = (self._typed(0, record.Ty.name),) if record.Ty.name != "untyped" else ()
        return OpSignature(
            record, 1, record.NumOperands, typed, frozenset(names(record.Properties))
        )

    def _intrinsic(self, record: records.TdIntrinsic) -> OpSignature:
        results, operands = (
            [self._dump.get(name, records.TdLLVMType) for name in names(side)]
            for side in (record.RetTypes, record.ParamTypes)
        )
        results = [each for each in results if each.VT.name != "isVoid"]
        variadic = bool(operands) and operands[-1].VT.name == "isVoid"
        slots = results + operands[: len(operands) - variadic]
        overloaded = [index for index, each in enumerate(slots) if each.VT.name in _OVERLOADED]
        constraints = []
        for index, slot in enumerate(slots):
            if "LLVMMatchType" not in slot.superclasses:
                constraints.append(self._typed(index, slot.VT.name))
            elif slot.superclasses[-1] == "LLVMMatchType" and slot.Number in range(len(overloaded)):
                constraints.append(Constraint("same", index, overloaded[slot.Number or 0]))

        stated = names(record.IntrProperties)
        marks = [self._dump.get(name, records.TdIntrinsicProperty) for name in stated]
        return OpSignature(
            record,
            len(results),
            -1 if variadic else len(operands),
            tuple(constraints),
            frozenset([*names(record.Properties), *self._effects(set(stated))]),
            intrinsic=record.LLVMName or f"llvm.{record.name[4:].replace('_', '.')}",
            immediates=frozenset(mark.ArgNo - 1 for mark in marks if "ImmArg" in mark.superclasses),
        )

    def _effects(self, stated: set[str]) -> list[str]:
        reads = not stated & {"IntrNoMem", "IntrWriteMem"}
        writes = not stated & {"IntrNoMem", "IntrReadMem"}
        places = self._dump.members("IntrRead") | self._dump.members("IntrWrite")
        # One that may read and write any memory at all counts as having side effects.
        anything = reads and writes and stated.isdisjoint(_SOME_MEMORY) and not stated & places
        holds = {
            "SDNPMayLoad": reads,
            "SDNPMayStore": writes,
            "SDNPSideEffect": anything or "IntrHasSideEffects" in stated,
            "SDNPCommutative": "Commutative" in stated,
            "IntrConvergent": "IntrConvergent" in stated,
        }
        return [name for name, held in holds.items() if held]
