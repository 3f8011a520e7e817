"""A model as LLVM would hold it: its names, its orders and its register classes.

The `.inc` and `.td` exports both start from this, which is why they agree.
"""

from __future__ import annotations

import re
from functools import cache, cached_property
from importlib import resources
from typing import NamedTuple

import msgspec

from gpudsl.export.llvm import scheduling
from gpudsl.export.text import C_RESERVED, Identifiers, identifier
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.registers import Register
from gpudsl.model.target import Model
from gpudsl.model.trees import subtrees, types_of
from gpudsl.model.types import POINTER, type_info

TABLEGEN_KEYWORDS = frozenset(
    """assert bit bits class code dag def defm defset deftype defvar dump else false field foreach
    if in include int let list multiclass string then true NAME""".split()  # noqa: SIM905
)
_TAKEN_PREFIXES = ("int_", "llvm_", "anonymous_", "SDT", "IIT_", "AMDGPUSample", "AMDGPUDim")
_ENUMERATORS = ("INSTRUCTION_LIST_END", "NUM_TARGET_REGS", "NoRegister", "NoSubRegister", "Sched")
_UNHELD = "?"


class Llvm22(msgspec.Struct):
    """What `llvm/Target/Target.td` gives every target."""

    generic_opcodes: list[tuple[str, int, list[str], list[str]]]
    """Name, number of results, flags, and each operand's type with `:n` for a tie."""
    defined_names: frozenset[str]


@cache
def llvm22() -> Llvm22:
    data = resources.files(__package__).joinpath("llvm22.json").read_bytes()
    return msgspec.json.decode(data, type=Llvm22)


class Class(NamedTuple):
    name: str
    types: tuple[str, ...]
    members: tuple[str, ...]
    """By their names in the model."""
    bits: int


def _register_order(name: str) -> tuple[object, ...]:
    """TableGen sorts `V2` before `V10`, and names of fewer parts first."""
    parts = re.findall(r"\d+|\D+", name)
    return len(parts), parts[::2], [(len(digits), digits) for digits in parts[1::2]]


class View:
    def __init__(self, model: Model) -> None:
        self.model = model
        taken = {*llvm22().defined_names, *(row[0] for row in llvm22().generic_opcodes)}
        taken |= {*C_RESERVED, *TABLEGEN_KEYWORDS, *_ENUMERATORS}
        self.names = Identifiers(lambda word: word in taken or word.startswith(_TAKEN_PREFIXES))
        """TableGen has one namespace for all records."""
        stem = identifier(model.name)
        self.target = self.names.fresh(stem.upper() if stem.islower() else stem)
        self.instruction_name = self.names.each(row.name for row in model.instructions)
        self.registers = dict(model.register_named)
        self.classes: dict[str, Class] = {}
        """By the model's name of the class, or for a fixed operand, of its register after `=`."""
        self._make_classes()
        self.register_name = self.names.each(self.registers)
        self._sub_indexes: dict[tuple[int, int], str] = {}

    def concrete(self, type_name: str) -> str:
        return self.model.pointer_types[0] if type_name == POINTER else type_name

    def class_of(self, operand: Operand) -> Class | None:
        if operand.kind != "register":
            return None
        return self.classes.get(_class_key(operand))

    def _make_classes(self) -> None:
        model = self.model
        held: dict[str, dict[str, None]] = {
            group.name: dict.fromkeys(group.types) for group in model.register_classes
        }
        for operands in model.operand_lists:
            for operand in operands:
                if operand.kind == "register" and (key := _class_key(operand)):
                    held.setdefault(key, {})[operand.type] = None
        if unheld := self._unheld_types({name for found in held.values() for name in found}):
            held[_UNHELD] = dict.fromkeys(unheld)
        for key, found in held.items():
            types = tuple(dict.fromkeys(map(self.concrete, found))) or ("untyped",)
            if key in model.class_named:
                name, members = key, [register.name for register in model.members_of(key)]
            elif key == _UNHELD:
                name, members = "PatternTypes", []
            else:
                name, members = f"{key[1:]}_Only", [key[1:]]
            sizes = [self.registers[member].bits for member in members]
            bits = max([*sizes, *(type_info(name).bits for name in types)]) or 32
            if not members:  # LLVM wants a register even in a class of virtual ones
                members = [f"{name}_0" + "_" * (f"{name}_0" in self.registers)]
                prefix = model.class_named[key].prefix if key != _UNHELD else "unheld"
                self.registers[members[0]] = Register(members[0], f"{prefix}0", bits)
            unique = tuple(dict.fromkeys(members))
            self.classes[key] = Class(self.names.fresh(name), types, unique, bits)

    def _unheld_types(self, held: set[str]) -> list[str]:
        """TableGen refuses a pattern with a type that no class holds, such as a `setcc`'s i1."""
        matches = [pattern.match for pattern in self.model.patterns if not pattern.hooks]
        used = {name for tree in subtrees(*matches) for name in types_of(tree)}
        return sorted(name for name in used - held if type_info(name).bits)

    @cached_property
    def instructions(self) -> list[Instruction]:
        """In the order of their opcodes."""
        name = self.instruction_name
        return sorted(
            self.model.instructions, key=lambda r: ("Pseudo" not in r.flags, name[r.name])
        )

    @cached_property
    def register_order(self) -> list[str]:
        return sorted(self.registers, key=lambda name: _register_order(self.register_name[name]))

    @cached_property
    def class_order(self) -> list[Class]:
        return sorted(self.classes.values(), key=lambda c: (c.bits, -len(c.members), c.name))

    @cached_property
    def pointer_class(self) -> Class | None:
        """The class of the pointers in LLVM's generic instructions."""
        holding = (c for c in self.classes.values() if self.concrete(POINTER) in c.types)
        return next(holding, next(iter(self.classes.values()), None))

    @cached_property
    def machine_models(self) -> dict[str, scheduling.MachineModel]:
        found = scheduling.machine_models(self.model)
        return {self.names.fresh(f"Model_{each.processors[0]}"): each for each in found}

    @cached_property
    def schedule_of(self) -> dict[str, scheduling.SchedulingClass]:
        """By the model's name, for each instruction that has a class or a cost."""
        models = list(self.machine_models.values())
        found = {row.name: scheduling.class_of(row, models) for row in self.instructions}
        return {name: each for name, each in found.items() if each.name}

    @cached_property
    def schedules(self) -> dict[scheduling.SchedulingClass, str]:
        """The names of the itinerary classes, in the order of their numbers."""
        used = dict.fromkeys(self.schedule_of.values())
        return {each: self.names.fresh(f"IIC_{each.name}") for each in used}

    def sub_index(self, bits: int, offset: int) -> str:
        """The name of the SubRegIndex for `bits` bits from bit `offset`."""
        if (bits, offset) not in self._sub_indexes:
            name = f"sub{bits}_{offset // bits}" if offset % bits == 0 else f"sub{bits}_at{offset}"
            self._sub_indexes[bits, offset] = self.names.fresh(name)
        return self._sub_indexes[bits, offset]

    @property
    def sub_indexes(self) -> list[tuple[str, int, int]]:
        """Those named so far, with their bits and offsets."""
        return [(name, *place) for place, name in sorted(self._sub_indexes.items())]

    def parts_of(self, name: str) -> list[tuple[str, str]]:
        """A register's direct sub-registers, each with its index."""
        found, offset = [], 0
        for part in self.registers[name].parts:
            bits = self.registers[part].bits or 32
            found.append((part, self.sub_index(bits, offset)))
            offset += bits
        return found

    def code_of(self, name: str) -> int:
        codes = self.registers[name].codes
        return codes[0].value & 0xFFFF if codes else 0


def _class_key(operand: Operand) -> str:
    return f"={operand.register}" if operand.register else operand.register_class or ""
