"""The shape of every instruction, on all processors or on the one that is being elaborated."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gpudsl.diagnostics import error
from gpudsl.elaborate.context import Context
from gpudsl.elaborate.faults import Skipped
from gpudsl.elaborate.naming import Entry
from gpudsl.elaborate.variants import Shape, is_left_out, outline_of, shape_of
from gpudsl.lang.attributes import Flag
from gpudsl.lang.features import Unavailable
from gpudsl.lang.instructions import Instruction, settings_of
from gpudsl.lang.sites import fault
from gpudsl.model.registers import Requires


def _unreachable(context: Context, instruction: Instruction) -> Exception:
    is_missed = context.family.facts and not context.family.lists(instruction)
    hint = "add it to a Generation" if is_missed else ""
    return error("feature-unreachable", "no processor has this instruction", hint=hint)


class Shapes:
    """With one processor, an instruction has only the operands that it has there.

    A pattern is written for all processors, though. Where it emits an instruction or gives an
    operand that this one lacks, that instruction's operands on the others are worked out too.
    """

    def __init__(self, context: Context, only: list[tuple[Entry, Instruction]] | None) -> None:
        self._context = context
        self._settings: dict[object, Mapping[str, Any]] = {}
        self._outlines: dict[object, Shape] = {}
        self.present: dict[object, Shape] = {}
        self.needs: dict[str, Requires] = {}
        self.widened: set[object] = set()
        ranks = []
        for entry, instruction in context.names.of(Instruction) if only is None else only:
            try:
                settings = settings_of(instruction, entry.scope.settings or {})
                requires = context.requires(settings.get("requires", ()))
                try:
                    self.present[instruction] = shape_of(context, instruction, settings, requires)
                except Unavailable:
                    if is_left_out(context, instruction, requires):
                        continue
                    if context.cpu is None:
                        raise _unreachable(context, instruction) from None
                    self._settings[instruction] = settings
            except Exception as problem:
                entry.report(problem, context.faults)
            else:
                self.needs[entry.name] = requires
                ranks.append((Flag.Pseudo not in settings.get("flags", ()), entry.name))
        numbered = enumerate(sorted(ranks), context.target.first_opcode)
        self.opcodes = {name: opcode for opcode, (_, name) in numbered}
        """The same whichever processor is elaborated."""

    def emitted(self, instruction: Instruction) -> Shape:
        """The shape in which a pattern emits it."""
        if shape := self.present.get(instruction) or self._outlines.get(instruction):
            return shape
        context = self._context
        if instruction in self._settings:
            requires = self.needs[instruction.defined_name]
            shape = outline_of(context, instruction, self._settings[instruction], requires)
            return self._outlines.setdefault(instruction, shape)
        if is_left_out(context, instruction, ()):
            message = f"no processor offers {instruction.defined_name}"
            raise fault("feature-unreachable", message)
        raise Skipped

    def widen(self, instruction: Instruction) -> bool:
        """Gives it the operands that it has on other processors, if that is not done yet."""
        shape = self.present.get(instruction)
        if self._context.cpu is None or shape is None or instruction in self.widened:
            return False
        self.widened.add(instruction)
        outline = outline_of(self._context, instruction, shape.settings, shape.requires)
        self.present[instruction] = shape_of(
            self._context, instruction, shape.settings, shape.requires, outline.layouts
        )
        return True
