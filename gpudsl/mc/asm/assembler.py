"""The assembler."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from gpudsl.diagnostics import Diagnostic, Error, did_you_mean, error, render
from gpudsl.mc.asm.comments import uncomment
from gpudsl.mc.asm.fixups import resolve_fixups
from gpudsl.mc.asm.log import Origin, Position
from gpudsl.mc.asm.program import TEXT, Program
from gpudsl.mc.asm.statements import FirstPass
from gpudsl.mc.codec.forms import machine_for
from gpudsl.mc.codec.opcodes import opcode_of
from gpudsl.mc.inst import Inst, builder
from gpudsl.mc.syntax.explain import Explainer
from gpudsl.mc.syntax.fast_path import FastPath
from gpudsl.mc.syntax.matcher import LineMatcher
from gpudsl.model.target import Model

MAX_SOURCE = 1 << 28
"""Bytes of a file of assembly."""


class AssemblyWarning(UserWarning):
    """The text was assembled, but a value in it was rounded or left for a linker."""


class Assembly(NamedTuple):
    """What a file assembles to."""

    data: bytes
    """The section `.text`."""
    ends: Sequence[int]
    """The offset at which each instruction, and each directive's data, ends."""
    warnings: tuple[Diagnostic, ...]

    def pieces(self) -> Iterator[bytes]:
        """The bytes of each instruction and directive."""
        start = 0
        for end in self.ends:
            yield self.data[start:end]
            start = end


class Assembler:
    """Assembles text, or builds instructions from their operands, for one processor.

    ```python
    data = Assembler(gpudsl.load("mygpu"), cpu="mygpu2").assemble("add r0, r1, 5")
    ```
    """

    def __init__(
        self, model: Model, cpu: str | None = None, features: str | Iterable[str] = ""
    ) -> None:
        """`features` changes the processor's own, as in `"+a,-b"`."""
        self._machine = machine_for(model, cpu, features)
        self._cpu = model.processor(cpu).name

    @cached_property
    def _tools(self) -> tuple[LineMatcher, FastPath, Explainer]:
        matcher = LineMatcher(self._machine)
        return matcher, FastPath(matcher), Explainer(matcher, self._cpu)

    def assemble(self, text: str, file: str = "<text>") -> bytes:
        """The bytes of the section `.text`. Raises `Error` with every wrong line.

        `file` is what messages call the text. Warnings go through Python's `warnings`.
        """
        assembly = self.translate(text, file)
        for warning in assembly.warnings:
            warnings.warn(render(warning), AssemblyWarning, stacklevel=2)
        return assembly.data

    def translate(self, text: str, file: str = "<text>") -> Assembly:
        """As `assemble`, but it also says where each instruction ends, and returns the warnings."""
        text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        program = Program(origin := Origin(file, text.split("\n")))
        program.symbols.steps_left += 8 * len(text)
        markers, log = self._machine.dialect.comments, program.log
        code = uncomment(text, markers, lambda fault, row: log.add(fault, Position(origin, row)))
        matcher, quick, explainer = self._tools
        FirstPass(program, matcher, explainer).run(
            origin.lines if code is text else code.split("\n"), quick
        )
        resolve_fixups(program, explainer)
        if log.errors:
            raise Error(*log.diagnostics())
        section = program.sections[TEXT]
        return Assembly(bytes(section.data), section.ends, tuple(log.diagnostics()))

    def builder(self, name: str) -> Callable[..., Inst]:
        """A function that makes the instruction defined as `name` from its operands, by keyword.

        Operands with a default may be left out. It raises `Error` for any that do not fit.
        """
        model = self._machine.model
        if name not in model.instruction_named:
            hint = did_you_mean(name, model.instruction_named)
            raise error("asm-mnemonic", f"{model.name} has no instruction {name}", hint=hint)
        definition = model.instruction_named[name]
        if not (opcode := opcode_of(self._machine, definition)):
            lacking = ", ".join(model.features_lacking(definition, self._machine.features))
            raise error("asm-feature", f"{self._cpu} has no {name}: it needs {lacking}")
        return builder(opcode.encodings[0])
