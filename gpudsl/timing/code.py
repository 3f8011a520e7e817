"""Reads code for a target, and decodes it into steps."""

from __future__ import annotations

import os
import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import accumulate

from gpudsl.diagnostics.files import decode_text
from gpudsl.mc.asm.assembler import Assembler, request_for
from gpudsl.mc.asm.log import shorten
from gpudsl.mc.disasm.disassembler import Disassembler
from gpudsl.mc.disasm.listing import Lister
from gpudsl.mc.object.reading import BUNDLE_MAGIC, COMPRESSED_BUNDLE_MAGIC, ELF_MAGIC
from gpudsl.model.pipeline_view import PipelineView
from gpudsl.model.target import Model
from gpudsl.timing.flow import Arrival, ControlFlow
from gpudsl.timing.mending import Mender
from gpudsl.timing.reading import CodeStretch, runs_of_object, runs_of_text
from gpudsl.timing.steps import CodeStep, StepMaker

LABELS = re.compile(r'\ufeff?(?:\s*(?:[\w.$]+|"[^"]+")\s*:(?!:))*')
"""Those that start a line."""


def is_object(data: str | bytes) -> bool:
    return not isinstance(data, str) and (data.startswith(ELF_MAGIC) or is_bundle(data))


def is_bundle(data: bytes) -> bool:
    return data.startswith((BUNDLE_MAGIC, COMPRESSED_BUNDLE_MAGIC))


class ProcessorRules:
    """For one set of features and switches."""

    def __init__(self, model: Model, disassembler: Disassembler, switches: frozenset[str]) -> None:
        machine = disassembler._machine
        self.disassembler = disassembler
        self.view = PipelineView(model.pipeline, machine.features | switches)
        self.maker = StepMaker(model, self.view)
        self.mender = Mender(machine, self.maker)


class DecodedCode:
    def __init__(self, run: CodeStretch, rules: ProcessorRules) -> None:
        self.run, self.rules = run, rules
        self.steps: list[CodeStep] = []
        self.offsets: list[int] = []
        known: dict[bytes, CodeStep] = {}
        for start, data in run.pieces:
            steps = rules.maker.steps(rules.disassembler.stream(data), known)
            self.offsets += accumulate([len(step.item._data) for step in steps], initial=start)
            self.offsets.pop()
            self.steps += steps

    def index(self, offset: int) -> int:
        """Of the first instruction from an offset on."""
        return bisect_left(self.offsets, offset)

    def text(self, at: int) -> str:
        """Of an instruction. One that names a symbol is shown as it is written."""
        offset = self.offsets[at]
        if offset in self.run.symbolic and (position := self.run.position(offset)):
            return shorten(LABELS.sub("", position.text(), 1))
        return self.steps[at].item.text

    @cached_property
    def functions(self) -> dict[int, str]:
        """By the indexes of their first instructions, in order."""
        found = {}
        for offset, name in sorted(self.run.functions.items()):
            offset += self.run.kernels[name].header if name in self.run.kernels else 0
            if (at := self.index(offset)) < len(self.steps) and self.offsets[at] == offset:
                found[at] = name
        return found

    @cached_property
    def flow(self) -> ControlFlow:
        """Where a file has no descriptors, a function may be a kernel or not."""
        entries: dict[int, Arrival] = {0: "launch"}
        for at, name in self.functions.items():
            kernels = self.run.kernels
            entries[at] = "launch" if name in kernels else "call" if kernels else "unknown"
        return ControlFlow(self.steps, self.offsets, entries)


class CodeReader:
    def __init__(self, model: Model, cpu: str | None, features: str | Iterable[str]) -> None:
        self.model, self.cpu = model, cpu
        self._features = features if isinstance(features, str) else ",".join(features)
        self._assembler = Assembler(model, cpu, self._features)
        self._rules: dict[object, ProcessorRules] = {}

    def read(
        self,
        source: str | bytes,
        file: str,
        include: Iterable[str | os.PathLike[str]] = (),
        symbols: Mapping[str, int] | None = None,
    ) -> list[DecodedCode]:
        """Bytes that are no object and no offload bundle are assembly."""
        if not isinstance(source, str) and is_object(source := bytes(source)):
            runs = runs_of_object(Lister(self.model, file, self.cpu, self._features), source)
        else:
            text = source if isinstance(source, str) else decode_text(source, file)
            request = request_for(text, file, "raw", include, symbols)._replace(traces=True)
            runs = runs_of_text(self._assembler, self.model, self._features, request)
        found = (DecodedCode(run, self._rules_for(run)) for run in runs)
        return [code for code in found if code.steps]

    def _rules_for(self, run: CodeStretch) -> ProcessorRules:
        """Code that says nothing of a switch may be run with it on."""
        switches = frozenset(name for name, on in run.switches.items() if on is not False)
        features = f"{run.changes},{self._features}"
        if (key := (self.model.features_of(run.cpu, features), switches)) not in self._rules:
            disassembler = Disassembler(self.model, run.cpu, features)
            self._rules[key] = ProcessorRules(self.model, disassembler, switches)
        return self._rules[key]
