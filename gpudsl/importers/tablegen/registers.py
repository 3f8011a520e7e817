"""Registers, the tuples made of them, and register classes."""

from __future__ import annotations

from functools import cached_property

from msgspec.structs import replace

from gpudsl.importers.tablegen import records, sets
from gpudsl.importers.tablegen.dump import Dump, in_definition_order
from gpudsl.importers.tablegen.records import names, number
from gpudsl.importers.tablegen.types import ValueTypes
from gpudsl.model.registers import Code, Register, RegisterClass


class Registers:
    def __init__(self, dump: Dump, types: ValueTypes) -> None:
        self._dump = dump
        self._sets: dict[str, list[str] | None] = {}
        declared = in_definition_order(dump.all(records.TdRegister))
        # A target with no encoder leaves every HWEncoding at 0, which is no encoding at all.
        encoded = len(declared) == 1 or any(number(each.HWEncoding) for each in declared)
        self.named = {record.name: self._register(record, encoded) for record in declared}
        for record in dump.all(records.TdRegisterTuples):
            self._expand(record.name)

        self.classes: dict[str, RegisterClass] = {}
        self.class_bits: dict[str, int] = {}
        bits: dict[str, int] = {}
        for group in in_definition_order(dump.all(records.TdRegisterClass)):
            held = tuple(dict.fromkeys(map(types.name_of, names(group.RegTypes))))
            if not held:
                raise dump.damaged(f"register class `{group.name}` has no types")
            members = tuple(self._expand(group.name))
            self.classes[group.name] = RegisterClass(group.name, held, members, source=group.source)
            size = self.class_bits[group.name] = group.Size or types.bits(held[0])
            bits.update((name, size) for name in members if size > bits.get(name, 0))
        self.named = {
            name: replace(register, bits=bits.get(name, 0)) for name, register in self.named.items()
        }

    def _register(self, record: records.TdRegister, encoded: bool) -> Register:
        indexes = [
            self._dump.get(name, records.TdSubRegIndex) for name in names(record.SubRegIndices)
        ]
        offsets = dict(zip(names(record.SubRegs), indexes, strict=False))
        asm = record.AsmName or record.name
        return Register(
            record.name,
            asm,
            codes=(Code(number(record.HWEncoding)),) if encoded else (),
            parts=tuple(sorted(offsets, key=lambda part: offsets[part].Offset)),
            aliases=tuple(name for name in dict.fromkeys(record.AltNames) if name and name != asm),
            source=record.source,
        )

    def _expand(self, name: str) -> list[str]:
        if name in self.named:
            return [name]
        if name not in self._sets:
            self._sets[name] = None
            if self._dump.is_a(name, "RegisterTuples"):
                self._sets[name] = self._tuples(self._dump.get(name, records.TdRegisterTuples))
            else:
                members = self._dump.get(name, records.TdRegisterClass).MemberList
                self._sets[name] = sets.evaluate(members, self._dump, self._expand)
        if (found := self._sets[name]) is None:
            raise self._dump.damaged(f"`{name}` contains itself")
        return found

    def _tuples(self, record: records.TdRegisterTuples) -> list[str]:
        columns = [sets.evaluate(column, self._dump, self._expand) for column in record.SubRegs]
        made = []
        for index, parts in enumerate(zip(*columns, strict=False)):
            name = "_".join(parts)
            asm = record.RegAsmNames[index] if index < len(record.RegAsmNames) else name
            codes = self.named[parts[0]].codes
            self.named.setdefault(name, Register(name, asm, 0, codes, parts, source=record.source))
            made.append(name)
        return made

    @cached_property
    def legal_types(self) -> tuple[str, ...]:
        """The types that some class holds, to which TableGen confines its inference."""
        return tuple(dict.fromkeys(name for each in self.classes.values() for name in each.types))

    @cached_property
    def pointer_types(self) -> tuple[str, ...]:
        """A dump has no data layout, so these are the legal integers that could be addresses."""
        for widths in (("i64", "i32"), ("i16", "i8")):
            if found := tuple(name for name in widths if name in self.legal_types):
                return found
        return ("i64",)

    @cached_property
    def types_held(self) -> dict[str, tuple[str, ...]]:
        """For each register, the types of the classes that it is in."""
        found: dict[str, tuple[str, ...]] = {}
        for group in self.classes.values():
            for name in group.members:
                found[name] = tuple(dict.fromkeys(found.get(name, ()) + group.types))
        return found

    def codes(self, class_name: str) -> set[int]:
        members = (self.named[name] for name in self.classes[class_name].members)
        return {code.value for register in members for code in register.codes}
