"""Inline assembly: its operands go into the registers that its constraints ask for.

Its text is not read. A statement ends its block, so it keeps its place among all effects.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from gpudsl.frame import Frame
from gpudsl.importers.llvmir.dag import INLINEASM, DagBlock, Pseudo
from gpudsl.importers.llvmir.ir import VOID, IRInstruction, IRValue, Type, Unsupported
from gpudsl.importers.llvmir.scalars import Scalar
from gpudsl.importers.llvmir.scope import ValueScope
from gpudsl.importers.llvmir.wording import format_type
from gpudsl.model.trees import Tree
from gpudsl.model.types import immediate_value, width

_PLACEHOLDER = re.compile(r"\$(?:\{(\d*)(?::(\w*))?\}|(\d+)|(.?))|[{}]", re.DOTALL)
_ESCAPES = {"$": "$", "(": "{{", ")": "}}", "|": "|"}


class _Operand(NamedTuple):
    text: str
    """What it is written as, with `{n}` for the nth register of the statement."""
    number: int | None = None


def lower_inline_asm(scope: ValueScope, call: IRInstruction) -> list[Scalar]:
    frame = scope.context.abi
    if not isinstance(frame, Frame) or not frame.asm_constraints:
        raise Unsupported("inline assembly needs a target whose frame has `asm_constraints`")
    return _Assembly(scope, frame).lower(call)


class _Assembly:
    def __init__(self, scope: ValueScope, frame: Frame) -> None:
        self._scope, self._frame, self._builder = scope, frame, scope.builder
        self._after = DagBlock()
        """Its parameters are the results."""
        self._inputs: list[Tree] = []
        self._ties: list[tuple[int, int]] = []

    def lower(self, call: IRInstruction) -> list[Scalar]:
        builder, (statement, *args) = self._builder, call.operands
        codes = statement.data.decode(errors="replace").split(",")
        codes = [code for code in codes if code and code[0] != "~"]  # clobbers need nothing
        outputs = [n for n, code in enumerate(codes) if code[0] == "=" and "*" not in code]
        types = [call.type] * (call.type != VOID) if len(outputs) < 2 else call.type.items
        operands: dict[int, _Operand] = {}
        for index, (position, of) in enumerate(zip(outputs, types, strict=True)):
            register = self._register_type(codes[position], of)
            self._after.parameters.append(builder.dag.new_input(register))
            operands[position] = _Operand(f"{{{index}}}")
        given = (n for n in range(len(codes)) if n not in outputs)
        for position, arg in zip(given, args, strict=True):
            operands[position] = self._input(codes[position], arg, outputs)
        text = self._text(statement.name, operands) or " "
        builder.dag.block.exit = Pseudo(
            INLINEASM, self._inputs, self._after, text, tuple(self._ties)
        )
        builder.dag.enter(self._after)
        return [
            scalar
            for register, of in zip(self._after.parameters, types, strict=True)
            for scalar in builder.regroup([builder.apart(register)], self._scope.types(of))
        ]

    def _register_type(self, code: str, of: Type) -> str:
        known = self._frame.asm_constraints
        letters = "" if "{" in code or "^" in code else code
        try:
            name = next(filter(None, map(self._frame.asm_register, letters)), None)
        except ValueError as refusal:
            raise Unsupported(str(refusal)) from None
        if name is None:
            raise Unsupported(
                f"the constraint `{code}` is not supported here; "
                f"the letters for registers are {', '.join(known)}"
            )
        self._check_fit(code, of, name)
        return name

    def _check_fit(self, code: str, of: Type, register: str) -> None:
        if of.kind not in ("scalar", "pointer", "vector") or (
            self._scope.layout.bits(of) > width(register)
        ):
            raise Unsupported(
                f"{format_type(of)} does not fit the {width(register)}-bit register "
                f"of the constraint `{code}`"
            )

    def _in_register(self, arg: IRValue, register: str) -> int:
        """Its place among the inputs."""
        builder = self._builder
        (value,) = builder.regroup(self._scope.value(arg), [register])
        self._inputs.append(builder.dag.local(builder.whole(value)))
        return len(self._inputs) - 1

    def _input(self, code: str, arg: IRValue, outputs: list[int]) -> _Operand:
        results = self._after.parameters
        if code.isdigit():
            if int(code) not in outputs:
                raise Unsupported(f"the constraint `{code}` must name a result in a register")
            result = outputs.index(int(code))
            self._check_fit(code, arg.type, results[result].type)
            self._ties.append((result, self._in_register(arg, results[result].type)))
            return _Operand(f"{{{result}}}")
        if "*" in code:
            if "m" not in code:
                raise Unsupported(f"the constraint `{code}` is indirect, and so must allow `m`")
            index = len(results) + self._in_register(arg, self._scope.layout.scalar(arg.type))
            return _Operand(self._frame.asm_address.format(f"{{{index}}}"))
        if "{" not in code and {"n", "i", "s"}.intersection(code):
            if arg.kind in ("number", "zero") and arg.type.name.startswith("i"):
                number = immediate_value(arg.type.name, arg.bits)
                return _Operand(str(number), number)
            if arg.kind == "global" and {"i", "s"}.intersection(code):
                return _Operand(self._frame.symbol(arg.name))
            if not any(letter in self._frame.asm_constraints for letter in code):
                raise Unsupported(f"the constraint `{code}` needs an integer constant")
        index = len(results) + self._in_register(arg, self._register_type(code, arg.type))
        return _Operand(f"{{{index}}}")

    def _text(self, template: str, operands: dict[int, _Operand]) -> str:
        """The template as a format string."""
        special = {
            "uid": str(next(self._scope.context.unique_numbers)),
            "comment": self._frame.comment,
            "private": self._frame.private(""),
        }

        def filled(found: re.Match[str]) -> str:
            index, modifier = found[1] or found[3], found[2]
            if found[0] in "{}":
                return found[0] * 2
            if found[4] in _ESCAPES:
                return _ESCAPES[found[4]]
            if not index and modifier in special:
                return special[modifier]
            if not index or len(index) > 9 or int(index) not in operands:
                raise Unsupported(f"`{found[0]}` in inline assembly names no operand")
            operand = operands[int(index)]
            if modifier == "n" and operand.number is not None:
                return str(-operand.number)
            if modifier not in (None, "c", "r"):
                raise Unsupported(f"the modifier in `{found[0]}` is not supported")
            return operand.text

        return _PLACEHOLDER.sub(filled, template)
