"""Selected code as text: through the target's frame, or as a plain list."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from types import ModuleType

from gpudsl.diagnostics import Source, error
from gpudsl.frame import Frame
from gpudsl.importers.llvmir.dag import CALL, INLINEASM, RETURN
from gpudsl.importers.llvmir.emit import SelectedFunction
from gpudsl.importers.llvmir.module import SelectedModule
from gpudsl.isel import Selector, instruction_count
from gpudsl.mc import Printer
from gpudsl.model.machine import COPY, GENERIC, IMPLICIT_DEF, MachineInstruction, Symbol, Virtual
from gpudsl.model.patterns import Pattern
from gpudsl.model.trees import format_tree

COMMENT_COLUMN = 48


def frame_of(module: ModuleType | None, selector: Selector) -> Frame | None:
    """The frame in a target's submodule `frame`."""
    if module is None:
        return None
    kind = vars(module).get("FRAME")
    if not (isinstance(kind, type) and issubclass(kind, Frame)) or kind.__abstractmethods__:
        message = "`FRAME` must be a subclass of `gpudsl.frame.Frame` with all its methods"
        raise error("bad-frame", message, Source(module.__file__ or module.__name__))
    return kind(selector.cpu, selector.features)


def coverage_report(selector: Selector, code: Iterable[MachineInstruction]) -> str:
    """The processor's patterns that selected none of this code, of those that emit something."""
    used = {instruction.pattern for instruction in code}
    patterns = [pattern for pattern in selector.patterns() if instruction_count(pattern)]
    unused = [pattern for pattern in patterns if pattern.name not in used]
    lines = [f"{_cited(pattern)}: {format_tree(pattern.match)}" for pattern in unused]
    lines.append(f"{len(unused)} of {len(patterns)} patterns for {selector.cpu} were never used")
    return "".join(f"{line}\n" for line in lines)


def _cited(pattern: Pattern) -> str:
    source = pattern.source
    return " ".join(f"{pattern.name}{f' at {source.file}:{source.line}' if source else ''}".split())


class CodeListing:
    """With `explain`, each instruction is followed by its pattern and where that is written."""

    def __init__(
        self, selector: Selector, frame: Frame | None = None, explain: bool = False
    ) -> None:
        self._selector, self._frame, self._explain = selector, frame, explain
        self._printer = Printer(selector.model, selector.features)
        dialect = selector.model.dialect
        self._comment = frame.comment if frame else dialect.comments[0] if dialect else "//"

    @cached_property
    def _patterns(self) -> dict[str, Pattern]:
        return {pattern.name: pattern for pattern in self._selector.model.patterns}

    @cached_property
    def _moves(self) -> dict[tuple[str | None, ...], str]:
        """The instruction that copies between each pair of classes, target first."""
        model, found = self._selector.model, {}
        for instruction in reversed(model.instructions):
            if "MoveReg" in instruction.flags and model.variant_of(
                instruction, self._selector.features
            ):
                classes = tuple(o.register_class for o in model.operands_of(instruction))
                found[classes] = instruction.name
        return found

    def line(self, instruction: MachineInstruction) -> str:
        if instruction.instruction in (CALL, RETURN) and not instruction.pattern:
            names = [o.name for o in instruction.operands if isinstance(o, Virtual | Symbol)]
            return f"{instruction.instruction} {', '.join(names)}".rstrip()
        if instruction.instruction == INLINEASM and not instruction.pattern:
            (template,) = (o.name for o in instruction.operands if isinstance(o, Symbol))
            registers = (o.name for o in instruction.operands if isinstance(o, Virtual))
            return template.format(*registers).strip()
        text = self._printer.format(instruction)
        if not self._explain or not instruction.pattern:
            return text
        gap = " " * max(COMMENT_COLUMN - len(text.expandtabs()), 1)
        return f"{text}{gap}{self._comment} {_cited(self._patterns[instruction.pattern])}"

    def lines(self, code: Iterable[MachineInstruction]) -> str:
        return "".join(f"{self.line(instruction)}\n" for instruction in code)

    def _real(self, instruction: MachineInstruction, file: str) -> MachineInstruction:
        """A frame's module is assembled, so its copies must be the target's own moves."""
        if instruction.instruction not in GENERIC:
            return instruction
        classes = tuple(getattr(o, "register_class", None) for o in instruction.operands)
        if instruction.instruction == COPY and classes in self._moves:
            return MachineInstruction(self._moves[classes], instruction.operands)
        message = f"no instruction does `{self._printer.format(instruction)}`"
        hint = "a copy needs one with the flag MoveReg; packing and splitting need patterns"
        raise error("unselectable", message, Source(file), hint)

    def _body(self, code: SelectedFunction, file: str) -> Iterator[str]:
        for label, block in code.blocks.items():
            if label in code.targets:
                yield f"{label}:"
            for instruction in block:
                if self._frame is None:
                    yield f"\t{self.line(instruction)}"
                elif instruction.instruction != IMPLICIT_DEF:
                    yield f"\t{self.line(self._real(instruction, file))}"

    def module(self, selected: SelectedModule) -> str:
        if self._frame is None:
            lines = []
            for name, code in selected.code.items():
                lines.append(f"{name}({', '.join(given.name for given in code.inputs)}):")
                lines += self._body(code, selected.name)
            return "".join(f"{line}\n" for line in lines)
        functions = []
        for function in selected.functions:
            if own := selected.code.get(function.name):
                operands = (o for block in own.blocks.values() for i in block for o in i.operands)
                registers = {o.name: o for o in operands if isinstance(o, Virtual)}
                body = list(self._body(own, selected.name))
                function = replace(function, registers=list(registers.values()), body=body)
            functions.append(function)
        try:
            frame = self._frame.within(selected.outline)
            return frame.module(selected.variables, functions, selected.pointer_bits)
        except ValueError as fault:
            raise error("unsupported-ir", str(fault), Source(selected.name)) from None
