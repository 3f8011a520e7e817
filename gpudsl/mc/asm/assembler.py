"""The assembler."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, get_args

from gpudsl.diagnostics import Diagnostic, Error, did_you_mean, error, render
from gpudsl.mc.asm.control import IncludedFiles
from gpudsl.mc.asm.translation import Request, Translator, processor_named_in
from gpudsl.mc.asm.unit import TEXT, OutputFormat, Unit
from gpudsl.mc.codec.opcodes import opcode_of
from gpudsl.mc.inst import Inst, builder
from gpudsl.mc.platform import Platform, platform_of
from gpudsl.mc.syntax.expressions import read_integer
from gpudsl.mc.syntax.symbols import Fault
from gpudsl.model.target import Model, expect_model

MAX_SOURCE = 1 << 28
"""Bytes of a file of assembly."""


class AssemblyWarning(UserWarning):
    """The text was assembled, but a value in it was rounded or left for a linker."""


class Assembly(NamedTuple):
    """What a file assembles to."""

    data: bytes
    """The section `.text`, or the file in the format that was asked for."""
    ends: Sequence[int]
    """Where each instruction, and each directive's data, ends. A file is one piece."""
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
        """`features` changes the processor's own, as in `"+a,-b"`.

        A target whose sources can name their processor needs no `cpu`.
        """
        expect_model(model)
        self._model, self._cpu = model, cpu
        self._features = features if isinstance(features, str) else ",".join(features)
        self._translators: dict[str | None, Translator] = {}
        self._is_open = not cpu and len(model.processors) > 1 and platform_of(model) is not Platform
        if not self._is_open:
            self._translator(cpu)

    def _translator(self, cpu: str | None) -> Translator:
        if cpu not in self._translators:
            self._translators[cpu] = Translator(self._model, cpu, self._features)
        return self._translators[cpu]

    def assemble(
        self,
        text: str,
        file: str = "<text>",
        *,
        format: OutputFormat = "raw",
        include: Iterable[str | os.PathLike[str]] = (),
        symbols: Mapping[str, int] | None = None,
    ) -> bytes:
        """The bytes of `.text`, an ELF `"object"`, or a linked `"code-object"`.

        `file` is what messages call the text. `include` has folders in which `.include` looks, and
        `symbols` are set before the first line. It raises `Error` with every wrong line, and
        warnings go through Python's `warnings`.
        """
        assembly = self.translate(text, file, format=format, include=include, symbols=symbols)
        for warning in assembly.warnings:
            warnings.warn(render(warning), AssemblyWarning, stacklevel=2)
        return assembly.data

    def translate(
        self,
        text: str,
        file: str = "<text>",
        *,
        format: OutputFormat = "raw",
        include: Iterable[str | os.PathLike[str]] = (),
        symbols: Mapping[str, int] | None = None,
        show: Callable[[str], object] = print,
        included: list[Path] | None = None,
    ) -> Assembly:
        """As `assemble`, but it also says where each instruction ends, and returns the warnings.

        `show` gets the text of each `.print`. The list `included` gets each file that was read.
        """
        request = request_for(text, file, format, include, symbols)
        _, unit, data = self._run(request)
        for line in unit.printed:
            show(line)
        if included is not None:
            included += request.files
        if unit.log.errors:
            raise Error(*unit.log.diagnostics())
        ends = unit.sections[TEXT].ends if format == "raw" else [len(data)]
        return Assembly(data, ends, tuple(unit.log.diagnostics()))

    def _run(self, request: Request) -> tuple[str | None, Unit, bytes]:
        """The processor, what the source produced, and the output. The log may have errors."""
        cpu = processor_named_in(self._model, request) if self._is_open else self._cpu
        return cpu, *self._translator(cpu).translate(request)

    def builder(self, name: str) -> Callable[..., Inst]:
        """A function that makes the instruction defined as `name` from its operands, by keyword.

        Operands with a default may be left out. It raises `Error` for any that do not fit.
        """
        model, machine = self._model, self._translator(self._cpu).tools.machine
        if name not in model.instruction_named:
            hint = did_you_mean(name, model.instruction_named)
            raise error("asm-mnemonic", f"{model.name} has no instruction {name}", hint=hint)
        definition = model.instruction_named[name]
        if not (opcode := opcode_of(machine, definition)):
            lacking = ", ".join(model.features_lacking(definition, machine.features))
            raise error(
                "asm-feature",
                f"{model.processor(self._cpu).name} has no {name}: it needs {lacking}",
            )
        return builder(opcode.encodings[0])


def request_for(
    text: str,
    file: str,
    output: OutputFormat,
    include: Iterable[str | os.PathLike[str]],
    symbols: Mapping[str, int] | None,
) -> Request:
    _check(output, symbols or {})
    folders = [include] if isinstance(include, str | os.PathLike) else include
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return Request(text, file, output, IncludedFiles(folders), symbols or {})


def _check(output: str, symbols: Mapping[str, int]) -> None:
    if output not in (known := get_args(OutputFormat)):
        raise error("asm-option", f"there is no format `{output}`", hint=f"use {', '.join(known)}")
    for name, value in symbols.items():
        if not (isinstance(name, str) and re.fullmatch(r"[A-Za-z_.$][\w.$]*", name)) or name == ".":
            raise error("asm-option", f"`{name}` cannot be the name of a symbol")
        if not isinstance(value, int) or not -(1 << 63) <= value < 1 << 64:
            raise error("asm-option", f"the value of `{name}` must be an integer of 64 bits")


def read_definitions(words: Iterable[str]) -> dict[str, int]:
    """From `NAME=VALUE`, as `--defsym` has it."""
    found = {}
    for word in words:
        name, _, value = word.partition("=")
        try:
            number = read_integer(value.strip().removeprefix("-"), 0)
        except Fault:
            raise error("asm-option", f"expected NAME=INTEGER, not `{word}`") from None
        found[name.strip()] = -number if "-" in value else number
    return found
