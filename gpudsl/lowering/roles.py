"""The registers and types that a compiler works with."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from gpudsl.lowering.transfers import Transfer, transfer_of
from gpudsl.model.abi import CallingConvention
from gpudsl.model.instructions import Instruction, Operand
from gpudsl.model.target import Model
from gpudsl.model.types import type_info

WORD, FLOAT, WORD_BYTES = "i32", "f32", 4
"""The types that live in registers. All others are promoted, split or computed in software."""


def conflicts(abi: CallingConvention) -> Iterator[str]:
    """The registers that have been given two jobs that exclude each other."""
    jobs = {
        "the stack pointer": (abi.stack,),
        "the link register": (abi.link,) if abi.link else (),
        "callee-saved": abi.callee_saved,
        "for arguments or results": (*abi.arguments, *abi.results),
        "reserved": tuple(name for name in abi.reserved if name not in (abi.stack, abi.link)),
    }
    for (job, names), (other, others) in combinations(jobs.items(), 2):
        if both := [name for name in dict.fromkeys(names) if name in others]:
            yield f"{', '.join(both)} cannot be both {job} and {other}"


class Roles:
    """Of a model that has one processor. A name is '' where the target has no such thing."""

    def __init__(self, model: Model, abi: CallingConvention) -> None:
        self.model, self.abi = model, abi
        self._members = {
            group.name: list(dict.fromkeys(r.name for r in model.members_of(group.name)))
            for group in model.register_classes
        }
        words = [name for name in self._holding(WORD) if abi.stack in self._members[name]]
        self.word_class = next(iter(words), "")
        """The first class that holds a word and has the stack pointer."""
        floats = self._holding(FLOAT)
        self.float_class = self.word_class if self.word_class in floats else next(iter(floats), "")
        self.classes = {WORD: self.word_class} | ({FLOAT: self.float_class} if floats else {})

    def _holding(self, type_name: str) -> list[str]:
        holding = (group.name for group in self.model.register_classes if type_name in group.types)
        return [name for name in holding if self._members[name]]

    def members(self, class_name: str | None) -> list[str]:
        """Those of a class's registers that hold a value, and that the author has not reserved."""
        computed = dict(self.model.execution.computed if self.model.execution else ())
        kept = {*self.abi.reserved, *computed} - {self.abi.stack, self.abi.link}
        return [name for name in self._members.get(class_name or "", ()) if name not in kept]

    @cached_property
    def general(self) -> set[str]:
        """The registers that hold the compiler's values."""
        return {name for group in self.classes.values() for name in self.members(group)}

    def takes_any(self, operand: Operand) -> bool:
        """Whether every register that holds the operand's type can stand in it."""
        group = self.classes.get(WORD if operand.type in ("i1", "iPTR") else operand.type)
        taken = set() if operand.register else set(self.members(operand.register_class))
        return bool(group) and taken.issuperset(self.members(group))

    def aside(self, operand: Operand) -> list[str]:
        """The flags or predicate registers that an operand takes, if it takes only such."""
        taken = [operand.register] if operand.register else self.members(operand.register_class)
        is_aside = type_info(operand.type).bits == 1 and self.general.isdisjoint(taken)
        return taken if is_aside else []

    @cached_property
    def transfers(self) -> dict[str, Transfer]:
        return {row.name: transfer_of(self.model, row) for row in self.model.instructions}

    def flagged(self, flag: str) -> list[Instruction]:
        return [row for row in self.model.instructions if flag in self.transfers[row.name].flags]

    @cached_property
    def _written_by_calls(self) -> list[str]:
        return [name for row in self.flagged("Call") for name in self.transfers[row.name].writes]

    @cached_property
    def link(self) -> str:
        """The register in which a call leaves its return address."""
        holding = (n for n in self._written_by_calls if n != self.abi.stack and n in self.general)
        return self.abi.link or next(holding, "")

    @cached_property
    def pushed(self) -> int:
        """The bytes that a call pushes, in place of having a link register."""
        return WORD_BYTES * (self.abi.stack in self._written_by_calls and not self.link)

    @cached_property
    def scratch(self) -> str:
        """Kept from the allocator, for offsets and addresses that no instruction can hold."""
        abi = self.abi
        busy = {abi.stack, self.link, *abi.arguments, *abi.results, *abi.callee_saved}
        return next((n for n in reversed(self.members(self.word_class)) if n not in busy), "")

    @cached_property
    def frame(self) -> str:
        """The frame pointer of a function whose stack grows as it runs."""
        saved = set(self.abi.callee_saved) - {self.link}
        return next((n for n in reversed(self.members(self.word_class)) if n in saved), "")

    def passing(self, registers: tuple[str, ...], type_name: str) -> list[str]:
        """Those of the argument or result registers that are for a type.

        Floats have none unless they have a class of their own, and then travel as words.
        """
        is_apart = type_name == WORD or self.float_class != self.word_class
        members = self.members(self.classes.get(type_name)) if is_apart else []
        return [name for name in registers if name in members]

    def lacks(self) -> Iterator[str]:
        abi = self.abi
        if self.model.pointer_types[0] != WORD:
            yield f"pointers are {self.model.pointer_types[0]}, and a back end's are {WORD}"
        if not self.word_class:
            yield f"no register class holds {WORD} and has the stack pointer {abi.stack}"
            return
        named = dict.fromkeys((*abi.arguments, *abi.results, *abi.callee_saved, abi.link or ""))
        if strangers := [name for name in named if name and name not in self.general]:
            groups = " or ".join(dict.fromkeys(self.classes.values()))
            yield f"the convention names {', '.join(strangers)}, outside {groups}"
        if not self.passing(abi.results, WORD):
            yield f"no register of {self.word_class} is among the `results`"
        if not self.scratch:
            yield f"no register of {self.word_class} is free for the compiler's own use"
        if not self.frame:
            yield f"no register of {self.word_class} is callee-saved, to be the frame pointer"
        if abi.stack_alignment < WORD_BYTES:
            yield f"the stack is aligned to less than a word of {WORD_BYTES} bytes"
