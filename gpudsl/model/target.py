"""A whole target, and the look-ups that every tool needs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from types import ModuleType

from msgspec import Struct

from gpudsl.diagnostics import did_you_mean, error
from gpudsl.model.abi import CallingConvention
from gpudsl.model.availability import Availability
from gpudsl.model.behaviour import Behaviour, Execution, Routine, from_meaning
from gpudsl.model.expr import evaluate
from gpudsl.model.instructions import (
    Attribute,
    Form,
    Instruction,
    InstructionClass,
    Operand,
    Relation,
    Variant,
)
from gpudsl.model.nodes import Node
from gpudsl.model.patterns import Hook, Pattern
from gpudsl.model.pipeline import Pipeline
from gpudsl.model.registers import Feature, Processor, Register, RegisterClass, Requires, unmet
from gpudsl.model.standard import STANDARD_NODES
from gpudsl.model.syntax import Constants, Dialect, Syntax
from gpudsl.model.trees import Apply, signature_of

FORMAT_VERSION = 1


class _Verdicts(dict[Requires, bool]):
    """Whether some features meet each list of needs. Thousands of rows share a few such lists."""

    def __init__(self, features: frozenset[str]) -> None:
        self._features = features

    def __missing__(self, requires: Requires) -> bool:
        self[requires] = not unmet(requires, self._features)
        return self[requires]


_verdicts = lru_cache(maxsize=256)(_Verdicts)


class Model(Struct, frozen=True, kw_only=True, dict=True, forbid_unknown_fields=True):
    """A compiled target: frozen tables, each in the order of definition.

    `gpudsl.load` gives one, and it is what `build --format json` writes.
    """

    format_version: int = FORMAT_VERSION
    """The version of this layout of tables."""
    name: str
    """The target's name."""
    description: str = ""
    """What it is, for people."""
    pointer_types: tuple[str, ...] = ("i64",)
    """The integer types that an address can have."""
    features: tuple[Feature, ...] = ()
    """What processors have or lack."""
    processors: tuple[Processor, ...] = ()
    """The chips."""
    registers: tuple[Register, ...] = ()
    """The physical registers, with their tuples."""
    register_classes: tuple[RegisterClass, ...] = ()
    """The sets of registers that operands take."""
    nodes: tuple[Node, ...] = ()
    """The target's own. Every target has the standard nodes too."""
    attributes: tuple[Attribute, ...] = ()
    """The target's own properties of instructions."""
    operand_lists: tuple[tuple[Operand, ...], ...] = ()
    """Each distinct list of operands, which instructions and forms name by index."""
    constants: tuple[Constants, ...] = ()
    """Inline constants and literals, which operands name by index."""
    syntaxes: tuple[Syntax, ...] = ()
    """Pieces of assembly syntax, which forms name by index."""
    forms: tuple[Form, ...] = ()
    """Operands, syntax and layout together, which variants name by index."""
    instruction_classes: tuple[InstructionClass, ...] = ()
    """Where the classes of instructions are written."""
    instructions: tuple[Instruction, ...] = ()
    """Those of all processors."""
    patterns: tuple[Pattern, ...] = ()
    """The rules of instruction selection."""
    relations: tuple[Relation, ...] = ()
    """Pairings of instructions."""
    hooks: tuple[Hook, ...] = ()
    """The C++ of an imported target."""
    dialect: Dialect | None = None
    """The rules of its assembly files, if it has an assembler."""
    abi: CallingConvention | None = None
    """Its calling convention, if it can be a compiler back end."""
    execution: Execution | None = None
    """What a wave is, for the emulator."""
    behaviours: tuple[Behaviour, ...] = ()
    """What instructions do, which they name by index."""
    routines: tuple[Routine, ...] = ()
    """What behaviours call."""
    pipeline: Pipeline | None = None
    """Its scheduling model and its hazards."""

    def __repr__(self) -> str:
        return f"<gpudsl.Model {self.name}: {len(self.instructions)} instructions>"

    @cached_property
    def companions(self) -> dict[str, Callable[[], ModuleType | None]]:
        """For each module of the target's package that is no table, what imports it."""
        return {}

    @cached_property
    def instruction_named(self) -> Mapping[str, Instruction]:
        return {instruction.name: instruction for instruction in self.instructions}

    @cached_property
    def instructions_spelt(self) -> Mapping[str, Sequence[Instruction]]:
        """The instructions that have each mnemonic on some processor, by its lower case."""
        found: dict[str, list[Instruction]] = {}
        for instruction in self.instructions:
            for word in instruction.mnemonics:
                spelt = found.setdefault(word.lower(), [])
                if not spelt or spelt[-1] is not instruction:
                    spelt.append(instruction)
        return found

    @cached_property
    def register_named(self) -> Mapping[str, Register]:
        return {register.name: register for register in self.registers}

    @cached_property
    def class_named(self) -> Mapping[str, RegisterClass]:
        return {group.name: group for group in self.register_classes}

    @cached_property
    def node_named(self) -> Mapping[str, Node]:
        return {**STANDARD_NODES, **{node.name: node for node in self.nodes}}

    def operands_of(self, owner: Instruction | Form) -> tuple[Operand, ...]:
        return self.operand_lists[owner.operand_info]

    def variant_of(self, instruction: Instruction, features: frozenset[str]) -> Variant | None:
        """The variant that applies, or None where the instruction does not exist."""
        meets = _verdicts(features)
        if meets[instruction.requires]:
            for variant in instruction.variants:
                if meets[variant.requires]:
                    return variant
        return None

    def behaviour_of(self, instruction: Instruction, features: frozenset[str]) -> Behaviour | None:
        """Its own, or else its pattern's. None where it has neither."""
        if not instruction.behaviours:
            return from_meaning(instruction, self.operands_of(instruction))
        meets = _verdicts(features)
        index = next((code.value for code in instruction.behaviours if meets[code.requires]), -1)
        return None if index < 0 else self.behaviours[index]

    @cached_property
    def _routines(self) -> Mapping[object, Routine]:
        return {(r.name, signature_of(r.parameters), r.types): r for r in self.routines}

    def routine_for(self, call: Apply) -> Routine | None:
        """The definition of a node at the types at which it is used."""
        if not self.routines:
            return None
        return self._routines.get((call.node, signature_of(call.args), call.types))

    def features_lacking(self, instruction: Instruction, features: frozenset[str]) -> list[str]:
        """The fewest unmet needs that keep an instruction from existing."""
        needs = (unmet(instruction.requires + v.requires, features) for v in instruction.variants)
        return min(needs, key=len, default=[])

    def members_of(self, class_name: str) -> Iterator[Register]:
        """The registers of a class and of those that it includes, on any processor."""
        group = self.class_named[class_name]
        yield from (self.register_named[name] for name in group.members)
        for name in group.includes:
            yield from self.members_of(name)

    def codes_of(self, class_name: str, features: frozenset[str]) -> list[tuple[Register, int]]:
        """The encodable registers of a class that exist, each with its code in that class."""
        group = self.class_named[class_name]
        found, meets = [], _verdicts(features)
        for name in group.members:
            register = self.register_named[name]
            for code in register.codes:
                if meets[code.requires]:
                    found.append((register, code.value))
                    break
        for name in group.includes:
            found += self.codes_of(name, features)
        if group.recode is None:
            return found
        return [(r, evaluate(group.recode, {"code": code}, features)) for r, code in found]

    def processor(self, cpu: str | None) -> Processor:
        """The processor of this name or target ID, in any case. The only one needs no name."""
        if cpu is None and len(self.processors) <= 1:
            return self.processors[0] if self.processors else Processor("generic")
        name = (cpu or "").partition(":")[0]
        for wanted in (cpu or "", name):
            for processor in self.processors:
                if processor.name.lower() == wanted.lower():
                    return processor
        names = [processor.name for processor in self.processors]
        cause = "needs a processor" if cpu is None else f"has no processor `{name}`"
        cure = "give `--cpu`, or `cpu=` in Python." if cpu is None else did_you_mean(name, names)
        hint = f"{cure} It has {', '.join(names) or 'none'}."
        raise error("unknown-cpu", f"{self.name} {cause}", hint=hint.strip())

    def features_of(self, cpu: str | None, changes: str | Iterable[str] = ()) -> frozenset[str]:
        """A processor's features with all that they imply, after changes such as `+a,-b`.

        A target ID, such as `NAME:a+:b-`, brings changes of its own, which come first.
        """
        processor = self.processor(cpu)
        enabled = frozenset[str]().union(*map(self._implied, processor.features))
        for name, on in self._changes(cpu, changes):
            if name not in processor.switches:
                off = set(self._feature_named[name].excludes) if on else {name}
                enabled = frozenset(other for other in enabled if not off & self._implied(other))
                enabled |= self._implied(name) if on else set()
        return enabled

    def switches_of(
        self, cpu: str | None, changes: str | Iterable[str] = ()
    ) -> dict[str, bool | None]:
        """Each of a processor's switches: on, off, or None where nothing has been said of it."""
        stated = dict(self._changes(cpu, changes))
        return {name: stated.get(name) for name in self.processor(cpu).switches}

    @cached_property
    def _feature_named(self) -> Mapping[str, Feature]:
        return {feature.name: feature for feature in self.features}

    def _implied(self, name: str) -> set[str]:
        found, pending = set(), [name]
        while pending:
            if (name := pending.pop()) not in found:
                found.add(name)
                pending += self._feature_named[name].implies
        return found

    def _feature(self, word: str) -> str:
        folded = {name.lower(): name for name in self._feature_named}
        if word.lower() not in folded:
            message = f"{self.name} has no feature `{word}`"
            raise error("unknown-feature", message, hint=did_you_mean(word, self._feature_named))
        return folded[word.lower()]

    def _changes(self, cpu: str | None, changes: str | Iterable[str]) -> list[tuple[str, bool]]:
        """Each feature that is named, in order, with whether it is turned on."""
        found = list(self._in_target_id(cpu).items()) if cpu else []
        for change in changes.split(",") if isinstance(changes, str) else changes:
            if word := change.strip().lstrip("+-"):
                found.append((self._feature(word), not change.strip().startswith("-")))
        return found

    def _in_target_id(self, cpu: str) -> dict[str, bool]:
        processor = self.processor(cpu)
        choices = (*processor.switches, *processor.options)
        found: dict[str, bool] = {}
        for part in cpu[len(processor.name) :].split(":")[1:]:
            if len(part) < 2 or part[-1] not in "+-":
                message = f"in `{cpu}`, a feature's name and then + or - must follow each colon"
                raise error("unknown-feature", message)
            name, on = self._feature(part[:-1]), part[-1] == "+"
            if name in found:
                raise error("unknown-feature", f"`{cpu}` names `{name}` twice")
            # A table of one processor has no options left, but may be asked for what it has.
            if name not in choices and not (on and name in processor.features):
                message = f"{processor.name} cannot turn `{name}` {'on' if on else 'off'}"
                hint = f"after its name it takes {', '.join(choices) or 'no feature'}"
                raise error("unknown-feature", message, hint=hint)
            found[name] = on
        return found

    @cached_property
    def configurations(self) -> tuple[tuple[str, frozenset[str]], ...]:
        """Each processor's name and features: as it comes, then with each mix of its options."""
        found: dict[tuple[str, frozenset[str]], None] = {}
        for processor in self.processors or (self.processor(None),):
            cpu = processor.name if self.processors else None
            plain = self.features_of(cpu)
            mixes: list[tuple[str, ...]] = [()]
            for option in processor.options:
                mixes += [(*mix, ("-" if option in plain else "+") + option) for mix in mixes]
            found.update(((processor.name, self.features_of(cpu, mix)), None) for mix in mixes)
        return tuple(found)

    @cached_property
    def availability(self) -> Availability:
        """Which of the `configurations` have an instruction, a variant or some features."""
        return Availability(self.configurations, self.features)


def expect_model(given: object) -> None:
    """For the tools: `Emulator` takes a target's name, so people try one on the others."""
    if not isinstance(given, Model):
        message = f"this takes a loaded target, not {type(given).__name__}"
        raise error("type-mismatch", message, hint="`gpudsl.load(name)` gives one")
