"""Registers, the tuples made of them, and register classes."""

from __future__ import annotations

from functools import cache, cached_property

from msgspec.structs import astuple, replace

from gpudsl.diagnostics import Source, error
from gpudsl.importers.tablegen import records, sets
from gpudsl.importers.tablegen.dump import Dump, in_definition_order
from gpudsl.importers.tablegen.records import names, number
from gpudsl.importers.tablegen.types import ValueTypes
from gpudsl.model.registers import Allowance, Code, Register, RegisterClass


class Registers:
    def __init__(self, dump: Dump, types: ValueTypes, code_field: str | None) -> None:
        self._dump = dump
        self._sets: dict[str, list[str] | None] = {}
        declared = in_definition_order(dump.all(records.TdRegister))
        codes = self._codes(declared, code_field)
        self.named = {each.name: self._register(each, codes.get(each.name)) for each in declared}
        self.lacks_codes = cache(self._lacks_codes)
        self.names_in = cache(self._names_in)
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

    def _codes(self, declared: list[records.TdRegister], field: str | None) -> dict[str, int]:
        if field is None:
            # A target whose C++ numbers its registers leaves every HWEncoding at 0.
            codes = {each.name: number(each.HWEncoding) for each in declared}
            return codes if len(codes) == 1 or any(codes.values()) else {}
        codes, holder = {}, records.one_field(field)
        for each in declared:
            (value,) = astuple(self._dump.decode(each.name, holder))
            if isinstance(value, tuple) and value and all(bit in (0, 1) for bit in value):
                codes[each.name] = number(value)
            elif isinstance(value, int) and value >= 0:
                codes[each.name] = value
        if not codes:
            message = f"no register has a number in a field called `{field}`"
            raise error("usage", message, Source(self._dump.file), "see `--register-codes`")
        return codes

    def _lacks_codes(self, class_name: str) -> bool:
        """Whether a field could not say which of the class's registers it means."""
        members = [self.named[name] for name in self.classes[class_name].members]
        unset = len({each.asm for each in members}) > 1 and self.codes(class_name) == {0}
        return unset or not all(each.codes for each in members)

    def _names_in(self, class_name: str) -> frozenset[str]:
        return frozenset(self.named[name].asm for name in self.classes[class_name].members)

    def allow_shared_names(self) -> None:
        """`check` minds two registers of one name, unless one is the other at another size."""
        allowance = Allowance("register-name-dup", "the target has AllowDuplicateRegisterNames")
        first: dict[str, Register] = {}
        for register in list(self.named.values()):
            for other in (first.setdefault(n, register) for n in (register.asm, *register.aliases)):
                related = other.name in register.parts or register.name in other.parts
                is_view = other.bits != register.bits and (other.codes == register.codes or related)
                if other is not register and not is_view:
                    self.named[register.name] = replace(register, allowances=(allowance,))

    def _register(self, record: records.TdRegister, code: int | None) -> Register:
        indexes = [
            self._dump.get(name, records.TdSubRegIndex) for name in names(record.SubRegIndices)
        ]
        offsets = dict(zip(names(record.SubRegs), indexes, strict=False))
        asm = record.AsmName or record.name
        return Register(
            record.name,
            asm,
            codes=() if code is None else (Code(code),),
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
