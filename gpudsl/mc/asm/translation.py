"""Running the passes over a source, as often as its layout needs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gpudsl.diagnostics import Error, error
from gpudsl.mc.asm.control import Control, IncludedFiles
from gpudsl.mc.asm.fixups import Reference, SecondPass
from gpudsl.mc.asm.log import Log
from gpudsl.mc.asm.statements import FirstPass
from gpudsl.mc.asm.toolset import Toolset
from gpudsl.mc.asm.unit import TEXT, Deferred, OutputFormat, SectionLayout, Unit
from gpudsl.mc.codec.forms import machine_for
from gpudsl.mc.platform import Platform, platform_for
from gpudsl.mc.syntax.symbols import Fault
from gpudsl.model.target import Model
from gpudsl.model.types import signed

MAX_RUNS = 32
_EXACT_RUNS = 3
"""After so many, branches grow by what they will come to, and not only by what they have."""


class Request(NamedTuple):
    text: str
    file: str
    output: OutputFormat
    files: IncludedFiles
    symbols: Mapping[str, int]
    traces: bool = False
    """Whether each section is to keep the lines that its bytes come from."""


class Translator:
    """For one processor."""

    def __init__(self, model: Model, cpu: str | None, features: str) -> None:
        self._model, self._cpu, self._features = model, cpu, features
        self._toolsets: dict[frozenset[str], Toolset] = {}
        self.tools = self.toolset("")

    def toolset(self, changes: str) -> Toolset:
        """With changes of features that the source or an object implies. The user's come last."""
        features = f"{changes},{self._features}"
        if (key := self._model.features_of(self._cpu, features)) not in self._toolsets:
            machine = machine_for(self._model, self._cpu, features)
            self._toolsets[key] = Toolset(machine, self._model.processor(self._cpu).name)
        return self._toolsets[key]

    def translate(self, request: Request) -> tuple[Unit, bytes]:
        """The bytes mean nothing if the unit's log has errors."""
        if request.output != "raw" and not self.tools.machine.dialect.elf_machine:
            message = f"{self._model.name} has no objects: its dialect has no `elf_machine`"
            raise error("asm-option", message)
        unit, data = self._settle(request, {})
        switches = {label: self.toolset(changes) for label, changes in unit.features_from.items()}
        if unit.log.errors and any(tools is not self.tools for tools in switches.values()):
            other, bytes_ = self._settle(request, switches)
            if other.log.errors < unit.log.errors:
                return other, bytes_
        return unit, data

    def _settle(self, request: Request, switches: Mapping[str, Toolset]) -> tuple[Unit, bytes]:
        """Reads the source again until no size has been guessed wrong, and every operand fits."""
        layout, tools = SectionLayout(), next(iter(switches.values()), self.tools)
        for run in range(1, MAX_RUNS + 1):
            unit, platform = self.first_pass(request, layout, tools, switches)
            if unit.reader.is_abandoned:
                return unit, b""
            unit.symbols.complete = True
            layout.guesses, unsettled = _true_sizes(unit)
            if unsettled:
                continue
            platform.finish(unit)
            second = SecondPass(unit, tools.explainer, type(platform) is not Platform)
            references = second.run()
            if not second.unfit:
                return unit, _output(unit, platform, references)
            unsettled = unit.fixups[second.unfit[0].number].expression
            for operands in second.unfit + (second.knock_on() if run > _EXACT_RUNS else []):
                layout.steps[operands.number] = layout.steps.get(operands.number, 0) + 1
        assert unsettled
        unit.refuse(unsettled, "asm-expression", "the size of this never settles")
        return unit, b""

    def first_pass(
        self,
        request: Request,
        layout: SectionLayout,
        tools: Toolset | None,
        switches: Mapping[str, Toolset],
    ) -> tuple[Unit, Platform]:
        unit = Unit(self.tools.machine, request.file, request.output, layout)
        unit.traces = request.traces
        platform = platform_for(self._model, self._cpu, self._features)
        platform.begin(unit)
        for name, value in request.symbols.items():
            unit.symbols.define(name, signed(value, 64), again=True)
        control = Control(unit, request.files)
        control.open(request.text, request.file)
        FirstPass(unit, control, platform, tools, switches).run()
        return unit, platform


def _output(unit: Unit, platform: Platform, references: Sequence[Reference]) -> bytes:
    if unit.output == "raw":
        return bytes(unit.sections[TEXT].data)
    from gpudsl.mc.asm.objects import ObjectBuilder  # which imports pyelftools

    return ObjectBuilder(unit).build(platform, references)


def _true_sizes(unit: Unit) -> tuple[list[int], Deferred | None]:
    """What each size that was guessed has turned out to be, and the first that was wrong."""
    sizes, wrong = [], None
    for expression, guess, section in unit.guessed:
        size = guess
        try:
            value = unit.symbols.evaluate(expression.term)
            if not (value.is_number or value.section == section and section and not value.minus):
                hint = f"`{value.unknown}` is not defined" if value.unknown else "it is an address"
                message = "expected an integer that is known here or further on"
                raise Fault("asm-expression", message, hint=hint)
            size = value.number
        except Fault as fault:
            unit.refuse(expression, fault.code, fault.message, fault.hint)
        sizes.append(size)
        wrong = expression if wrong is None and size != guess else wrong
    return sizes, wrong


def processor_named_in(model: Model, request: Request) -> str | None:
    """Reads the directives alone, as for any processor, until one names the processor."""
    unit, _ = Translator(model, model.processors[0].name, "").first_pass(
        request, SectionLayout(), None, {}
    )
    if unit.processor is None:
        return None
    name, place = unit.processor
    try:
        model.features_of(name)
    except Error as problem:
        cause = problem.diagnostics[0]
        unit.log = Log()
        unit.refuse(place, cause.code, cause.message, cause.hint)
        raise Error(*unit.log.diagnostics()) from None
    return name
