"""Pseudo instructions that become real ones only once registers and offsets are known."""

from __future__ import annotations

import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from gpudsl.lowering.comparisons import CHOOSE
from gpudsl.lowering.roles import WORD, Roles
from gpudsl.model.expr import Expr
from gpudsl.model.instructions import FlagName, Instruction, Operand
from gpudsl.model.patterns import Variable
from gpudsl.model.trees import (
    Const,
    Emit,
    Physical,
    Transform,
    Tree,
    Var,
    children,
    rebuilt,
    types_of,
)


class Given(NamedTuple):
    """One of the macro's own operands."""

    position: int
    expr: Expr | None = None
    """What is made of it, as a function of `k`, if it is an immediate."""
    specifier: str = ""
    """What follows it and `@`, if it is a symbol."""


Supplied: TypeAlias = Given | str | int | None
"""An operand of a step: also a register's name, a number, or None for its default."""


class MacroStep(NamedTuple):
    instruction: str
    """A real one, or another macro."""
    operands: tuple[Supplied, ...]


class Way(NamedTuple):
    steps: tuple[MacroStep, ...]
    limit: Variable | None = None
    """What the macro's last operand must satisfy."""


class PseudoMacro(NamedTuple):
    name: str
    results: tuple[Operand, ...]
    inputs: tuple[Operand, ...]
    ways: tuple[Way, ...]
    """The first that applies is taken."""
    flags: tuple[FlagName, ...] = ()
    branch: str = ""
    """Of a choice between its first two inputs: the macro to which it gives the others."""


BRANCH: tuple[FlagName, ...] = ("Branch", "Terminator")


class Unfusable(Exception):
    """A result needs more flags or predicate registers at once than there are."""


class Fuser:
    """Makes a macro of each instruction that LLVM cannot hold as it is.

    A flag or a predicate then never lives outside one macro, and so is never copied or spilled.
    """

    def __init__(self, roles: Roles, macros: dict[str, PseudoMacro]) -> None:
        self._roles, self._model, self.macros = roles, roles.model, macros

    def fused(self, tree: Tree, variables: Mapping[str, Variable], is_branch: bool = False) -> Tree:
        if isinstance(tree, Emit) and tree.instruction == CHOOSE:
            return self._choice(tree, variables)
        if isinstance(tree, Emit) and (is_branch or self._needs_macro(tree, variables)):
            tree = self._macro(tree, variables, is_branch)
        return rebuilt(tree, (self.fused(child, variables) for child in children(tree)))

    def _choice(self, tree: Emit, variables: Mapping[str, Variable]) -> Emit:
        x, y = (self.fused(arg, variables) for arg in tree.args[:2])
        taken = self.fused(tree.args[2], variables, is_branch=True)
        assert isinstance(taken, Emit)
        kind, test = tree.types[0], self.macros[taken.instruction]
        dst, first, second = (self.register(name, kind) for name in ("dst", "x", "y"))
        name = f"Choose_{kind}_{test.name}"
        inputs = (first, second, *test.inputs[:-1])
        self.macros[name] = PseudoMacro(
            name, (dst,), inputs, (), ("UsesCustomInserter",), test.name
        )
        return Emit(name, tree.types, (x, y, *taken.args[:-1]))

    def register(self, name: str, type_name: str) -> Operand:
        group = self._roles.classes.get(type_name, self._roles.word_class)
        return Operand(name, "register", type_name, group)

    def _row(self, tree: Emit) -> tuple[Instruction, Sequence[Operand], Sequence[Operand]]:
        row = self._model.instruction_named[tree.instruction]
        operands = self._model.operands_of(row)
        return row, operands[: row.num_defs], operands[row.num_defs :]

    def _needs_macro(self, tree: Emit, variables: Mapping[str, Variable]) -> bool:
        if tree.instruction in self.macros:
            return False
        row, results, inputs = self._row(tree)
        return row.num_defs != len(tree.types) or any(
            operand.kind == "register"
            and (is_number(arg, variables) or operand.register or self._roles.aside(operand))
            for operand, arg in zip(inputs, tree.args, strict=True)
        )

    def _macro(self, tree: Emit, variables: Mapping[str, Variable], is_branch: bool) -> Emit:
        leaves: list[Tree] = []
        steps: list[MacroStep] = []
        busy: list[str] = []
        count, tied = len(tree.types), set[Tree]()

        def aside(operand: Operand) -> str:
            """Each takes a register that no other has, so that the order of steps is free."""
            free = [name for name in self._roles.aside(operand) if name not in busy]
            if not free:
                raise Unfusable
            busy.append(free[0])
            return free[0]

        def supplied(operand: Operand, arg: Tree) -> Supplied:
            if isinstance(arg, Const):
                return arg.value
            if isinstance(arg, Physical):
                return arg.register
            if self._roles.aside(operand):
                if not isinstance(arg, Emit) or operand.tied_to:
                    raise Unfusable
                emit(arg, held := aside(self._row(arg)[1][0]))
                return held
            tied.update([arg] * bool(operand.tied_to))
            leaves.extend([arg] * (arg not in leaves))
            return Given(count + leaves.index(arg))

        def emit(each: Emit, result: Supplied) -> None:
            _, results, inputs = self._row(each)
            given = [supplied(*pair) for pair in zip(inputs, each.args, strict=True)]
            written = [result] * len(each.types)
            written += (aside(operand) for operand in results[len(written) :])
            steps.append(MacroStep(each.instruction, (*written, *given)))

        emit(tree, Given(0))
        order = sorted(leaves, key=lambda leaf: types_of(leaf) == ("label",))
        moved: dict[Supplied, Supplied] = {
            Given(count + leaves.index(x)): Given(count + n) for n, x in enumerate(order)
        }
        way = Way(
            tuple(
                MacroStep(name, tuple(moved.get(o, o) for o in operands))
                for name, operands in steps
            )
        )
        inputs = tuple(
            self._input(f"in{n}", leaf, variables, leaf in tied) for n, leaf in enumerate(order)
        )
        early = any(operand.early_clobber for operand in self._row(tree)[1][:count])
        results = tuple(
            Operand(
                "dst", "register", kind, self.register("", kind).register_class, None, None, early
            )
            for kind in tree.types
        )
        digest = zlib.crc32(repr((way, inputs, results)).encode())
        name = "_".join([*(step.instruction for step in steps), f"{digest:08x}"])
        self.macros[name] = PseudoMacro(name, results, inputs, (way,), BRANCH * is_branch)
        return Emit(name, tree.types, tuple(order))

    def _input(
        self, name: str, leaf: Tree, variables: Mapping[str, Variable], is_tied: bool
    ) -> Operand:
        (kind,) = types_of(leaf)
        if kind == "label":
            return Operand(name, "label", kind)
        if is_number(leaf, variables):
            return Operand(name, "immediate", kind)
        group = self._roles.classes.get(kind, self._roles.classes[WORD])
        return Operand(name, "register", kind, group, tied_to="dst" if is_tied else None)


def is_number(tree: Tree, variables: Mapping[str, Variable]) -> bool:
    if isinstance(tree, Var):
        return tree.name in variables and variables[tree.name].role in ("immediate", "symbol")
    return isinstance(tree, Const | Transform)
