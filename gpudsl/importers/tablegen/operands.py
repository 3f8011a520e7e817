"""An instruction's operand list, flattened as in its descriptor."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from gpudsl.diagnostics import Source, error
from gpudsl.importers.tablegen import records
from gpudsl.importers.tablegen.dump import Dump
from gpudsl.importers.tablegen.ledger import HookKind, Ledger, unique
from gpudsl.importers.tablegen.records import Dag, Def, Value, number
from gpudsl.importers.tablegen.registers import Registers
from gpudsl.importers.tablegen.types import OTHER, ValueTypes
from gpudsl.model.instructions import Operand
from gpudsl.model.types import LABEL, POINTER


class Flat(NamedTuple):
    """One flat operand, before patterns settle its type and an encoding its width."""

    operand: Operand
    types: tuple[str, ...]
    """What it may hold; nothing where it may hold anything."""
    default: Value = None
    kind: str = ""
    """Its record, as the source names it."""


class Listed(NamedTuple):
    """An operand as TableGen lists it, which may be several flat ones."""

    name: str
    parts: tuple[Flat, ...]
    has_default: bool = False
    printers: tuple[str, ...] = ()
    encoders: tuple[str, ...] = ()
    decoders: tuple[str, ...] = ()
    parsers: tuple[str, ...] = ()
    """C++ that turns what is written into another value. These stop the encoder too."""
    kind: str = ""
    inner: tuple[Listed, ...] = ()
    """Its sub-operands, each with its own methods, which apply where it is named alone."""


class OperandList(NamedTuple):
    outs: tuple[Listed, ...]
    ins: tuple[Listed, ...]
    variadic: bool
    predicable: bool
    optional_def: bool
    flat: tuple[Flat, ...]
    num_defs: int
    named: dict[str, Listed]
    """By each name that assembly strings and encodings may use; a tied input gives its result."""


class OperandListReader:
    def __init__(self, dump: Dump, types: ValueTypes, registers: Registers, ledger: Ledger) -> None:
        self._dump, self._types, self._registers, self._ledger = dump, types, registers, ledger
        self._lists: dict[tuple[Dag, Dag, str | None], OperandList] = {}

    def of(self, record: records.TdInstruction) -> OperandList:
        """Instructions with the same lists and constraints share one object."""
        key = record.OutOperandList, record.InOperandList, record.Constraints
        if key not in self._lists:
            self._lists[key] = self._read(record)
        return self._lists[key]

    def types_of(self, kind: str) -> tuple[str, ...]:
        """What an operand of this class or kind may hold."""
        return self._flat(kind, "", None).types

    def _read(self, record: records.TdInstruction) -> OperandList:
        sides: tuple[list[Listed], list[Listed]] = [], []
        kinds: set[str] = set()
        dags = record.OutOperandList, record.InOperandList
        counts = Counter(name for dag in dags for _, name in dag.args if name)
        for twice in (name for name, count in counts.items() if count > 1):
            message = f"in {record.name}, two operands are called `{twice}`"
            raise error("tblgen-refuses", message, record.source or Source(self._dump.file))
        written = set(counts)
        for side, dag in zip(sides, dags, strict=True):
            for value, name in dag.args:
                head = value.operator if isinstance(value, Dag) else value
                if not isinstance(head, Def):
                    raise self._dump.damaged(f"`{record.name}` has an operand that is no record")
                kinds.add(head.name)
                if head.name != "variable_ops":
                    subnames = [sub for _, sub in value.args] if isinstance(value, Dag) else []
                    name = name or unique("operand", written)
                    written.add(name)
                    side.append(self._group(head.name, name, subnames, written))
        outs, ins = sides
        groups = list(_constrained(outs + ins, record.Constraints or ""))
        return OperandList(
            tuple(groups[: len(outs)]),
            tuple(groups[len(outs) :]),
            variadic="variable_ops" in kinds,
            predicable=not kinds.isdisjoint(self._dump.members("PredicateOp")),
            optional_def=not kinds.isdisjoint(self._dump.members("OptionalDefOperand")),
            flat=tuple(part for group in groups for part in group.parts),
            num_defs=sum(len(group.parts) for group in outs),
            named=_by_name(groups),
        )

    def _group(self, kind: str, name: str, subnames: list[str | None], taken: set[str]) -> Listed:
        if not self._dump.is_a(kind, "Operand") and not self._dump.is_a(kind, "RegisterOperand"):
            return Listed(name, (self._flat(kind, name, None)._replace(kind=kind),), kind=kind)
        record = self._dump.get(kind, records.TdDAGOperand)
        subs = record.MIOperandInfo.args if record.MIOperandInfo else ()
        defaults = [value for value, _ in record.DefaultOps.args] if record.DefaultOps else []
        parts, inner = [], []
        for index, (sub, own_name) in enumerate(subs or ((Def(kind), None),)):
            if not isinstance(sub, Def):
                raise self._dump.damaged(f"`{kind}` has a sub-operand that is no record")
            flat = subnames[index] if index < len(subnames) else None
            if not flat:
                flat = unique(f"{name}_{own_name or index}", taken) if len(subs) > 1 else name
            taken.add(flat)
            default = defaults[index] if defaults[index:] else None
            parts.append(self._flat(sub.name, flat, default)._replace(kind=sub.name))
            if flat != name:
                inner.append(self._with_methods(Listed(flat, (parts[-1],), kind=sub.name)))
        whole = Listed(name, tuple(parts), bool(defaults), kind=kind, inner=tuple(inner))
        return self._with_methods(whole)

    def _with_methods(self, group: Listed) -> Listed:
        if not any(self._dump.is_a(group.kind, name) for name in ("Operand", "RegisterOperand")):
            return group
        record, parts = self._dump.get(group.kind, records.TdDAGOperand), group.parts

        def hook(role: HookKind, method: str | None) -> tuple[str, ...]:
            # LLVM's plain printer knows one flat operand, so a compound one is always C++.
            if not method or (method == "printOperand" and len(parts) == 1):
                return ()
            return (self._ledger.method(role, method, record),)

        return group._replace(
            parsers=hook("encoder", self._renderer(record)),
            printers=hook("printer", record.PrintMethod),
            encoders=hook("encoder", record.EncoderMethod),
            decoders=hook("other", record.DecoderMethod),
        )

    def _renderer(self, record: records.TdDAGOperand) -> str | None:
        """The method that adds a parsed operand to an instruction, unless it adds it as it is."""
        if record.ParserMatchClass is None:
            return None
        match = self._dump.get(record.ParserMatchClass.name, records.TdAsmOperandClass)
        method = match.RenderMethod or f"add{match.Name}Operands"
        return None if method in ("addImmOperands", "addRegOperands") else method

    def _flat(self, kind: str, name: str, default: Value) -> Flat:
        if self._dump.is_a(kind, "RegisterOperand"):
            kind = self._dump.get(kind, records.TdRegisterOperand).RegClass.name
        kind = self._dump.by_default_mode(kind)
        if group := self._registers.classes.get(kind):
            operand = Operand(name, "register", group.types[0], kind, default=self._code(default))
            return Flat(operand, group.types, default)
        if self._dump.is_a(kind, "PointerLikeRegClass"):
            return Flat(self._pointer(name), (POINTER,), default)
        if not self._dump.is_a(kind, "Operand"):
            return Flat(Operand(name, "immediate", POINTER), (), default)
        type_name = self._types.name_of(self._dump.get(kind, records.TdOperand).Type.name)
        if type_name == OTHER:
            return Flat(Operand(name, "label", LABEL), (OTHER,), default)
        operand = Operand(name, "immediate", type_name, default=self._code(default))
        return Flat(operand, (type_name,), default)

    def _pointer(self, name: str) -> Operand:
        """C++ chooses the class of a `ptr_rc`. The largest that holds an address stands in."""
        pointer = self._registers.pointer_types[0]
        classes = (each for each in self._registers.classes.values() if pointer in each.types)
        group = max(classes, key=lambda each: len(each.members), default=None)
        return Operand(name, "register", pointer, group.name if group else None)

    def _code(self, default: Value) -> int | None:
        """A default as its field holds it: 1, `(i32 1)` or a register."""
        if isinstance(default, Dag) and len(default.args) == 1:
            is_cast = self._dump.is_a(default.head, "ValueType")
            return self._code(default.args[0][0]) if is_cast else None
        if isinstance(default, Def) and (register := self._registers.named.get(default.name)):
            return register.codes[0].value if register.codes else None
        if isinstance(default, tuple):
            return number(default)
        return default if isinstance(default, int) else None


def _constrained(groups: list[Listed], constraints: str) -> Iterator[Listed]:
    """The groups with `$a = $b` and `@earlyclobber $a` applied."""
    order = [part.operand.name for group in groups for part in group.parts]
    spelled = {name: [name] for name in order}
    for group in groups:
        spelled[group.name] = [part.operand.name for part in group.parts]
        for flat in spelled[group.name]:
            spelled[f"{group.name}.{flat.removeprefix(f'{group.name}_')}"] = [flat]
    ties, early = {}, set[str]()
    for constraint in constraints.split(","):
        named = [spelled.get(name, []) for name in re.findall(r"\$([\w.]+)", constraint)]
        if "@earlyclobber" in constraint:
            early.update(*named)
        elif len(named) == 2:
            for pair in zip(*named, strict=False):
                result, tied = sorted(pair, key=order.index)
                ties[tied] = result
    for group in groups:
        parts = []
        for part in group.parts:
            name = part.operand.name
            operand = replace(part.operand, tied_to=ties.get(name), early_clobber=name in early)
            parts.append(part._replace(operand=operand))
        yield group._replace(parts=tuple(parts))


def _by_name(groups: list[Listed]) -> dict[str, Listed]:
    flat = {part.operand.name: part for group in groups for part in group.parts}
    named = {}
    for group in groups:
        parts = tuple(flat[part.operand.tied_to or part.operand.name] for part in group.parts)
        for part, shown in zip(group.parts, parts, strict=True):
            name = part.operand.name
            own = next((each for each in group.inner if each.name == name), Listed(name, ()))
            # The parser still reads the whole operand.
            named[name] = own._replace(parts=(shown,), parsers=own.parsers or group.parsers)
        named[group.name] = group._replace(parts=parts)
    return named
